import { readFileSync } from 'node:fs';
import { simulate } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { solve } from '@games/cosmo-planner';
import { expect, it } from 'vitest';
import { fitRecording } from '../src/cosmo/endless/recording/fit-job';
import { gameFrom, isSizes, missingOf, sizesOf, statedRules, withValue } from '../src/cosmo/endless/recording/sizes';

const example = (name) => readFileSync(new URL(`../../../packages/cosmo-planner/examples/${name}`, import.meta.url));
const phaserSizes = JSON.parse(example('phaser-sizes.json'));
const gymnasium = games['flappy-bird-gymnasium'];

function fitted(bytes, sizes, unit) {
  const { fit, recorded, flown } = fitRecording({ bytes, options: {}, rules: statedRules(sizes, unit) });
  expect(flown).toEqual(recorded.map((y) => expect.closeTo(y, 6)));
  return gameFrom(sizes, unit, fit);
}

it('makes a game of the example’s recording and sizes, which are per second', () => {
  expect([isSizes(phaserSizes), missingOf(phaserSizes)]).toEqual([true, ['Frames a second']]);
  const sizes = { ...phaserSizes, frameTime: 1000 / 60 };
  const game = fitted(example('phaser-run.csv'), sizes, 'second');
  expect([game.cosmo.gravity * 3600, game.pipeSpeed * 60]).toEqual([expect.closeTo(1000, 6), 200]);
  expect(game.endless).toEqual(phaserSizes.endless);
  expect(game.rules.unsure).toEqual(expect.arrayContaining(['touching', 'pipeTest']));
  expect(() => fitted(example('phaser-run.csv'), sizes, 'frame')).toThrow('pipeSpeed');
});

it('takes no rule from the game whose sizes are copied', () => {
  const own = {
    ...gymnasium,
    cosmo: { ...gymnasium.cosmo, gravity: 0.4, bouncePower: -7.5 },
    rules: { bounce: 'instant' },
  };
  const level = sampleLevel(own, { seed: 1, pipes: 6 });
  const { trace } = simulate(level, solve(level, { objective: 'safest' }).bounces, { trace: true });
  const sizes = { ...sizesOf(gymnasium, 'second'), frameTime: gymnasium.frameTime };
  expect(sizes.rules).toEqual({ hitboxOffset: {} });
  const game = fitted(Buffer.from(JSON.stringify(trace)), sizes, 'second');
  expect([game.rules.maxFallSpeed, game.pipeSpeed, game.endless]).toEqual([undefined, 4, gymnasium.endless]);
  expect(
    simulate(sampleLevel(game, { seed: 1, pipes: 6 }), solve(level, { objective: 'safest' }).bounces).state.status,
  ).toBe('passed');
});

it('says which lines of a log it left out', () => {
  const bytes = Buffer.from(`Starting\n${example('phaser-run.csv')}Game over\n`);
  expect(fitRecording({ bytes, options: {}, rules: {} }).notes.join()).toMatch(/2 lines/);
});

it('asks for every size that is absent or null', () => {
  expect(missingOf({})).toHaveLength(12);
  expect(missingOf(withValue({ ...phaserSizes, frameTime: 20 }, 'cosmo.width', null))).toEqual(['Hitbox width']);
});

it.each([[gymnasium], [sampleLevel(gymnasium, { seed: 1, pipes: 1 })], [{ name: 'x' }], [[1]], [null]])(
  'does not take another file for sizes (%#)',
  (value) => expect(isSizes(value)).toBe(false),
);
