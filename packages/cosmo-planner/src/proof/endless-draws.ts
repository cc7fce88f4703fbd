// What the verifier of endless games knows of the values that a game draws.
import type { Choice } from '@games/cosmo-physics';
import { firstThat } from '@games/internal';
import type { Span } from './endless-spans';

/** More values than this are taken as all that lie between their ends. */
const MAX_LISTED = 10_000;

export interface Values {
  readonly all: Span;
  /** Spans that hold all the values: one for each, unless they are too many. */
  readonly spans: () => Span[];
  /** The ends of the values above `floor` and up to `limit`. They are out of order if there are none. */
  readonly within: (floor: number, limit: number) => Span;
  /** The ends of the values that may be drawn after one of `last`. */
  readonly following: (last: Span, maxJump: number) => Span;
}

export function valuesOf(choice: Choice): Values {
  if (typeof choice === 'number' || !('min' in choice)) {
    const sorted = [...new Set([choice].flat())].sort((a, b) => a - b);
    return counted(sorted.length, (index) => sorted[index]!);
  }
  const { min, max, step } = choice;
  if (step) return counted(Math.floor((max - min) / step + 1e-9) + 1, (index) => min + index * step);
  const clamped = (value: number): number => Math.min(Math.max(min, value), max);
  return {
    all: [min, max],
    spans: () => [[min, max]],
    within: (floor, limit) => [floor < max ? Math.max(floor, min) : Infinity, Math.min(limit, max)],
    following: ([low, high], maxJump) => [clamped(low - maxJump), clamped(high + maxJump)],
  };
}

function counted(count: number, valueAt: (index: number) => number): Values {
  const at = (index: number): number => (index < 0 ? -Infinity : index < count ? valueAt(index) : Infinity);
  /** The last value that passes the test, and the first that does not. */
  const around = (test: (value: number) => boolean): Span => {
    const passing = firstThat((index) => !test(at(index)), 0, count);
    return [at(passing - 1), at(passing)];
  };
  const toNearest = (last: number): number =>
    Math.min(...around((value) => value < last).map((value) => Math.abs(value - last)));
  const all: Span = [at(0), at(count - 1)];
  return {
    all,
    spans: () => (count > MAX_LISTED ? [all] : Array.from({ length: count }, (_, index) => [at(index), at(index)])),
    within: (floor, limit) => [around((value) => value <= floor)[1], around((value) => value <= limit)[0]],
    following: ([low, high], maxJump) => {
      const [below, above] = [Math.max(maxJump, toNearest(low)), Math.max(maxJump, toNearest(high))];
      return [around((value) => low - value > below)[1], around((value) => value - high <= above)[0]];
    },
  };
}
