import { games } from '@games/cosmo-physics/games';
import { checkGame } from '@games/cosmo-planner/report';
import { describe, expect, it } from 'vitest';
import { withRules } from '../src/cosmo/endless/constants';
import { asStated, openDesign, readDesign } from '../src/cosmo/endless/design';
import { OWN_FILE } from '../src/cosmo/endless/games';
import { EXAMPLES } from '../src/cosmo/level/examples';
import { peopleJobs } from '../src/cosmo/people/people-jobs';
import { describeDeaths, writeChance, writeEstimate } from '../src/cosmo/people/players';
import { readScores } from '../src/cosmo/people/playtest';

describe('scores from a playtest', () => {
  it.each([
    '0, 3,12',
    '0 3\t12',
    '0;3;12;',
    '"0",\n"3",\n12.0,',
    '0\r\n3\r\n\r\n12\r\n',
    '\ufeffScore\n0\n 3\n12',
    '0\u00a03 12',
  ])('are read from %j', (text) => {
    expect(readScores(text)).toEqual([0, 3, 12]);
  });

  it.each([
    ['1\t5\n2\t7', '“1\t5” is not a score'],
    ['3\n1,234', '“1,234” is not a score'],
    ['3\n1.000', '“1.000”'],
    ['3, 4.5', '“4.5”'],
    ['-1 2', '“-1”'],
    ['3\nn/a\n4', '“n/a”'],
    [' \n', 'Give from 1 to'],
  ])('are refused in %j', (text, words) => {
    expect(() => readScores(text)).toThrow(words);
  });

  it('are stored with the game that they were made in', () => {
    const design = {
      ...openDesign(OWN_FILE, 'tap'),
      playtest: { scores: [0, 4], game: games.flappybird, control: 'hold' },
    };
    const saved = JSON.parse(JSON.stringify(design));
    expect(readDesign(saved, 'tap')).toEqual(design);
    expect(() => readDesign({ ...saved, playtest: { ...saved.playtest, scores: ['4'] } }, 'tap')).toThrow(
      'playtest.scores',
    );
  });
});

it('is told of the same assumptions as the command, until a rule is chosen', () => {
  // Without a frame time nothing is forecast, which is quicker.
  const file = { ...OWN_FILE, frameTime: undefined };
  const design = openDesign(file, 'tap');
  const { assumed } = checkGame(file);
  expect(checkGame(asStated(design)).assumed).toEqual(assumed);
  expect(checkGame(design.game).assumed).not.toEqual(assumed);
  expect(asStated({ ...design, game: withRules(design.game, { ceiling: 'fatal' }) }).rules).toEqual({
    bounce: 'immediate',
    ceiling: 'fatal',
  });
});

it('blames the floor, and not the next pipe, for the attempts that end on it', () => {
  const { cosmo } = EXAMPLES.easy;
  const level = { ...EXAMPLES.easy, cosmo: { ...cosmo, y: 205, velocity: 4 } };
  expect(
    describeDeaths(
      peopleJobs.chance({ level, control: 'tap' }, () => {}),
      writeChance,
    ),
  ).toMatch(/^ The floor ends the most/);
  expect(describeDeaths({ floor: 0.2, ceiling: 0.1, endsAt: [0.1, 0.3] }, writeChance)).toBe(
    ' Pipe 2 ends the most attempts: 30%.',
  );
});

it('never writes an estimate as impossible or certain', () => {
  expect([0, 0.5, 1].map(writeEstimate)).toEqual(['under 1%', '50%', 'over 99%']);
});
