// The lattice and the envelope can end a search with a no, so they are held against the plain sweep, which has neither.
import { parseLevel } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { cosmoFly } from '@games/testkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { solve } from '../src';
import { Budget } from '../src/input/budget';
import { buildCorridor } from '../src/model/corridor';
import { compile } from '../src/model/course';
import { Flyer } from '../src/model/flight/flyer';
import { latticeOf } from '../src/model/lattice';
import { BitRows, FULL } from '../src/search/envelope/bit-rows';
import { Envelope } from '../src/search/envelope/envelope';
import { Pieces } from '../src/search/envelope/pieces';
import { Sweep } from '../src/search/exact/sweep';
import { ordinary, seeds, smallLevels } from './levels';
import { statesOf } from './states';

/** Pieces whose detail has been raised so many times, around the middle frame. */
function piecesOf(corridor, spots) {
  const pieces = new Pieces(corridor);
  while (spots-- > 0 && pieces.refineAround(corridor.horizon >> 1, 0) !== undefined);
  return pieces;
}

/** Counts the states that win, those that a search takes for lost, and those that each envelope takes for winning. */
function compare(corridor, states = 200) {
  const budget = new Budget();
  const plain = new Sweep(corridor, budget, { flights: 'from-any-state' });
  const snapped = new Sweep(corridor, budget);
  const envelopes =
    corridor.course.motion.launch < 0
      ? []
      : [undefined, ...[0, 1, Infinity].map((spots) => piecesOf(corridor, spots))].map(
          (pieces) => new Envelope(corridor, budget, { pieces }),
        );
  const layers = statesOf(corridor, corridor.horizon, states);
  const count = { wins: 0, faults: 0, falseWins: [0, 0, 0, 0], empty: 0 };
  for (let frame = corridor.horizon - 1; frame >= 0; frame--) {
    for (const search of [plain, snapped, ...envelopes]) search.stepBack();
    const isEmpty = envelopes.some((envelope) => envelope.openFrom > frame && envelope.isEmpty());
    if (isEmpty) count.empty++;
    for (const { y, phase } of layers[frame]) {
      const wins = plain.scoreOf(y, phase) > 0;
      const might = envelopes.map((envelope) => envelope.mightWin(new Flyer(corridor.course, frame, y, phase)));
      if (wins !== snapped.scoreOf(y, phase) > 0 || (wins && (isEmpty || might.includes(false)))) count.faults++;
      if (wins) count.wins += Math.sign(envelopes.length);
      else might.forEach((does, index) => (count.falseWins[index] += Number(does)));
    }
  }
  return count;
}

const nearBest = (level) => buildCorridor(compile(level), solve(level, { objective: 'safest' }).margin - 0.0123);

