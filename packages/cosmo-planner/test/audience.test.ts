import { readFileSync } from 'node:fs';
import { sampleLevel, simulate } from '@games/cosmo-physics';
import { describe, expect, it } from 'vitest';
import { calibrate, createPlayer, forecast, passChance } from '../src/people';
import { AUDIENCES, membersOf } from '../src/people/audience';
import { readScores } from '../src/people/read-scores';
import { cosmo, file } from './command';
import { quickGame, withDraws } from './people-model';

/** Public records of what people scored, each with its source. `reached[k]` attempts passed at least k pipes. */
const records = JSON.parse(readFileSync(new URL('samples/real-scores.json', import.meta.url), 'utf8'));
const distance = ({ survival }, reached) =>
  Math.max(...reached.map((count, score) => Math.abs((survival[score] ?? 0) - count / reached[0])));
const scoresOf = (survival, count) =>
  Array.from({ length: count }, (_, index) => survival.findLastIndex((share) => share >= (index + 0.5) / count));

describe('an audience', () => {
  it.each(Object.entries(records))('is near the record %s', (_, { game, reached }) => {
    expect(distance(forecast(game), reached)).toBeLessThan(0.4);
  });

  it('is the mixture of its players, less their lapses', () => {
    const { survival, risk } = forecast(quickGame, { audience: 'regulars' });
    const players = membersOf(AUDIENCES.regulars).map(({ precisionMs, share }) => ({
      share,
      ...forecast(quickGame, { precisionMs }),
    }));
    for (const score of [1, 4, 12]) {
      const mixed = players.reduce((sum, player) => sum + player.share * (player.survival[score] ?? 0), 0);
      expect(Math.abs(survival[score] - mixed * 0.98 ** score)).toBeLessThan(0.05);
    }
    expect(risk * survival.reduce((a, b) => a + b)).toBeCloseTo(1, 0);
  });

  it.each([14, 16, 18])('has curves that never rise, with a gap of %i that few pass', (gap) => {
    const { survival, range } = forecast(withDraws({ gap }), { audience: 'experts' });
    for (const curve of [survival, ...[0, 1].map((side) => range.survival.map((ends) => ends[side]))]) {
      expect(curve).toEqual(curve.toSorted((a, b) => b - a));
    }
    expect(range.survival.every(([low, high], score) => low <= survival[score] && survival[score] <= high)).toBe(true);
  });

  it('is ended only by lapses in a game that asks nothing', () => {
    expect(forecast(withDraws({ topHeight: 0, gap: 80 }), { audience: 'experts' }).medianScore).toBe(68);
  });

  it('passes a level as often as its attempts do, and accounts for all the others', () => {
    const level = sampleLevel(quickGame, { seed: 2, pipes: 4 });
    const { chance, floor, ceiling, endsAt } = passChance(level);
    const attempt = createPlayer(level);
    const passes = [...Array(1500).keys()].filter((seed) => simulate(level, attempt(seed)).state.status === 'passed');
    expect(Math.abs(passes.length / 1500 - chance)).toBeLessThan(0.04);
    expect([chance, floor, ceiling, ...endsAt].reduce((a, b) => a + b)).toBeCloseTo(1, 6);
  });

  it('counts the floor apart from the pipes', () => {
    const level = sampleLevel(quickGame, { seed: 1, pipes: 1 });
    const falling = {
      ...level,
      cosmo: { ...level.cosmo, y: level.canvasHeight - level.groundHeight - 12, velocity: 3 },
    };
    const { floor, endsAt } = passChance(falling, { precisionMs: 150 });
    expect(floor).toBeGreaterThan(endsAt[0]);
  });

  it.each([{ audience: 'experts', precisionMs: 40 }, { audience: 'all' }, { audience: { precisionMs: 40 } }])(
    'is refused as %j',
    (options) => {
      expect(() => forecast(quickGame, options)).toThrow(
        expect.objectContaining({ code: 'invalid-option', path: 'audience' }),
      );
    },
  );
});

describe('calibrate', () => {
  const truth = { precisionMs: 60, spread: 0.35, lapse: 0.02 };
  const { survival } = forecast(quickGame, { audience: truth });

  it('follows a real record', () => {
    const { game, reached } = records['floppy-gap-130'];
    const audience = calibrate(
      game,
      scoresOf(
        reached.map((count) => count / reached[0]),
        reached[0],
      ),
    );
    expect(distance(forecast(game, { audience: JSON.parse(JSON.stringify(audience)) }), reached)).toBeLessThan(0.1);
  });

  it('finds the audience that scored, the more surely the more scores it has', () => {
    const [few, many] = [20, 400].map((count) => calibrate(quickGame, scoresOf(survival, count)));
    const widthOf = ([low, high]) => high - low;
    for (const { range } of [few, many]) expect(range.precisionMs[0] <= 60 && 60 <= range.precisionMs[1]).toBe(true);
    expect(widthOf(many.range.precisionMs)).toBeLessThan(widthOf(few.range.precisionMs) / 2);
    const [unsure, sure] = [few, many].map((audience) => widthOf(forecast(quickGame, { audience }).range.medianScore));
    expect(sure).toBeLessThan(unsure);
  });

  it.each([
    [[], 'scores: '],
    [[1, 2.5], 'scores[1]: '],
    [[1, -1], 'scores[1]: '],
    [Array(100).fill(50), 'no audience explains'],
  ])("refuses scores that are none, or no audience's (%#)", (scores, message) => {
    expect(() => calibrate(quickGame, scores)).toThrow(message);
  });

  it('carries scores from one game to another in the command', async () => {
    const [played, wider] = [file('played.json', quickGame), file('wider.json', withDraws({ gap: 25 }))];
    const scores = scoresOf(survival, 60);
    const { rows } = await cosmo(['forecast', wider, '--scores', '-', '--scored-in', played, '--json'], {
      input: scores.join('\n'),
    });
    expect(rows()).toMatchObject([forecast(withDraws({ gap: 25 }), { audience: calibrate(quickGame, scores) })]);
  });
});

describe('a file of scores', () => {
  it.each([
    '3\n0\n12',
    '\uFEFFscore\r\n3\r\n0\r\n12\r\n',
    'Playtest\r\rScore\r3\r\r0\r 12 ',
    '"Score",,\n"3",,\n"0",,\n"12",,\n,,\n',
    'Score\n3.0\n0.0\n12.00\n',
    'Score;\n3,0;\n0,0;\n12,00;\n',
  ])('is read from %j', (text) => {
    expect(readScores(Buffer.from(text))).toEqual([3, 0, 12]);
  });

  it.each([
    ['name,score\nplayer,3\n', 'line 2'],
    ['1,3\n2,0\n', 'line 1'],
    ['3\n#N/A\n', 'line 2'],
    ['3\n1,200\n', 'line 2'],
    ['3\n-1\n', 'line 2'],
    ['score\n', 'a score on each line'],
  ])('is refused as %j', (text, message) => {
    expect(() => readScores(text)).toThrow(message);
  });
});
