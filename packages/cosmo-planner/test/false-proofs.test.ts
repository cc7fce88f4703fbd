// A passable level has no proof. These forgeries come as close as any can: they list the very launches that win.
import { parseLevel } from '@games/cosmo-physics';
import { cosmoExhaust } from '@games/testkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { proveImpassable, verifyProof } from '../src';
import { Budget } from '../src/input/budget';
import { buildCorridor } from '../src/model/corridor';
import { compile } from '../src/model/course';
import { launchKindsOf } from '../src/model/motion/motion';
import { pack } from '../src/proof/packing';
import { Sweep } from '../src/search/exact/sweep';
import { opened, smallLevels, truthOf } from './levels';

/** A proof with the true escapes of each frame, as `alter` changes them, less those before `firstFrame`. */
function forge(input, alter = (bounds) => bounds, firstFrame = 0) {
  const level = parseLevel(input);
  const course = compile(level);
  const kinds = launchKindsOf(level, course.motion);
  const lists = kinds.map(({ row }) => [row, []]);
  const sweep = new Sweep(buildCorridor(course, 0), new Budget(), { flights: 'from-any-state', keepsVanished: true });
  while (sweep.frame > firstFrame) {
    sweep.stepBack();
    kinds.forEach(({ phase, asking }, index) =>
      lists[index][1].unshift(alter(sweep.winsBy(phase, asking), sweep.frame)),
    );
  }
  const { frames } = course;
  const grid = { unit: 0, slack: 0 };
  return {
    format: '@games/cosmo-planner/proof',
    version: 2,
    frames,
    firstFrame: sweep.frame,
    ...grid,
    escapes: pack(lists, grid),
  };
}

it('accepts no forgery for a passable level, under any rules', () => {
  const alterations = fc.constantFrom(
    (bounds) => bounds,
    (bounds) => bounds.slice(2),
    (bounds) => bounds.slice(0, -2),
    () => [],
    () => [-1e9, 1e9],
  );
  const property = fc.property(
    smallLevels,
    alterations,
    fc.nat(12),
    fc.constantFrom(0, 0, 5, 99),
    (level, alter, upTo, first) => {
      fc.pre(truthOf(level).passable);
      expect(
        verifyProof(
          level,
          forge(level, (bounds, frame) => (frame <= upTo ? alter(bounds) : bounds), first),
        ),
      ).toBe(false);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 250 });
});

/** A room 40 px high, crossed in `frames` frames, with one wall at the end that is open from `top` to `bottom`. */
function room(frames, y, [top, bottom], rules, cosmo = {}) {
  return {
    cosmo: { x: 0, y, velocity: 0, gravity: 1, bouncePower: -5, width: 0, height: 0, ...cosmo },
    pipes: [{ position: frames - 0.25, topHeight: top, gap: bottom - top }],
    pipeSpeed: 1,
    pipeWidth: 0.5,
    canvasHeight: 40,
    groundHeight: 0,
    rules,
  };
}

const HOVER = [
  { velocity: 0, fall: 0, bounce: 1 },
  { velocity: -3, fall: 1, bounce: 1 },
];
const STOPS_IN_ROW_2 = [
  { velocity: -9, fall: 0, bounce: 0, stop: 2 },
  { velocity: 0, fall: 1, bounce: 1 },
  { velocity: 4, fall: 2, bounce: 2 },
];

