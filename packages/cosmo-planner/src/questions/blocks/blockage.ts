import type { Budget } from '../../input/budget';
import { buildCorridor, type Corridor, startsInPipe } from '../../model/corridor';
import { type Course, stretchAt } from '../../model/course';
import { type Flight, heightsAlong, refly } from '../../model/flight/flight';
import { changing, lastBefore } from '../../model/pipes/stretches';
import { decide } from '../../search/decide';

/** Where every flight ends. */
export interface Blockage {
  /** The first frame that no flight survives. */
  readonly frame: number;
  /** Null if the floor or the ceiling is in the way. */
  readonly pipeIndex: number | null;
  /** A flight that gets that far. */
  readonly flight: Flight;
}

/** A flight that survives the most frames in a corridor, given that none survives `unreachable`. */
export function longestFlight(
  corridor: Corridor,
  first: Flight,
  unreachable: number,
  budget: Budget,
  onBetter?: (flight: Flight) => void,
): Flight {
  let longest = first;
  // One more frame is usually too many already. When it is not, every other round halves the range.
  for (let round = 0; longest.survived + 1 < unreachable; round++) {
    const horizon = round % 2 === 0 ? longest.survived + 1 : (longest.survived + unreachable + 1) >> 1;
    const flight = refly(longest, { ...corridor, horizon });
    const decision = decide({ ...corridor, horizon }, budget, flight);
    if (!decision.passable) unreachable = decision.unreachable;
    if (flight.survived <= longest.survived) continue;
    longest = refly(flight, corridor);
    onBetter?.(longest);
  }
  return longest;
}

/**
 * Decides a corridor that keeps `margin`, and finds where every flight ends. Undefined if one passes, and then `flight` has
 * been lengthened to be that one.
 */
export function findBlockage(
  corridor: Corridor,
  margin: number,
  flight: Flight,
  budget: Budget,
  savesLaunches = false,
): Blockage | undefined {
  const { course } = corridor;
  const decision = decide(corridor, budget, flight, savesLaunches);
  if (decision.passable) return undefined;
  budget.begin('blocked', course.frames);
  const longest = longestFlight(corridor, flight, decision.unreachable, budget);
  const frame = longest.survived;
  if (startsInPipe(course, margin)) return blockedByPipe(course, longest, -1, margin, budget);
  const clear = stretchAt(course, frame) && pastSky(course, longest, frame, margin, budget);
  return clear ? blockedByPipe(course, clear, frame, margin, budget) : { frame, pipeIndex: null, flight: longest };
}

/** For a flight whose height after `frame` is in a pipe, as that of every other is. */
function blockedByPipe(course: Course, flight: Flight, frame: number, margin: number, budget: Budget): Blockage {
  const { hitbox, pipeLag } = course;
  const { top, bottom, topPipe, bottomPipe } = stretchAt(course, frame)!;
  const y = heightsAlong(course, flight, frame + 1)[frame] ?? course.startY;
  // A pipe that is tested a frame late comes after the floor and the ceiling of that frame.
  const isSky = pipeLag === 1 && !pastSky(course, flight, frame, margin, budget, frame + 2);
  // Where two pipes contradict each other, a flight that has come this far is stopped by the newer one.
  const pipeIndex = y + hitbox.top - top < bottom - (y + hitbox.bottom) ? topPipe : bottomPipe;
  return { frame: frame + pipeLag, pipeIndex: isSky ? null : pipeIndex, flight };
}

/** A flight that survives to `horizon` when the pipes are taken away from `frame` on, if there is one. */
function pastSky(
  course: Course,
  start: Flight,
  frame: number,
  margin: number,
  budget: Budget,
  horizon = frame + 1,
): Flight | undefined {
  const last = lastBefore(course.stretches, frame);
  const end = Math.min(frame, course.stretches.at(last)?.end ?? frame);
  const stretches = changing(course.stretches, last + 1, last, { end });
  const opened = { ...buildCorridor({ ...course, stretches }, margin, margin, horizon), course };
  const flight = refly(start, opened);
  return decide(opened, budget, flight).passable ? flight : undefined;
}
