// The lattice and the combs can end a search with a no, so they are held against the plain sweep, which has neither.
import { parseLevel } from '@games/cosmo-physics';
import { cosmoFly } from '@games/testkit';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { solve } from '../src';
import { Budget } from '../src/input/budget';
import { buildCorridor } from '../src/model/corridor';
import { compile } from '../src/model/course';
import { latticeOf } from '../src/model/lattice';
import { Combs } from '../src/search/exact/combs';
import { Sweep } from '../src/search/exact/sweep';
import { ordinary, seeds, smallLevels } from './levels';
import { statesOf } from './states';

/** Counts the states that win, and those that only the fine combs take for winning. Pins the origins among them. */
function compare(corridor, seededAt) {
  const budget = new Budget();
  const plain = new Sweep(corridor, budget, { flights: 'from-any-state' });
  const snapped = new Sweep(corridor, budget);
  const seed = () => new Sweep(corridor, budget).backTo(seededAt);
  const combs =
    seed().frame === seededAt && seed().size > 0
      ? [true, false].flatMap((isRough) => Combs.after(seed(), isRough, budget) ?? [])
      : [];
  const layers = statesOf(corridor, corridor.horizon, 200);
  const count = { wins: 0, falseWins: 0, faults: 0 };
  for (let frame = corridor.horizon - 1; frame >= 0; frame--) {
    const running = frame < seededAt ? combs : [];
    for (const search of [plain, snapped, ...running]) search.stepBack();
    for (const { y, phase } of layers[frame]) {
      const wins = plain.scoreOf(y, phase) > 0;
      const might = running.map((search) => search.mightWin(y, phase));
      if (wins !== snapped.scoreOf(y, phase) > 0 || (wins && might.includes(false))) count.faults++;
      if (running.length > 0 && wins) count.wins++;
      if (might[1] && !wins) count.falseWins++;
    }
  }
  combs.at(-1)?.origins?.pinSuspects();
  return count;
}

it('loses no winning state of a small level, under any rules', () => {
  let wins = 0;
  const property = fc.property(smallLevels, fc.integer({ min: 1, max: 12 }), (level, back) => {
    const corridor = buildCorridor(compile(parseLevel(level)), 0);
    const count = compare(corridor, Math.max(0, corridor.horizon - back));
    wins += count.wins;
    expect(count.faults).toBe(0);
    expect(compare(corridor, Math.max(0, corridor.horizon - back)).faults).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 120 });
  expect(wins).toBeGreaterThan(5_000);
});

const PHYSICS = [
  ['a coarse lattice and a cap', {}, true],
  ['a lattice without a cap', { gravity: 900, bounce: -276, cap: null }, true],
  ['a fine lattice', { gravity: 1277, bounce: -419, cap: null }, false],
  ['no lattice and a cap', { gravity: 1000 + Math.PI, bounce: -350 - Math.E, cap: 400 }, false],
];

it.each(PHYSICS)('loses no winning state near the best margin, with %s', (_, physics, isExact) => {
  for (const [seed, rules] of [{}, { ceiling: 'slide', ceilingY: 60, floor: 'stop' }].entries()) {
    const level = parseLevel(ordinary(seed, { fps: 24, pipes: 2, ...physics }, rules));
    const corridor = buildCorridor(compile(level), solve(level, { objective: 'safest' }).margin - 0.0123);
    const count = compare(corridor, corridor.horizon - 12);
    expect(count).toMatchObject({ faults: 0, ...(isExact && { falseWins: 0 }) });
  }
});

it.each(['open', 'stop', 'slide'])('tells more states apart once their origins are pinned, ceiling %s', (ceiling) => {
  const physics = { gravity: 1000 + Math.PI, bounce: -350 - Math.E, cap: null };
  const level = parseLevel(ordinary(1, { fps: 24, pipes: 3, ...physics }, { ceiling }));
  const corridor = buildCorridor(compile(level), solve(level, { objective: 'safest' }).margin - 0.0123);
  const [first, second] = [0, 1].map(() => compare(corridor, corridor.horizon - 12));
  expect(second).toMatchObject({ faults: 0, wins: first.wins });
  expect(second.falseWins).toBeLessThan(first.falseWins);
});

it.each(PHYSICS)('the plain sweep beats no safest flight, with %s', (_, physics, isCoarse) => {
  const shortcuts = vi.spyOn(Combs, 'after');
  for (const seed of seeds(physics.cap === null ? 6 : 3)) {
    const level = parseLevel(ordinary(seed, { fps: isCoarse && physics.cap !== null ? 72 : 50, pipes: 3, ...physics }));
    const { margin, bounces } = solve(level, { objective: 'safest' });
    expect(cosmoFly(level, bounces)).toMatchObject({ status: 'passed', margin });
    const course = compile(level);
    const sweep = new Sweep(buildCorridor(course, margin + 0.001), new Budget(), { flights: 'from-any-bounce' });
    expect(sweep.backTo(0).scoreOf(course.startY, course.motion.start)).toBe(0);
  }
  expect(shortcuts).toHaveBeenCalled();
  shortcuts.mockRestore();
});

it.each([
  [{ fps: 144 }, 200 / 144 / 144 / 5],
  [{ fps: 30, gravity: 900, bounce: -276, cap: null }, 0.2],
  [{ fps: 60, gravity: 1000 + Math.PI }, undefined],
])('finds the lattice of %o', (physics, step) => {
  const lattice = latticeOf(buildCorridor(compile(parseLevel(ordinary(0, { pipes: 1, ...physics }))), 0));
  expect(lattice?.step).toEqual(step && expect.closeTo(step, 12));
});
