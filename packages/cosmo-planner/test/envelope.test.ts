// No verdict rests on the envelope, so a fault in it would only show as lost speed. It is held against the sweep here.
import { games, sampleLevel } from '@games/cosmo-physics/games';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { solve } from '../src';
import { Budget } from '../src/input/budget';
import { buildCorridor } from '../src/model/corridor';
import { compile } from '../src/model/course';
import { Sweep } from '../src/search/exact/sweep';
import { Envelope } from '../src/search/guess/envelope';
import { Pieces } from '../src/search/guess/pieces';
import { statesOf } from './states';

it.each(['flappy-bird-gymnasium', 'flappybird', 'flappy-learning'])('keeps every winning launch in %s', (name) => {
  const count = { wins: 0, dropped: 0, falseWithoutHoles: 0, falseWithHoles: 0 };
  for (const seed of [0, 1, 2]) {
    const level = sampleLevel(games[name], { seed, pipes: 3 });
    const corridor = buildCorridor(compile(level), solve(level, { objective: 'safest' }).margin - 0.0123);
    const budget = new Budget();
    const { launches } = new Sweep(corridor, budget).backTo(0);
    const [whole, holed] = [false, true].map((holes) =>
      new Envelope(corridor).refine(budget, 0, corridor.horizon, holes),
    );
    for (const { frame, y, launch } of statesOf(corridor, corridor.horizon - 1, 200).flat()) {
      if (launch !== corridor.course.motion.launch) continue;
      if (launches.wins(frame, y, launch)) {
        count.wins++;
        if (!whole.contains(frame, y) || !holed.contains(frame, y)) count.dropped++;
      } else {
        if (whole.contains(frame, y)) count.falseWithoutHoles++;
        if (holed.contains(frame, y)) count.falseWithHoles++;
      }
    }
  }
  expect(count.wins).toBeGreaterThan(1_000);
  expect(count.dropped).toBe(0);
  expect(count.falseWithHoles).toBeLessThan(count.falseWithoutHoles);
});

it('holds pieces in order and apart, and joins only the nearest when there are too many', () => {
  const ranges = fc.array(fc.tuple(fc.nat(200), fc.nat(12)), { maxLength: 30 });
  const property = fc.property(ranges, fc.constantFrom(3, 30), (added, most) => {
    const pieces = new Pieces(most, 1);
    for (const [start, length] of added) pieces.add(start, start + length);
    const bounds = [...pieces.bounds.subarray(0, pieces.size)];
    expect(bounds.length).toBeLessThanOrEqual(2 * most);
    expect(bounds).toEqual([...bounds].sort((a, b) => a - b));
    for (let y = 0; y <= 212; y++) {
      const isHeld = bounds.some((start, index) => index % 2 === 0 && y >= start && y <= bounds[index + 1]);
      const wasAdded = added.some(([start, length]) => y >= start && y <= start + length);
      if (wasAdded || most === 30) expect(isHeld).toBe(wasAdded);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
