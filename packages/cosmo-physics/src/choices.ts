// Draws from a `Choice`. `share` is how far through its values to go, from 0 up to but not including 1.
import { firstThat } from '@games/internal';
import type { Choice } from './types';

/** A range's `max` counts as one of its steps if it misses by no more than this share of a step, as 0.3 does of 0.1. */
const STEP_TOLERANCE = 1e-9;

function countSteps(min: number, max: number, step: number): number {
  return Math.floor((max - min) / step + STEP_TOLERANCE) + 1;
}

export function valueAt(choice: Choice, share: number): number {
  if (typeof choice === 'number') return choice;
  if (!('min' in choice)) return choice[Math.floor(share * choice.length)]!;
  const { min, max, step } = choice;
  if (step === undefined) return Math.min(max, min + share * (max - min));
  return min + step * Math.floor(share * countSteps(min, max, step));
}

export function endsOf(choice: Choice): [least: number, greatest: number] {
  if (typeof choice === 'number') return [choice, choice];
  return 'min' in choice ? [choice.min, choice.max] : [Math.min(...choice), Math.max(...choice)];
}

/** Draws among the values within `maxJump` of `last`, or else among the nearest ones. */
export function nearDrawer(choice: Choice, maxJump: number): (last: number, share: number) => number {
  if (typeof choice === 'number') return () => choice;
  if (!('min' in choice)) {
    const sorted = Float64Array.from(choice).sort();
    return nearAmong(sorted.length, (index) => sorted[index]!, maxJump);
  }
  const { min, max, step } = choice;
  if (step !== undefined) return nearAmong(countSteps(min, max, step), (index) => min + step * index, maxJump);
  const clamped = (value: number): number => Math.min(max, Math.max(min, value));
  return (last, share) => valueAt({ min: clamped(last - maxJump), max: clamped(last + maxJump) }, share);
}

/** The same, among `count` rising values. */
function nearAmong(
  count: number,
  valueOf: (index: number) => number,
  maxJump: number,
): (last: number, share: number) => number {
  return (last, share) => {
    const above = firstThat((index) => valueOf(index) >= last, 0, count);
    const nearest = Math.min(
      above < count ? valueOf(above) - last : Infinity,
      above > 0 ? last - valueOf(above - 1) : Infinity,
    );
    const reach = Math.max(maxJump, nearest);
    const from = firstThat((index) => last - valueOf(index) <= reach, 0, count);
    const to = firstThat((index) => valueOf(index) - last > reach, 0, count);
    return valueOf(from + Math.floor(share * (to - from)));
  };
}
