import type { Budget } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { addLaunch, type Flight, keepLaunches, launchesBefore } from '../../model/flight/flight';
import { NONE } from '../../model/motion/motion';
import { phaseAfter, settle } from '../../model/motion/stops';
import type { Guide } from './guide';
import type { LaunchPreference } from './launch-preference';
import { TriedLaunches } from './tried-launches';

/** Steps without progress that pass before launches are remembered. Easy levels never pay for the table. */
const STEPS_BEFORE_REMEMBERING = 300;
/** Many orders of the same arcs lead to one height but for rounding, and are one launch at this resolution, in pixels. */
const FINEST_GRAIN = 2 ** -20;
/** A pending launch is four numbers: frame, height, phase and the number of launches before it. */
const STRIDE = 4;
/** The latest 1,000 untried launches are kept. Patience would run out before older ones came up. */
const PENDING_KEPT = STRIDE * 1000;

/** Every dive uses this stack, which saves short ones most of their cost. A dive that interrupts another takes a new one. */
let idleStack: Float64Array | undefined;

/**
 * Depth-first search over the launches that a guide allows, the latest or the preferred first: fast, but not complete.
 * It may give up on a passable corridor, but a flight that it finds is flown in the game's own arithmetic.
 */
export class Dive {
  private tried: TriedLaunches | undefined;

  /** @param grain A launch this near one that has failed is not tried, so that the dive soon goes further back. */
  constructor(
    private readonly corridor: Corridor,
    private readonly guide: Guide,
    private readonly budget: Budget,
    private readonly preference?: LaunchPreference,
    private readonly grain = 0,
  ) {}

  /**
   * Keeps the launches of `flight` before frame `from`, and replaces the rest whenever it finds a way to get further.
   * Gives up after `patience` steps without getting further.
   */
  extend(flight: Flight, from: number, patience: number): void {
    const pending = idleStack ?? new Float64Array(3 * PENDING_KEPT);
    idleStack = undefined;
    this.search(flight, launchesBefore(flight, from), patience, pending);
    idleStack = pending;
  }

  private search(flight: Flight, kept: number, patience: number, pending: Float64Array): void {
    const { course, low, high, horizon } = this.corridor;
    const { velocity, fall, bounce, start } = course.motion;
    const { ceiling, floor, noBounceAbove } = course.stops;
    const { guide, preference } = this;
    const { low: guideLow, high: guideHigh } = guide;

    // The launches on the way to the arc being flown; the first `shared` of them are also in `flight`.
    const pathFrames: number[] = [];
    const pathHeights: number[] = [];
    const pathPhases: number[] = [];
    let shared = 0;
    let depth = 0;
    let pendingSize = 0;
    let wasted = 0;

    let frame = kept > 0 ? flight.frames[kept - 1]! : 0;
    let y = kept > 0 ? flight.heights[kept - 1]! : course.startY;
    // The phase that the coming frame is flown in.
    let phase = kept > 0 ? flight.phases[kept - 1]! : fall[start]!;
    if (kept === 0 && bounce[start] !== NONE && y > noBounceAbove) {
      pending.set([0, y, bounce[start]!, 0]);
      pendingSize = STRIDE;
    }

    for (;;) {
      const arcStart = frame;
      let arcPending = pendingSize;
      for (;;) {
        y += velocity[phase]!;
        if (y < low[frame]! || y >= high[frame]! || ++frame === horizon) break;
        if (y > floor || y < ceiling) {
          phase = phaseAfter(course, y, phase);
          y = settle(course.stops, y);
        }
        if (y <= guideHigh[frame]! && y >= guideLow[frame]! && y > noBounceAbove && bounce[phase] !== NONE) {
          if (pendingSize === pending.length) {
            pending.copyWithin(0, pendingSize - PENDING_KEPT);
            arcPending = Math.max(0, arcPending - pendingSize + PENDING_KEPT);
            pendingSize = PENDING_KEPT;
          }
          pending[pendingSize++] = frame;
          pending[pendingSize++] = y;
          pending[pendingSize++] = bounce[phase]!;
          pending[pendingSize++] = depth;
        }
        phase = fall[phase]!;
      }

      const steps = frame - arcStart + 1;
      wasted += steps;
      if (frame > flight.survived) {
        keepLaunches(flight, kept + shared);
        for (; shared < depth; shared++)
          addLaunch(flight, pathFrames[shared]!, pathHeights[shared]!, pathPhases[shared]!);
        flight.survived = frame;
        wasted = 0;
      }
      if (frame === horizon || wasted > patience) return;
      if (wasted > STEPS_BEFORE_REMEMBERING)
        this.tried ??= new TriedLaunches(Math.max(this.grain, FINEST_GRAIN * course.pixel));
      this.budget.spend(steps, frame);
      if (preference) sortByLiking(pending, arcPending, pendingSize, preference);

      do {
        if (pendingSize === 0) return;
        depth = pending[--pendingSize]! | 0;
        phase = pending[--pendingSize]! | 0;
        y = pending[--pendingSize]!;
        frame = pending[--pendingSize]! | 0;
      } while (guide.allows?.(frame, y) === false || this.tried?.add(frame, y, phase) === false);
      if (depth < shared) shared = depth;
      pathFrames[depth] = frame;
      pathHeights[depth] = y;
      pathPhases[depth++] = phase;
    }
  }
}

/** An insertion sort of the launches of one arc, which puts the best on top. They come nearly in order. */
function sortByLiking(pending: Float64Array, start: number, end: number, preference: LaunchPreference): void {
  const ratingAt = (place: number): number => preference.rating(pending[place]! | 0, pending[place + 1]!);
  for (let next = start + STRIDE; next < end; next += STRIDE) {
    const frame = pending[next]!;
    const y = pending[next + 1]!;
    const phase = pending[next + 2]!;
    const rating = ratingAt(next);
    let place = next;
    for (; place > start && ratingAt(place - STRIDE) > rating; place -= STRIDE) {
      for (let field = 0; field < 3; field++) pending[place + field] = pending[place - STRIDE + field]!;
    }
    pending[place] = frame;
    pending[place + 1] = y;
    pending[place + 2] = phase;
  }
}
