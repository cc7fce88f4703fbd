import type { Budget } from './budget';
import type { Corridor } from './corridor';
import { ROUNDING_SLACK } from './envelope';
import { addLaunch, type Flight, launchesBefore } from './flight';
import type { Guide } from './guide';
import { TriedLaunches } from './tried-launches';

/** Steps without progress after which a dive has cost about as much as the exact search would. */
export const DIVE_PATIENCE = 80_000;
/** Steps without progress that pass before launches are remembered. Easy levels never pay for the table. */
const STEPS_BEFORE_REMEMBERING = 300;
/** The numbers of the latest 1,000 untried launches. Patience would run out before older ones came up. */
const PENDING_KEPT = 3 * 1000;

/**
 * The fast first attempt: a depth-first search over the launches that a guide allows, the latest launch first.
 * It may give up on a passable corridor, but a flight that it finds is flown in the game's own arithmetic.
 */
export class Dive {
  private tried: TriedLaunches | undefined;

  constructor(
    private readonly corridor: Corridor,
    private readonly guide: Guide,
    private readonly budget: Budget,
  ) {}

  /**
   * Keeps the launches of `flight` before frame `from`, and replaces the rest whenever it finds a way to get further.
   * Gives up after `patience` steps without getting further.
   */
  extend(flight: Flight, from: number, patience: number): void {
    const { course, low, high, horizon } = this.corridor;
    const { gravity, bouncePower, maxFallSpeed, clamps, stops, pace } = course;
    const { low: guideLow, high: guideHigh } = this.guide;
    const kept = launchesBefore(flight, from);

    // The launches on the way to the arc being flown; the first `shared` of them are also in `flight`.
    const pathFrames: number[] = [];
    const pathHeights: number[] = [];
    let shared = 0;
    let depth = 0;
    // A stack of launches still to try, each as frame, height and depth.
    const pending: number[] = [];
    let pendingSize = 0;
    let wasted = 0;

    let frame = kept > 0 ? flight.frames[kept - 1]! : 0;
    let y = kept > 0 ? flight.heights[kept - 1]! : course.startY;
    let velocity = kept > 0 ? bouncePower : course.startVelocity;
    let earliest = kept > 0 ? frame + pace : course.firstLaunch;

    for (;;) {
      const arcStart = frame;
      for (; frame < horizon; frame++) {
        if (frame >= earliest && y <= guideHigh[frame]! && y >= guideLow[frame]!) {
          pending[pendingSize++] = frame;
          pending[pendingSize++] = y;
          pending[pendingSize++] = depth;
        }
        velocity += gravity;
        if (velocity > maxFallSpeed) velocity = maxFallSpeed;
        y += velocity;
        if (y < low[frame]! || y >= high[frame]!) {
          if (y > low[frame]! - ROUNDING_SLACK && y < high[frame]! + ROUNDING_SLACK) this.tried?.tellRoundingApart();
          break;
        }
        if (y < 0 && clamps) {
          y = 0;
          if (stops) velocity = 0;
        }
      }

      const steps = frame - arcStart + 1;
      wasted += steps;
      if (frame > flight.survived) {
        if (flight.frames.length > kept + shared) flight.frames.length = flight.heights.length = kept + shared;
        for (; shared < depth; shared++) {
          addLaunch(flight, pathFrames[shared]!, pathHeights[shared]!);
        }
        flight.survived = frame;
        wasted = 0;
        if (pendingSize > 2 * PENDING_KEPT) {
          for (let index = 0; index < PENDING_KEPT; index++)
            pending[index] = pending[pendingSize - PENDING_KEPT + index]!;
          pendingSize = PENDING_KEPT;
        }
      }
      if (frame === horizon || wasted > patience) return;
      if (wasted > STEPS_BEFORE_REMEMBERING) this.tried ??= new TriedLaunches();
      this.budget.spend(steps, frame);

      do {
        if (pendingSize === 0) return;
        depth = pending[--pendingSize]! | 0;
        y = pending[--pendingSize]!;
        frame = pending[--pendingSize]! | 0;
      } while (this.tried?.add(frame, y) === false);
      if (depth < shared) shared = depth;
      pathFrames[depth] = frame;
      pathHeights[depth++] = y;
      velocity = bouncePower;
      earliest = frame + pace;
    }
  }
}
