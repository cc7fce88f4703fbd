// Levels too long for the exhaustive search. A flight shows that a margin can be kept, and a checked proof that no more can.
import { parseLevel } from '@games/cosmo-physics';
import { cosmoFly } from '@games/testkit';
import { expect, it } from 'vitest';
import { proveImpassable, shortfall, solve, verifyProof } from '../src';
import { Budget } from '../src/input/budget';
import { buildCorridor } from '../src/model/corridor';
import { compile } from '../src/model/course';
import { Sweep } from '../src/search/exact/sweep';
import { fitted, opened, seeds } from './levels';

/** Evenly spaced gaps at scattered heights: its best margin is set by which residues can be reached. */
function scattered(seed, ceiling, { spacing = 110, highest = 15, spread = 90 } = {}) {
  const scatter = (index, step) => ((index + 7 * seed) * step) % 1;
  const pipes = seeds(8).map((index) => ({
    position: 150 + spacing * index,
    topHeight: highest + spread * scatter(index, 0.6180339887),
    gap: 50 + 15 * scatter(index, 0.4142135624),
  }));
  return { ...fitted(seed, 1, 1, { ceiling }), pipes };
}

const cases = ['stop', 'slide', 'fatal'].flatMap((ceiling) => seeds(3).map((seed) => [ceiling, seed]));

it.each(cases)('finds the least opening to a thousandth, under a %s ceiling, seed %d', (ceiling, seed) => {
  const closed = opened(scattered(seed, ceiling), -14);
  const pixels = shortfall(closed);
  const [enough, tooLittle] = [opened(closed, pixels), opened(closed, pixels - 0.001)];
  expect(cosmoFly(enough, solve(enough).bounces).status).toBe('passed');
  expect(verifyProof(tooLittle, proveImpassable(tooLittle))).toBe(true);
});

// Gaps near the top bring the ceiling into reach, and touching it gives a flight a new residue.
const NEAR_THE_CEILING = { spacing: 150, highest: 5, spread: 25 };
const paced = ['stop', 'slide'].flatMap((ceiling) => seeds(12).map((seed) => [ceiling, seed % 2 ? 4 : 1, seed]));

it.each(paced)('the plain exact search beats no safest flight: %s ceiling, pace %d, seed %d', (ceiling, pace, seed) => {
  const level = scattered(seed, ceiling, seed < 4 ? {} : NEAR_THE_CEILING);
  const { margin, bounces } = solve(level, { objective: 'safest', minBounceInterval: pace });
  expect(cosmoFly(level, bounces)).toMatchObject({ status: 'passed', margin });
  expect(bounces.every((frame, index) => index === 0 || frame - bounces[index - 1] >= pace)).toBe(true);
  const course = compile(parseLevel(level), { pace: { interval: pace, firstBounce: 0 } });
  const sweep = new Sweep(buildCorridor(course, margin + 0.001), new Budget(), { flights: 'from-any-bounce' });
  expect(sweep.backTo(0).scoreOf(course.startY, course.motion.start)).toBe(0);
});

it('finds the blocked frame at the end of a long level', () => {
  const level = fitted(2, 300, 2);
  const wall = { position: level.pipes.at(-1).position + 200, topHeight: 0, gap: 0 };
  const walled = { ...level, pipes: [...level.pipes, wall] };
  let blockedFrame = 0;
  for (let x = level.cosmo.x + level.pipeSpeed; x + level.cosmo.width <= wall.position; x += level.pipeSpeed)
    blockedFrame++;
  expect(solve(walled)).toEqual({ passable: false, blockedFrame, pipeIndex: 300 });
  expect(verifyProof(walled, proveImpassable(walled))).toBe(true);
});
