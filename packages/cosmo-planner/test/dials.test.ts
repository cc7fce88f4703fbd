import { parseGame } from '@games/cosmo-physics';
import { expect, it } from 'vitest';
import { readDial, turnDial } from '../src/model/dials';
import { quickGame, withDraws } from './people-model';

const stages = [
  { after: 5, gap: { min: 20, max: 21.1 }, maxJump: 2 },
  { after: 9, topHeight: [0, 50] },
];
const game = parseGame({
  ...withDraws({ gap: [26, 24], stages }),
  rules: { ...quickGame.rules, speeds: [{ after: 7, pipeSpeed: 3 }] },
});

it('keeps the shape of a ramp', () => {
  expect(turnDial(game, 'gap', 24.2).endless).toMatchObject({
    gap: [26.2, 24.2],
    stages: [{ gap: { min: 20.2, max: 21.3 } }, stages[1]],
  });
  expect(turnDial(game, 'pipeSpeed', 2.2)).toMatchObject({ pipeSpeed: 2.2, rules: { speeds: [{ pipeSpeed: 3.3 }] } });
});

it('takes no maxJump for the widest, and does not tighten a stage that is tighter already', () => {
  expect(readDial(game, 'maxJump')).toBe(50);
  expect(turnDial(game, 'maxJump', 10).endless).toMatchObject({ maxJump: 10, stages: [{ maxJump: 2 }, {}] });
});
