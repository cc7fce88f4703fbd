// Exact arithmetic on the grid of doubles.

/** Just over half the relative spacing of doubles: adding this share of a number rounds to its neighbour. */
const NEIGHBOUR_STEP = 2 ** -53 * (1 + 2 ** -52);
/** A positive number times this is the double below it. */
const JUST_UNDER_ONE = 1 - 2 ** -53;
/** Near underflow those products lose bits. */
const TINY = 2 ** -900;

/** The least double above a finite `value`. */
export function nextUp(value: number): number {
  const size = Math.abs(value);
  return size > TINY ? value + size * NEIGHBOUR_STEP : nextUpByBits(value);
}

function nextUpByBits(value: number): number {
  if (value === 0) return Number.MIN_VALUE;
  const double = Float64Array.of(value);
  new BigInt64Array(double.buffer)[0]! += value > 0 ? 1n : -1n;
  return double[0]!;
}

/** The least double `y` for which the rounded sum `y + shift` is at least `target`. */
export function firstReaching(target: number, shift: number): number {
  const y = target - shift;
  return y > TINY && y + shift >= target && y * JUST_UNDER_ONE + shift < target
    ? y
    : firstReachingWithCare(target, shift);
}

/**
 * A sum rounds up to `target` from halfway to the double below it. Aiming at that midpoint lands within a step or two
 * of the answer, even near 0, where a great many doubles give the same sum.
 */
function firstReachingWithCare(target: number, shift: number): number {
  let y = target - shift - (target + nextUp(-target)) / 2;
  if (y + shift < target) {
    do y = nextUp(y);
    while (y + shift < target);
    return y;
  }
  for (let below = -nextUp(-y); below + shift >= target; below = -nextUp(-y)) y = below;
  return y;
}
