import type { Course } from './course';
import { firstReaching, nextUp } from './doubles';
import type { Stops } from './motion/stops';

/**
 * One question for the search: can a flight stay inside these bounds until `horizon`?
 *
 * Frame `f` is survived if `low[f] <= y < high[f]`, where y has moved but no stop has yet put it back. So a bound is
 * infinite wherever touching that stop is harmless.
 */
export interface Corridor {
  readonly course: Course;
  readonly low: Float64Array;
  readonly high: Float64Array;
  /** How many frames must be survived. */
  readonly horizon: number;
  /** More than one frame's rounding can move a height by, in a flight or in a search that takes a dozen sums for it. */
  readonly noise: number;
}

/** The heights from `low` up to, but without, `high`. */
export interface Bounds {
  readonly low: number;
  readonly high: number;
}

/** The heights that keep `margin` from the floor and ceiling, and `pipeMargin`, which may be negative, from pipes. */
export function buildCorridor(course: Course, margin: number, pipeMargin = margin, horizon = course.frames): Corridor {
  const { stops, arc } = course;
  const sky = skyBounds(course, margin);
  const { low, high } = evenBounds(horizon, sky.low, sky.high);
  // Under an open sky only the pipes hold down a flight that climbs at top speed. It is at `y` after `flown` frames.
  let y = Math.min(stops.rest, course.startY);
  let highest = y;
  let flown = 0;
  for (const { start, end, top, bottom } of course.stretches) {
    if (start >= horizon) break;
    const moved = beforeStops(stops, gapBounds(course, top, bottom, pipeMargin));
    const stretchLow = Math.max(sky.low, moved.low);
    const stretchHigh = Math.min(sky.high, moved.high);
    const last = Math.min(end, horizon);
    for (let frame = Math.max(0, start); frame < last; frame++) {
      low[frame] = stretchLow;
      high[frame] = stretchHigh;
    }
    highest = Math.min(highest, y + arc.climb * (start - flown));
    y = Math.min(stops.rest, Math.max(stretchLow, y + arc.climb * (last - flown)));
    flown = last;
  }
  if (startsInPipe(course, pipeMargin)) low[0] = Infinity;
  return { course, low, high, horizon, noise: noiseFrom(course, Math.min(highest, y + arc.climb * (horizon - flown))) };
}

/** The same bounds for each of so many frames. They share a buffer, since allocating one costs as much as planning a pipe. */
export function evenBounds(frames: number, low: number, high = 0): Pick<Corridor, 'low' | 'high'> {
  const both = new Float64Array(2 * frames);
  return { low: both.subarray(0, frames).fill(low), high: both.subarray(frames).fill(high) };
}

/** More than the noise adds up to in a whole flight, in the game and in a search together. */
export function slackIn({ horizon, noise }: Corridor): number {
  return 4 * (horizon + 4) * noise;
}

/** Rounding goes with the size of any height, velocity or difference of heights in a frame that is survived. */
function noiseFrom({ startY, ground, hitbox, stops, arc, highest }: Course, climbed: number): number {
  const lowest = Math.max(startY, ground - hitbox.bottom, stops.ceiling);
  return (
    16 *
    Number.EPSILON *
    (Math.abs(Math.max(highest, climbed)) + Math.abs(lowest) + 2 * Math.max(arc.sink, -arc.climb) + 1)
  );
}

/** The corridor with each bound moved outward. */
export function widened(corridor: Corridor, pixels: number): Corridor {
  return {
    ...corridor,
    low: corridor.low.map((bound) => bound - pixels),
    high: corridor.high.map((bound) => bound + pixels),
  };
}

/** Whether the start itself is too near a gap's edge. It is tested only if pipes are tested before Cosmo moves. */
export function startsInPipe(course: Course, margin: number): boolean {
  const first = course.stretches.at(0);
  if (!first || first.start >= 0) return false;
  const { low, high } = gapBounds(course, first.top, first.bottom, margin);
  return course.startY < low || course.startY >= high;
}

/** The moves, before any stop, that keep `margin` from a fatal floor and ceiling. */
export function skyBounds(course: Course, margin: number): Bounds {
  const { ground, groundIsFatal, fatalCeiling, stops } = course;
  const low = fatalCeiling > -Infinity ? firstReaching(strict(course, margin), -fatalCeiling) : -Infinity;
  // The floor is tested before the ceiling puts y back, but the margin is measured after.
  const settled = beforeStops(stops, {
    low,
    high: groundIsFatal && margin > 0 ? firstTooNear(course, ground, margin) : Infinity,
  });
  return { low: settled.low, high: Math.min(settled.high, groundIsFatal ? firstTooNear(course, ground, 0) : Infinity) };
}

/** The heights that keep `margin` from both edges of a gap. */
export function gapBounds(course: Course, top: number, bottom: number, margin: number): Bounds {
  const clear = firstReaching(strict(course, margin), -top);
  const { hitbox } = course;
  return {
    low: hitbox.top === 0 ? clear : firstReaching(clear, hitbox.top),
    high: firstTooNear(course, bottom, margin),
  };
}

/** The moves that end within `bounds` once the stops have acted. Stops keep heights in order, so that is one range too. */
export function beforeStops({ ceiling, rest }: Stops, { low, high }: Bounds): Bounds {
  return {
    low: ceiling >= low ? -Infinity : rest < low ? Infinity : low,
    high: rest < high ? Infinity : ceiling >= high ? -Infinity : high,
  };
}

function firstTooNear(course: Course, edge: number, margin: number): number {
  return firstReaching(nextUp(-firstReaching(strict(course, margin), edge)), course.hitbox.bottom);
}

/** Not touching is the same as keeping the least margin there is. */
function strict({ touchingIsFatal }: Course, margin: number): number {
  return margin === 0 && touchingIsFatal ? Number.MIN_VALUE : margin;
}