// Each can be passed in one way only, so a checker that overlooks that way would accept the forgery.
it.each([
  ['an immediate bounce in frame 0', room(1, 20, [16, 16], { bounce: 'immediate' })],
  ['an instant bounce in frame 0', room(1, 20, [15, 15], { bounce: 'instant' })],
  ['a delayed bounce in frame 0', room(2, 20, [17, 17], {})],
  ['a bounce in frame 0 from above the ceiling', room(1, -3, [0, 0], { bounce: 'immediate' }, { velocity: 9 })],
  ['falling from the start', room(3, 20, [26, 26], {})],
  ['a capped fall', room(4, 20, [27, 27], { maxFallSpeed: 2 })],
  ['a stop at the ceiling', room(3, 1, [3, 3], { noBounceAbove: 99 }, { velocity: -9 })],
  ['a slide along the ceiling', room(3, 1, [0, 0], { ceiling: 'slide', noBounceAbove: 99 }, { velocity: -9 })],
  ['a ceiling lower down', room(2, 9, [8, 8], { ceilingY: 7, noBounceAbove: 99 }, { velocity: -9 })],
  ['an open ceiling', room(3, 0, [-15, -15], { bounce: 'instant', ceiling: 'open' })],
  ['touching a fatal ceiling safely', room(1, 1, [0, 0], { ceiling: 'fatal' }, { velocity: -2 })],
  ['touching the floor', room(1, 39, [40, 40], { floor: 'stop', noBounceAbove: 99 })],
  ['resting on the floor for long', room(300, 30, [40, 40], { floor: 'stop', noBounceAbove: 99 })],
  ['a bounce just below the line that ignores it', room(2, 20, [17, 17], { bounce: 'immediate', noBounceAbove: 20.5 })],
  [
    'a delayed bounce that is heeded before Cosmo rises',
    room(2, 20, [13, 13], { noBounceAbove: 19 }, { velocity: -4 }),
  ],
  ['the offset of the hitbox', room(1, 20, [28, 28], { hitboxOffset: { x: 0, y: 7 } })],
  ['a test before Cosmo moves', room(1, 20, [20, 20], { pipeTest: 'before-cosmo-moves' })],
  ['a test before the pipes move', room(1, 20, [23, 23], { pipeTest: 'before-pipes-move' })],
  ['hovering in a table for long', room(300, 20, [20, 20], { motion: HOVER, ceiling: 'fatal' })],
  ['hovering after a bounce for long', room(300, 20, [0, 0], { motion: HOVER, ceiling: 'slide', noBounceAbove: 19 })],
  ['a stop that leads to another row', room(2, 1, [4, 4], { motion: STOPS_IN_ROW_2 }, { velocity: -9 })],
])('sees the flight that passes by %s', (_, level) => {
  expect(cosmoExhaust(level).passable).toBe(true);
  for (const proof of [forge(level), forge(level, () => []), forge(level, undefined, 299)]) {
    expect(verifyProof(level, proof)).toBe(false);
  }
  const shut = { ...level, pipes: [{ ...level.pipes[0], topHeight: level.pipes[0].topHeight + 0.5, gap: 0 }] };
  const proof = proveImpassable(shut);
  expect([verifyProof(shut, proof), verifyProof(level, proof), verifyProof(opened(shut, 0.5), proof)]).toEqual([
    true,
    false,
    false,
  ]);
});

it('sees the change of speed that skips a shut pipe', () => {
  const shut = room(5, 20, [0, 0], {});
  const level = { ...shut, pipes: [{ position: 0.5, topHeight: 0, gap: 40 }, ...shut.pipes] };
  const speeding = (after, pipeSpeed) => ({ ...level, rules: { speeds: [{ after, pipeSpeed }] } });
  const proof = proveImpassable(level);
  expect(cosmoExhaust(speeding(1, 2)).passable).toBe(true);
  expect([level, speeding(2, 2), speeding(1, 2)].map((other) => verifyProof(other, proof))).toEqual([
    true,
    true,
    false,
  ]);
  expect(verifyProof(speeding(1, 2), forge(speeding(1, 2)))).toBe(false);
});

it("sees each pipe's own width and movement", () => {
  const level = room(3, 20, [0, 0], { pipes: 'individual' });
  const withShape = (shape) => ({ ...level, pipes: [{ ...level.pipes[0], ...shape }] });
  const proof = proveImpassable(level);
  expect(verifyProof(level, proof)).toBe(true);
  expect(verifyProof(withShape({ width: 0.1 }), proof)).toBe(false);
  expect(verifyProof(withShape({ offsets: [0, 0, 26] }), proof)).toBe(false);
  expect(verifyProof(withShape({ offsets: [26, 26, 0] }), proof)).toBe(true);
});
