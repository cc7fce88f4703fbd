import { arcOf } from './motion/arc';
import type { Corridor } from './corridor';

/** By a corridor's bounds, which all its shorter horizons share. */
const known = new WeakMap<Float64Array, number>();

/** More than one frame's rounding can move a height by, in a flight or in a search that takes a dozen sums for it. */
export function noiseIn(corridor: Corridor): number {
  return 16 * Number.EPSILON * largestSizeIn(corridor);
}

/** More than that adds up to in a whole flight, in the game and in a search together. */
export function slackIn(corridor: Corridor): number {
  return 4 * (corridor.horizon + 4) * noiseIn(corridor);
}

/** A bound on the size of any height, velocity or difference of heights in a frame that is survived, and so on its rounding. */
function largestSizeIn({ course, low }: Corridor): number {
  let size = known.get(low);
  if (size !== undefined) return size;
  const { startY, ground, hitbox, motion, stops, fatalCeiling } = course;
  const { climb } = arcOf(course);
  let highest = course.highest;
  if (stops.ceiling === -Infinity && fatalCeiling === -Infinity) {
    // Under an open sky only the pipes hold down a flight that climbs at top speed.
    highest = startY;
    for (let frame = 0, y = startY; frame < low.length; frame++) {
      y = Math.min(stops.rest, Math.max(low[frame]!, y + climb));
      if (y < highest) highest = y;
    }
  }
  const fastest = motion.velocity.reduce((most, velocity) => Math.max(most, Math.abs(velocity)), 0);
  const lowest = Math.max(startY, ground - hitbox.bottom, stops.ceiling);
  known.set(low, (size = Math.abs(highest) + Math.abs(lowest) + 2 * fastest + 1));
  return size;
}
