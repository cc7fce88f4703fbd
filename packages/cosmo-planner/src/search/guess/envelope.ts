import type { Budget } from '../../input/budget';
import { type Arc, arcOf } from '../../model/motion/arc';
import type { Corridor } from '../../model/corridor';
import type { Course } from '../../model/course';
import { type Flight, launchesBefore } from '../../model/flight/flight';
import { type Lattice, latticeOf } from '../../model/lattice';
import { NONE } from '../../model/motion/motion';
import { blankGuide, type Guide } from './guide';
import { Holes } from './holes';

/** Room for rounding, which the envelope does not follow. */
export const ROUNDING_SLACK = 1e-7;

/** On a finer lattice than this an envelope has too many holes to be worth finding. */
const MOST_POINTS_A_RISE = 1_000;

const AT_CEILING = 1;
const AT_FLOOR = 2;

/** About the most frames that a flight can go without a launch. */
export function longestFallIn(course: Course): number {
  const { drops, peak, hop } = arcOf(course);
  const sky = course.ground - Math.min(course.skyTop, course.startY);
  const through = drops.findIndex((drop, played) => played > peak && drop - drops[peak]! > sky);
  return (through < 0 ? drops.length : through) + (hop >> 1);
}

/**
 * The closer guide: for each frame, one interval around all the heights from which a launch could reach the horizon.
 * It has holes only where asked, ignores rounding, and assumes that an arc too long to follow ends well. A motion without a
 * usual launch has no arc to follow, and keeps the bounds that it came with.
 */
export class Envelope implements Guide {
  readonly low: Float64Array;
  readonly high: Float64Array;
  /** The frame at which it ran empty, so that the corridor looks impassable from there on; -1 if it looks passable. */
  closedAt = -1;
  /** The stops from which a flight that they hold before a frame could not go on. */
  private readonly doomedStops: Uint8Array;
  private readonly corridor: Corridor;
  private readonly arc: Arc;
  private readonly lattice: Lattice | null;
  /** The corridor as it is seen here: with room for rounding, and drawn in to the points of its lattice. */
  private readonly seen: Corridor;
  private holes: Holes | undefined;

  /** @param rough The bounds to start from, which `refine` overwrites. By default no launch is allowed. */
  constructor(corridor: Corridor, rough: Guide = blankGuide(corridor.horizon, Infinity)) {
    const { course, horizon } = (this.corridor = corridor);
    this.low = rough.low;
    this.high = rough.high;
    this.doomedStops = new Uint8Array(horizon + 1);
    this.arc = arcOf(course);
    this.lattice = latticeOf(corridor);
    const bounds = new Float64Array(2 * horizon);
    this.seen = { course, low: bounds.subarray(0, horizon), high: bounds.subarray(horizon), horizon };
  }

  contains(frame: number, y: number): boolean {
    return y >= this.low[frame]! && y <= this.high[frame]! && this.allows(frame, y);
  }

  allows(frame: number, y: number): boolean {
    return !this.holes?.contain(frame, y);
  }

  /** The frame of the first launch of a flight, from `from` on, that lies outside. Infinity if there is none. */
  firstStray(flight: Flight, from: number): number {
    const { frames, heights } = flight;
    for (let index = launchesBefore(flight, from); index < frames.length; index++) {
      if (!this.contains(frames[index]!, heights[index]!)) return frames[index]!;
    }
    return Infinity;
  }

  /** Whether its holes are few enough to be found. */
  get canFindHoles(): boolean {
    return this.lattice !== null && this.lattice.step * MOST_POINTS_A_RISE > this.arc.rise;
  }

  /**
   * Works out the frames from `from` up to `to`, relying on the bounds that later frames have.
   *
   * @param findsHoles Whether to find its holes too, where it can, which takes several times as long.
   */
  refine(budget: Budget, from = 0, to = this.corridor.horizon, findsHoles = false): this {
    if (this.arc.drops.length === 0) return this;
    this.look(Math.max(0, from - 1), Math.min(this.corridor.horizon, to + this.arc.drops.length));
    this.holes?.forget(from, to);
    const holes =
      findsHoles && this.canFindHoles ? (this.holes ??= new Holes(this.seen, this, this.lattice!.step)) : undefined;
    this.closedAt = this.sweep(budget, from, to, holes);
    return this;
  }

  /** Works out `seen` for the frames from `from` up to `to`. */
  private look(from: number, to: number): void {
    const { corridor, seen, lattice } = this;
    for (let frame = from, top = NaN, bottom = NaN; frame < to; frame++) {
      if (
        frame === from ||
        corridor.low[frame] !== corridor.low[frame - 1] ||
        corridor.high[frame] !== corridor.high[frame - 1]
      ) {
        top = corridor.low[frame]! - ROUNDING_SLACK;
        bottom = corridor.high[frame]! + ROUNDING_SLACK;
        if (lattice) {
          const { origin, step } = lattice;
          top = origin + step * Math.ceil((top - origin) / step) - ROUNDING_SLACK;
          bottom = origin + step * Math.floor((bottom - origin) / step) + ROUNDING_SLACK;
        }
      }
      seen.low[frame] = top;
      seen.high[frame] = bottom;
    }
  }

