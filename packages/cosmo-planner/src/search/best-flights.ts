import type { Budget } from './budget';
import { buildCorridor, type Corridor, highestReach } from './corridor';
import type { Course } from './course';
import { emptyFlight, type Flight, heightsAlong, refly } from './flight';
import { measureFlight, measurePipes } from './margin';
import { maximize } from './maximize';
import { search } from './search';

/** A little under the 0.001 px that is promised, to leave room for rounding. */
export const MARGIN_TOLERANCE = 0.00098;

/** What a flight is wanted for. */
export interface Wish {
  readonly minMargin?: number | undefined;
  /** How near to the best margin the flight must come. Without it, any flight will do. */
  readonly tolerance?: number | undefined;
  /** Told of the best flight so far, for a caller that may run out of time. */
  readonly onBetter?: (flight: Flight) => void;
}

/** A flight that passes the course if there is one, and otherwise one that survives the most frames. */
export function bestFlight(course: Course, wish: Wish, budget: Budget): Flight {
  const corridor = buildCorridor(course, wish.minMargin ?? 0);
  const flight = emptyFlight();
  wish.onBetter?.(flight);
  budget.begin('flight', course.frames);
  const unreachable = search(corridor, budget, flight);
  if (unreachable !== null) return longestFlight(corridor, flight, unreachable, wish, budget);
  return wish.tolerance === undefined ? flight : safestFlight(corridor, flight, wish.tolerance, wish, budget);
}

function longestFlight(
  corridor: Corridor,
  first: Flight,
  unreachable: number,
  { onBetter }: Wish,
  budget: Budget,
): Flight {
  budget.begin('blocked', corridor.horizon);
  const longest = maximize(
    {
      corridorFor: (frames) => ({ ...corridor, horizon: Math.min(Math.ceil(frames), unreachable) }),
      valueOf: (flight) => refly(flight, corridor).survived,
      tolerance: 1,
      ceiling: unreachable,
      onBetter,
    },
    first,
    budget,
  );
  return refly(longest, corridor);
}

function safestFlight(
  corridor: Corridor,
  first: Flight,
  tolerance: number,
  { onBetter }: Wish,
  budget: Budget,
): Flight {
  const { course } = corridor;
  const valueOf = (flight: Flight): number => measureFlight(course, flight).margin;
  // Only a Cosmo taller than the sky passes with less than no margin, pinned to the ceiling in every flight.
  if (valueOf(first) < 0) return first;
  budget.begin('margin', course.frames);
  const ceiling =
    Math.min(narrowestRoom(course), course.floor - course.height - highestReach(corridor)) + tolerance / 4;
  const corridorFor = (margin: number): Corridor => buildCorridor(course, margin);
  return maximize({ corridorFor, valueOf, tolerance, ceiling, onBetter }, first, budget);
}

/**
 * The most room from the pipes, negative if they are in the way, of any flight that keeps `skyMargin` from the floor and
 * ceiling. Null if no flight does.
 */
export function bestPipeMargin(course: Course, skyMargin: number, tolerance: number, budget: Budget): number | null {
  const flight = emptyFlight();
  if (search(buildCorridor({ ...course, stretches: [] }, skyMargin), budget, flight) !== null) return null;
  const corridorFor = (margin: number): Corridor => buildCorridor(course, skyMargin, margin);
  const valueOf = (candidate: Flight): number => measurePipes(course, heightsAlong(course, candidate)).margin;
  const ceiling = narrowestRoom(course) + tolerance / 4;
  return valueOf(maximize({ corridorFor, valueOf, tolerance, ceiling }, flight, budget));
}

/** The margin of a Cosmo that hung in the middle of the narrowest gap. */
function narrowestRoom({ stretches, height }: Course): number {
  return stretches.reduce((least, { top, bottom }) => Math.min(least, (bottom - top - height) / 2), Infinity);
}
