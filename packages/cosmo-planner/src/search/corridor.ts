import type { Course } from './course';
import { firstReaching, nextUp } from './doubles';

/**
 * One question for the search: can a flight stay inside these bounds until `horizon`?
 *
 * Frame `f` is survived if `low[f] <= y < high[f]`, where y has moved but the ceiling has not yet put it back.
 * So `low` is -Infinity wherever touching the ceiling is harmless.
 */
export interface Corridor {
  readonly course: Course;
  readonly low: Float64Array;
  readonly high: Float64Array;
  /** How many frames must be survived. */
  readonly horizon: number;
}

/** The heights that keep `margin` from the floor and ceiling, and `pipeMargin`, which may be negative, from pipes. */
export function buildCorridor(course: Course, margin: number, pipeMargin = margin): Corridor {
  const { frames, height, floor, clamps } = course;
  // Not touching is the same as keeping the least margin there is.
  const strict = (value: number): number => (value === 0 && course.touchingIsFatal ? Number.MIN_VALUE : value);
  const firstClearOf = (top: number, distance: number): number => firstReaching(strict(distance), -top);
  const firstTooNear = (bottom: number, distance: number): number =>
    firstReaching(nextUp(-firstReaching(strict(distance), bottom)), height);

  const skyHigh = firstTooNear(floor, margin);
  // The floor is tested before the ceiling moves y, but the margin is measured after.
  const ceilingTooNearFloor = clamps && margin > 0 && skyHigh <= 0;
  const skyLow = course.fatalCeiling ? firstClearOf(0, margin) : ceilingTooNearFloor ? 0 : -Infinity;

  const bounds = new Float64Array(2 * frames);
  const low = bounds.subarray(0, frames).fill(skyLow);
  const high = bounds.subarray(frames).fill(skyHigh);
  for (const { start, end, top, bottom } of course.stretches) {
    const gapHigh = firstTooNear(bottom, pipeMargin);
    let gapLow = firstClearOf(top, pipeMargin);
    if (clamps && gapLow <= 0) gapLow = gapHigh > 0 ? -Infinity : 0;
    const stretchLow = Math.max(skyLow, gapLow);
    const stretchHigh = Math.min(skyHigh, gapHigh);
    for (let frame = start; frame < end; frame++) {
      low[frame] = stretchLow;
      high[frame] = stretchHigh;
    }
  }
  return { course, low, high, horizon: frames };
}

/** A height that no flight inside the corridor gets above once frame 0 is played, even from the top of the screen. */
export function highestReach({ course, low, horizon }: Corridor): number {
  if (course.clamps || course.fatalCeiling) return 0;
  const climb = fastestClimb(course);
  let y = Math.min(0, course.startY);
  let highest = y;
  for (let frame = 0; frame < horizon; frame++) {
    y = Math.max(low[frame]!, y + climb);
    highest = Math.min(highest, y);
  }
  return highest;
}

/** The most that y can change by in a frame, upward. */
export function fastestClimb({ bouncePower, startVelocity, gravity }: Course): number {
  return Math.min(0, Math.min(bouncePower, startVelocity) + gravity);
}