  private sweep(budget: Budget, from: number, to: number, holes: Holes | undefined): number {
    const { course, low, high } = this.corridor;
    const { motion, stops } = course;
    // A flight that slides along the ceiling leaves it at the peak of its arc.
    let peakPhase = motion.launch;
    for (let played = 0; played < this.arc.peak; played++) peakPhase = motion.fall[peakPhase]!;
    const longestFall = longestFallIn(course);

    let lastOpen = to;
    for (let frame = to - 1; frame >= from; frame--) {
      budget.spend(this.boundLaunches(frame) + (holes?.carve(frame) ?? 0), frame);
      if (this.low[frame]! < Infinity) lastOpen = frame;
      else if (lastOpen - frame > longestFall && stops.floor === Infinity) return lastOpen;
      if (frame === 0) break;
      if (stops.ceiling > -Infinity && low[frame - 1] === -Infinity) {
        if (!this.isViable(frame, stops.ceiling, motion.atCeiling[peakPhase]!)) this.doomedStops[frame]! |= AT_CEILING;
      }
      if (stops.floor < Infinity && high[frame - 1] === Infinity) {
        if (!this.isViable(frame, stops.rest, motion.atFloor[peakPhase]!)) this.doomedStops[frame]! |= AT_FLOOR;
      }
    }
    if (from > 0) return lastOpen - from > longestFall ? lastOpen : -1;
    return this.isViable(0, course.startY, motion.start) ? -1 : Math.min(lastOpen, to - 1);
  }

  /** Follows one arc for all launch heights at once: `from` to `to` are those still alive. Returns its length. */
  private boundLaunches(frame: number): number {
    const { course, horizon, low, high } = this.seen;
    const { ceiling, floor, rest, noBounceAbove } = course.stops;
    const { drops, shortest } = this.arc;
    const { low: launchLow, high: launchHigh, doomedStops } = this;
    const hasStops = ceiling > -Infinity || floor < Infinity;
    let from = frame > 0 ? greater(course.highest - ROUNDING_SLACK, low[frame - 1]!) : course.startY - ROUNDING_SLACK;
    let to = frame > 0 ? lesser(rest + ROUNDING_SLACK, high[frame - 1]!) : course.startY + ROUNDING_SLACK;
    from = greater(from, noBounceAbove - ROUNDING_SLACK);
    let least = Infinity;
    let most = -Infinity;
    let played = 0;
    const length = lesser(drops.length, horizon - frame) | 0;
    while (played < length) {
      const drop = drops[played]!;
      const next = (frame + ++played) | 0;
      const top = low[next - 1]! - drop;
      const bottom = high[next - 1]! - drop;
      if (top > from) from = top;
      if (bottom < to) to = bottom;
      if (from > to || (least <= from && most >= to)) break;
      if (hasStops) {
        if (from + drop < ceiling) {
          if (!(doomedStops[next]! & AT_CEILING)) {
            least = lesser(least, from);
            most = greater(most, lesser(to, ceiling - drop));
          }
          from = ceiling - drop;
        }
        if (to + drop > floor && from <= to) {
          if (!(doomedStops[next]! & AT_FLOOR)) {
            least = lesser(least, greater(from, floor - drop));
            most = greater(most, to);
          }
          to = floor - drop;
        }
      }

      let first = from;
      let last = to;
      // The arc that gets as far as it is followed ends well.
      if (played < length) {
        if (played < shortest) continue;
        first = greater(from, launchLow[next]! - drop);
        last = lesser(to, launchHigh[next]! - drop);
      }
      if (first > last) continue;
      if (first < least) least = first;
      if (last > most) most = last;
    }
    launchLow[frame] = least;
    launchHigh[frame] = most;
    return played;
  }

  /** Whether falling from a state leads into the envelope. A `Flyer` would take several times as long. */
  private isViable(frame: number, y: number, phase: number): boolean {
    const { course, horizon, low, high } = this.corridor;
    const { velocity, fall, bounce, atCeiling, atFloor } = course.motion;
    const { ceiling, floor, rest, noBounceAbove } = course.stops;
    for (const end = Math.min(horizon, frame + 2 * this.arc.drops.length); frame < end; frame++) {
      if (y > noBounceAbove && bounce[phase] !== NONE && this.contains(frame, y)) return true;
      phase = fall[phase]!;
      y += velocity[phase]!;
      if (!(y >= low[frame]! && y < high[frame]!)) return false;
      if (y > floor) [y, phase] = [rest, atFloor[phase]!];
      else if (y < ceiling) [y, phase] = [ceiling, atCeiling[phase]!];
    }
    return true;
  }
}

// Math.min and Math.max must handle NaN and -0, which makes them slow in a hot loop.
function lesser(a: number, b: number): number {
  return a < b ? a : b;
}

function greater(a: number, b: number): number {
  return a > b ? a : b;
}