it('loses no winning state of a small level, under any rules and at any pace', () => {
  const total = { wins: 0, empty: 0 };
  const property = fc.property(smallLevels, fc.constantFrom(1, 1, 4), (level, interval) => {
    const count = compare(buildCorridor(compile(parseLevel(level), { pace: { interval, firstBounce: 0 } }), 0));
    total.wins += count.wins;
    total.empty += count.empty;
    expect(count.faults).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(total.wins).toBeGreaterThan(5_000);
  expect(total.empty).toBeGreaterThan(100);
});

const PHYSICS = [
  ['a coarse lattice and a cap', {}],
  ['a lattice without a cap', { gravity: 900, bounce: -276, cap: null }],
  ['a fine lattice', { gravity: 1277, bounce: -419, cap: null }],
  ['no lattice', { gravity: 1000 + Math.PI, bounce: -350 - Math.E, cap: null }],
  ['no lattice and a cap', { gravity: 1000 + Math.PI, bounce: -350 - Math.E, cap: 400 }],
];

it.each(PHYSICS)('loses no winning state near the best margin, with %s', (_, physics) => {
  const rules = fc.constantFrom({}, { ceiling: 'open' }, { ceiling: 'slide', ceilingY: 60, floor: 'stop' });
  const property = fc.property(fc.nat(1000), rules, (seed, more) => {
    const { faults, wins, falseWins } = compare(
      nearBest(parseLevel(ordinary(seed, { fps: 24, pipes: 2, ...physics }, more))),
    );
    expect(faults).toBe(0);
    expect(wins).toBeGreaterThan(0);
    expect(falseWins[3]).toBeLessThanOrEqual(falseWins[0]);
  });
  fc.assert(property, { seed: 1, numRuns: 4 });
});

it('tells more states apart with each detail', () => {
  const falseWins = [0, 0, 0, 0];
  for (const seed of seeds(4)) {
    const level = parseLevel(ordinary(seed, { fps: 24, pipes: 3, ...PHYSICS[3][1] }, { ceiling: 'open' }));
    const corridor = buildCorridor(compile(level), solve(level, { objective: 'safest' }).margin - 0.3);
    compare(corridor).falseWins.forEach((count, index) => (falseWins[index] += count));
  }
  for (const index of [1, 3]) expect(falseWins[index]).toBeLessThan(falseWins[index - 1]);
  expect(falseWins[3]).toBe(0);
});

it.each(['flappy-bird-gymnasium', 'flappybird'])('keeps every winning state in %s', (name) => {
  const { faults, wins } = compare(nearBest(sampleLevel(games[name], { seed: 1, pipes: 3 })));
  expect(faults).toBe(0);
  expect(wins).toBeGreaterThan(1_000);
});

it.each(PHYSICS)('the plain sweep beats no safest flight, with %s', (_, physics) => {
  for (const seed of seeds(3)) {
    const level = parseLevel(ordinary(seed, { fps: 50, pipes: 3, ...physics }));
    const { margin, bounces } = solve(level, { objective: 'safest' });
    expect(cosmoFly(level, bounces)).toMatchObject({ status: 'passed', margin });
    const course = compile(level);
    const sweep = new Sweep(buildCorridor(course, margin + 0.001), new Budget(), { flights: 'from-any-bounce' });
    expect(sweep.backTo(0).scoreOf(course.startY, course.motion.start)).toBe(0);
  }
});

it.each([
  [{ fps: 144 }, 200 / 144 / 144 / 5],
  [{ fps: 30, gravity: 900, bounce: -276, cap: null }, 0.2],
  [{ fps: 60, gravity: 1000 + Math.PI }, undefined],
])('finds the lattice of %o', (physics, step) => {
  const lattice = latticeOf(buildCorridor(compile(parseLevel(ordinary(0, { pipes: 1, ...physics }))), 0));
  expect(lattice?.step).toEqual(step && expect.closeTo(step, 12));
});

it('merges rows of bits as sets of numbers would', () => {
  const BITS = 200;
  const span = fc.tuple(fc.nat(BITS - 1), fc.nat(BITS - 1)).map((ends) => ends.sort((a, b) => a - b));
  const merges = fc.array(fc.tuple(span, span, fc.nat(BITS - 1)), { maxLength: 8 });
  const property = fc.property(merges, (steps) => {
    const [rows, expected] = [new BitRows(), new Set()];
    const sources = steps.map(() => rows.add(BITS));
    const row = rows.add(2 * BITS);
    steps.forEach(([[from, to], [first, last], shift], index) => {
      rows.merge(sources[index], from, to, FULL, 0);
      rows.merge(row, first + shift, last + shift, sources[index], shift);
      for (let bit = Math.max(from, first); bit <= Math.min(to, last); bit++) expected.add(bit + shift);
    });
    expect(new Set(seeds(2 * BITS).filter((bit) => rows.firstSet(row, bit, bit) === bit))).toEqual(expected);
    if (expected.size > 0) expect(rows.lastSet(row, 2 * BITS)).toBe(Math.max(...expected));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
