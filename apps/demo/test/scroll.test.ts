import { parseLevel } from '@games/cosmo-physics';
import { solve } from '@games/cosmo-planner';
import { expect, it } from 'vitest';
import { statesOf } from '../src/cosmo/flight/states';
import { EXAMPLES } from '../src/cosmo/level/examples';
import { viewableLevel } from '../src/cosmo/levels';
import { frameAt, xAt } from '../src/cosmo/stage/scroll';

const withSpeeds = (...pairs) =>
  parseLevel({ ...EXAMPLES.easy, rules: { speeds: pairs.map(([after, pipeSpeed]) => ({ after, pipeSpeed })) } });

it('draws each frame where the physics puts it, as the speed changes', () => {
  const level = withSpeeds([1, 4.3], [3, 1.7], [4, 3.1], [99, 1]);
  for (const { frameNumber, x } of statesOf(level, new Set(solve(level).bounces))) {
    expect([xAt(level, frameNumber), frameAt(level, x)]).toEqual([expect.closeTo(x), expect.closeTo(frameNumber)]);
  }
});

it('refuses a level that slows down until it is too long to show', () => {
  expect(() => viewableLevel(withSpeeds([1, 0.005]))).toThrow('at most 100,000 frames');
});
