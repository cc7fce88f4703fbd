import type { Corridor } from './corridor';
import type { Course } from './course';
import type { Motion } from './motion/motion';

/** A finer lattice would rule out too little to be worth its arithmetic. */
const FINEST_STEP = 2e-5;
/** A remainder below this is taken for rounding. That is only a guess at the step, which is then measured. */
const NOISE = 1e-9;

/**
 * Evenly spaced points, the start's y plus whole numbers of `step`, such that every height of every flight is within `error`
 * of one. Round constants have one, and then nothing that lies between its points can matter.
 */
export interface Lattice {
  readonly step: number;
  readonly error: number;
}

/** Most levels are passed without a lattice, so a motion's step is found when it is first asked for. */
const steps = new WeakMap<Motion, { step: number; misfit: number }>();

/**
 * A flight starts on a point or is put on a stop, and then only adds velocities. If each of those is near a whole
 * number of steps, a frame takes it no further from the lattice than that misfit and the rounding of one sum.
 */
export function latticeOf({ course, horizon, noise }: Corridor): Lattice | null {
  if (!steps.has(course.motion)) steps.set(course.motion, stepOf(course));
  const { step, misfit } = steps.get(course.motion)!;
  const error = (horizon + 4) * (misfit + noise / 4);
  return step >= FINEST_STEP && error < step / 16 ? { step, error } : null;
}

/** A step, and the most that any velocity or any stop's distance from the start differs from a whole number of them. */
function stepOf({ motion, startY, stops }: Course): { step: number; misfit: number } {
  const lengths = [...motion.velocity, stops.ceiling - startY, stops.rest - startY].filter(Number.isFinite);
  const step = lengths.reduce(
    (step, length) => (step > 0 && step < FINEST_STEP ? step : commonStep(step, Math.abs(length))),
    0,
  );
  const misfitOf = (length: number): number => Math.abs(length - Math.round(length / step) * step);
  return { step, misfit: lengths.reduce((most, length) => Math.max(most, misfitOf(length)), 0) };
}

/** The greatest common divisor, by the continued fraction of the ratio, which does not pile up rounding as remainders do. */
function commonStep(step: number, length: number): number {
  if (length < NOISE) return step;
  if (step === 0) return length;
  let [parts, partsBefore, rest] = [1, 0, length / step];
  for (;;) {
    const count = Math.round((length / step) * parts);
    const finer = step / parts;
    // The longer of the two gives the step more exactly.
    if (Math.abs(length - count * finer) < NOISE) return count > parts ? length / count : finer;
    if (finer < FINEST_STEP) return finer;
    rest = 1 / (rest - Math.floor(rest));
    [parts, partsBefore] = [Math.floor(rest) * parts + partsBefore, parts];
    if (!Number.isFinite(parts)) return Number.MIN_VALUE;
  }
}
