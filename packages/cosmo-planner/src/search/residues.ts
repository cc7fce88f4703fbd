import type { Course } from './course';
import { countUpTo } from './doubles';
import { Flyer } from './flight';
import type { WinningSets } from './winning-sets';

/**
 * Between a launch and a touch of the ceiling, each frame moves Cosmo by `bouncePower` plus a whole number of gravities.
 * So `y - frame * bouncePower`, modulo gravity, never changes, whatever the bounces: that is a flight's residue.
 * This is the set of residues that some heights of one frame have, widened by all that rounding can add up to.
 */
export class Residues {
  private readonly starts: Float64Array;
  private readonly ends: Float64Array;

  /** @param bounds Intervals of height at `frame`, as start, end, start, end. */
  constructor(
    private readonly course: Course,
    frame: number,
    bounds: Float64Array,
    rounding: number,
  ) {
    const count = bounds.length / 2;
    this.starts = new Float64Array(count);
    this.ends = new Float64Array(count);
    for (let index = 0; index < count; index++) {
      const start = this.of(frame, bounds[2 * index]! - rounding);
      this.starts[index] = start;
      this.ends[index] = start + (bounds[2 * index + 1]! - bounds[2 * index]!) + 2 * rounding;
    }
    this.starts.sort();
    this.ends.sort();
  }

  /** Whether a flight that launches from `y` at `frame` has one of these residues. */
  include(frame: number, y: number): boolean {
    const residue = this.of(frame, y);
    // An interval may run on past gravity, where the residues start again.
    return this.cover(residue) || this.cover(residue + this.course.gravity);
  }

  private of(frame: number, y: number): number {
    const { bouncePower, gravity } = this.course;
    return (((y - frame * bouncePower) % gravity) + gravity) % gravity;
  }

  /** A point is in some interval if more of them have started than have ended. */
  private cover(point: number): boolean {
    return countUpTo(this.starts, 0, this.starts.length, point) > countUpTo(this.ends, 0, this.ends.length, point);
  }
}

/** The residues that can win in the frame that `sets` have reached, or undefined if they rule nothing out. */
export function residuesOf(sets: WinningSets): Residues | undefined {
  const { corridor, frame } = sets;
  const { course, horizon } = corridor;
  const { velocities, highest, longestFallFromCeiling } = sets.phases;
  // A capped fall changes the residue. No fall gains more speed than the phases do.
  if (course.maxFallSpeed <= velocities.at(-1)! + course.gravity - course.bouncePower) return undefined;
  // The sets leave out heights above the ceiling, so a launch from a start up there could slip past them.
  if (course.startY < highest[0]!) return undefined;

  // Each frame rounds a height, and a velocity that is itself the sum of at most one rounding for each phase.
  const topSpeed = Math.max(-course.bouncePower, velocities.at(-1)!);
  const size = Math.max(-highest[0]!, Math.abs(course.floor)) + (velocities.length + 4) * topSpeed;
  const rounding = 2 * (frame + velocities.length) * size * Number.EPSILON;
  const bounds = sets.allPhases();
  const slides = course.clamps && !course.stops;
  for (let index = 0; index < bounds.length; index += 2) {
    if (bounds[index + 1]! - bounds[index]! + 2 * rounding >= course.gravity) return undefined;
    // A flight that is still sliding along the ceiling has no origin yet.
    if (slides && bounds[index]! <= 0) return undefined;
  }

  // A flight that falls all the way to the horizon never launches, and so has no residue.
  const flyer = new Flyer(course);
  while (flyer.frame < horizon && flyer.advanceIn(corridor));
  if (Math.max(flyer.frame, frame + longestFallFromCeiling) >= horizon) return undefined;
  return new Residues(course, frame, bounds, rounding);
}
