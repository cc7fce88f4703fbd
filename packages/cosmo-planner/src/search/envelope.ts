import type { Budget } from './budget';
import { type Corridor, highestReach } from './corridor';
import { Flyer } from './flight';
import { blankGuide, dropsAfterLaunch, type Guide } from './guide';

/** Room for rounding, which the envelope does not follow. */
export const ROUNDING_SLACK = 1e-7;

/**
 * The closer guide: for each frame, one interval around all the heights from which a launch could reach the horizon.
 * It has no holes and ignores rounding, and it assumes that an arc too long to follow ends well.
 */
export class Envelope implements Guide {
  readonly low: Float64Array;
  readonly high: Float64Array;
  /** The frame at which it ran empty, so that the corridor looks impassable from there on; -1 if it looks passable. */
  closedAt = -1;
  /** Whether a flight that is held by the ceiling before a frame could not go on. */
  private readonly ceilingIsDoomed: Uint8Array;
  private readonly top: number;

  /** @param rough The bounds to start from, which `refine` overwrites. By default no launch is allowed. */
  constructor(
    private readonly corridor: Corridor,
    rough: Guide = blankGuide(corridor, Infinity),
  ) {
    this.low = rough.low;
    this.high = rough.high;
    this.ceilingIsDoomed = new Uint8Array(corridor.horizon + 1);
    this.top = highestReach(corridor);
  }

  contains(frame: number, y: number): boolean {
    return y >= this.low[frame]! && y <= this.high[frame]!;
  }

  /** Works out the frames from `from` up to `to`, relying on the bounds that later frames have. */
  refine(budget: Budget, from = 0, to = this.corridor.horizon): this {
    this.closedAt = this.sweep(budget, from, to);
    return this;
  }

  private sweep(budget: Budget, from: number, to: number): number {
    const { course, low } = this.corridor;
    const drops = dropsAfterLaunch(course, course.floor - this.top);
    let lastOpen = to;
    for (let frame = to - 1; frame >= from; frame--) {
      budget.spend(this.boundLaunches(frame, drops), frame);
      if (this.low[frame]! < Infinity) lastOpen = frame;
      else if (lastOpen - frame > drops.length) return lastOpen;
      if (course.clamps && frame > 0 && low[frame - 1] === -Infinity) {
        this.ceilingIsDoomed[frame] = this.isViable(frame, 0, course.leavingVelocity) ? 0 : 1;
      }
    }
    return from > 0 || this.isViable(0, course.startY, course.startVelocity) ? -1 : 0;
  }

  /** Follows one arc for all launch heights at once: `from` to `to` are those still alive. Returns its length. */
  private boundLaunches(frame: number, drops: readonly number[]): number {
    const { course, horizon, low, high } = this.corridor;
    const { clamps, pace } = course;
    const { low: launchLow, high: launchHigh } = this;
    let from = frame > 0 ? greater(this.top, low[frame - 1]!) : course.startY;
    let to = frame > 0 ? high[frame - 1]! : course.startY;
    let least = Infinity;
    let most = -Infinity;
    let played = 0;
    while (least > from || most < to) {
      const drop = drops[played]!;
      const next = frame + ++played;
      const edge = low[next - 1]!;
      to = lesser(to, high[next - 1]! - drop);
      if (!clamps || edge > -Infinity) from = greater(from, edge - drop);
      else if (from < -drop) {
        if (!this.ceilingIsDoomed[next] && from <= to) {
          least = lesser(least, from);
          most = greater(most, lesser(to, -drop));
        }
        from = -drop;
      }
      if (from > to + ROUNDING_SLACK) break;

      const endsWell = next === horizon || played === drops.length;
      if (!endsWell && played < pace) continue;
      const first = endsWell ? from : greater(from, launchLow[next]! + ROUNDING_SLACK - drop);
      const last = endsWell ? to : lesser(to, launchHigh[next]! - ROUNDING_SLACK - drop);
      if (first <= last + ROUNDING_SLACK) {
        least = lesser(least, first);
        most = greater(most, last);
      }
      if (endsWell) break;
    }
    this.low[frame] = least - ROUNDING_SLACK;
    this.high[frame] = most + ROUNDING_SLACK;
    return played;
  }

  /** Whether falling from a state leads into the envelope. */
  private isViable(frame: number, y: number, velocity: number): boolean {
    const { course, horizon } = this.corridor;
    const flyer = new Flyer(course, frame, y, velocity);
    while (flyer.frame < horizon) {
      if (flyer.frame >= course.firstLaunch && this.contains(flyer.frame, flyer.y)) return true;
      if (!flyer.advanceIn(this.corridor)) return false;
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
