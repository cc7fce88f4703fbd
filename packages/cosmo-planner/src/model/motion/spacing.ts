import type { Motion } from './motion';
import type { Stops } from './stops';

/** A finer lattice would rule out too little to be worth its arithmetic. */
const FINEST_STEP = 2e-5;
/** A remainder below this is taken for rounding. That is only a guess at the step, which is then measured. */
const NOISE = 1e-9;

/** A step, and the most that any velocity or any stop's distance from the start differs from a whole number of them. */
export interface Spacing {
  readonly step: number;
  readonly misfit: number;
}

/** Most levels are passed without it, so it is found on the first call. */
export function spacingOf(motion: Motion, startY: number, stops: Stops): () => Spacing | null {
  let spacing: Spacing | null | undefined;
  return () => (spacing === undefined ? (spacing = findSpacing(motion, startY, stops)) : spacing);
}

function findSpacing(motion: Motion, startY: number, stops: Stops): Spacing | null {
  const lengths = [...motion.velocity, stops.ceiling - startY, stops.rest - startY].filter(Number.isFinite);
  let step = 0;
  for (const length of lengths) {
    step = commonStep(step, Math.abs(length));
    if (step !== 0 && step < FINEST_STEP) return null;
  }
  if (step === 0) return null;
  const misfit = lengths.reduce(
    (most, length) => Math.max(most, Math.abs(length - Math.round(length / step) * step)),
    0,
  );
  return { step, misfit };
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
