import type { Rules } from '../../types';
import { CAP, type Estimate, estimateOf, GRAVITY, HEIGHT, LAUNCH, VELOCITY } from './estimate';
import { ALL_DIGITS, RATES, roundings } from './round-numbers';
import type { Samples } from './samples';
import type { Sketch } from './sketch';
import { driftOf, type MotionGuess } from './trial';

/**
 * How many standard errors a round constant may lie from the best one. Rounding errors go together along an arc, so the
 * standard errors can be far too small, and the flight has the last word anyway.
 */
const STANDARD_ERRORS = [4, 20];
/** Stands in, as a share of the heights, for a gravity or a bounce that came out with the wrong sign. */
const FEEBLE = 1e-6;

/** Gravity and a bounce, with and without a cap: the best constants, and the round ones that are near them. */
export function smoothMotions(samples: Samples, sketch: Sketch): MotionGuess[] {
  // An instant bounce flies like an immediate one that is stronger by gravity, so only roundness tells them apart.
  const bounces = sketch.lag === 1 ? (['delayed'] as const) : (['immediate', 'instant'] as const);
  const rows = samples.heights.length;
  const motions = [false, true].flatMap((isCapped) => {
    const estimate = estimateOf(samples, sketch, isCapped);
    const least = Math.max(0, estimate.equations.solve().squares);
    const variance = least / rows;
    const allowances = [
      ...STANDARD_ERRORS.map((errors) => errors ** 2 * variance),
      rows * driftOf(samples, Math.sqrt(variance)) ** 2,
    ];
    return bounces.flatMap((bounce) => [
      ...allowances.flatMap((more) => RATES.map((rate) => rounded(samples, estimate, bounce, rate, least + more))),
      rounded(samples, estimate, bounce, 1, -Infinity),
    ]);
  });
  // Several rates give the same constants. The last entry of a key stays, which is the one with the fewest digits.
  motions.sort((a, b) => b.digits - a.digits);
  return [...new Map(motions.map((motion) => [JSON.stringify([motion.cosmo, motion.rules]), motion])).values()];
}

/** Rounds one constant after another, as far as the rest can make up for it within `mostSquares`. */
function rounded(
  samples: Samples,
  { values, equations }: Estimate,
  bounce: Rules['bounce'],
  rate: number,
  mostSquares: number,
): MotionGuess {
  const held: (number | undefined)[] = [];
  let digits = 0;
  const settle = (column: number, scale: number, offset = 0): number => {
    const best = values[column]! + equations.solve(held).values[column]! - offset;
    for (const typed of roundings(best, scale)) {
      held[column] = typed.value + offset - values[column]!;
      if (equations.solve(held).squares > mostSquares) continue;
      digits += typed.digits;
      return typed.value;
    }
    held[column] = best + offset - values[column]!;
    digits += ALL_DIGITS;
    return best;
  };
  const feeble = FEEBLE * samples.size;
  const gravity = settle(GRAVITY, rate * rate);
  const bouncePower = settle(LAUNCH, rate, bounce === 'instant' ? 0 : gravity);
  const cap = values[CAP]! < Infinity ? settle(CAP, rate) : 0;
  const velocity = settle(VELOCITY, rate);
  const start = values[HEIGHT]! + equations.solve(held).values[HEIGHT]!;
  return {
    cosmo: { velocity, gravity: Math.max(gravity, feeble), bouncePower: Math.min(bouncePower, -feeble) },
    rules: { bounce, ...(cap > 0 && { maxFallSpeed: cap }) },
    // A log that rounds down lies half a grain above the flight.
    starts: [samples.heights[0]!, start + samples.grain / 2, start],
    digits,
  };
}

/** Whether gravity could be off by this share, for all that the recording shows. */
export function mayBeOffBy(share: number, samples: Samples, sketch: Sketch, isCapped: boolean): boolean {
  const { values, equations } = estimateOf(samples, sketch, isCapped);
  const least = equations.solve().squares;
  const more = equations.solve([share * values[GRAVITY]!]).squares - least;
  return more <= (STANDARD_ERRORS[0]! ** 2 * least) / samples.heights.length;
}
