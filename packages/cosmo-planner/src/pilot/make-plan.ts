import { CosmoError, type Level } from '@games/cosmo-physics';
import { bestFlight, MARGIN_TOLERANCE } from '../search/best-flights';
import { Budget } from '../search/budget';
import { buildCorridor } from '../search/corridor';
import { buildCourse, type Course } from '../search/course';
import { emptyFlight, type Flight } from '../search/flight';
import { passagesOf, scrolledPassagesOf } from '../search/passages';
import { attempt } from '../search/search';
import { FlightPlan } from './flight-plan';
import { flightIntoTheUnknown, FRAMES_PAST_SIGHT } from './partial-map';
import { SCROLL_DRIFT, type Scrolling } from './scrolling';

/** Options of `createPilot`. */
export interface PilotOptions {
  /** As in `solve`. */
  readonly objective?: 'any' | 'safest' | undefined;
  /** How long one call may search. When that runs out, the pilot follows the best flight found so far. */
  readonly timeLimitMs?: number | undefined;
  /** Whether `pipes` holds only what is visible, perhaps nothing. The pilot then keeps its chances open for more. */
  readonly partialMap?: boolean | undefined;
}

/** How far a pilot that has no time left still looks, and how hard. */
const STOPGAP_FRAMES = 256;
const STOPGAP_PATIENCE = 5_000;

/** A flight, and how many of its frames to follow before planning again. */
interface Leg {
  readonly course: Course;
  readonly flight: Flight;
  readonly frames: number;
}

export function makePlan(level: Level, options: PilotOptions, scrolling: Scrolling): FlightPlan {
  const budget = new Budget({ timeLimitMs: options.timeLimitMs });
  const planFor = ({ course, flight, frames }: Leg): FlightPlan =>
    new FlightPlan(level, course, flight, frames, scrolling);
  // Where the game's rounding is unknown, a flight through slightly wider pipes is right however it falls.
  if (scrolling === 'other') {
    const leg = fly(buildCourse(withWiderPipes(level)), options, budget);
    if (leg.flight.survived === leg.course.frames) return planFor(leg);
  }
  const passages = scrolling === 'subtracting' ? scrolledPassagesOf(level) : passagesOf(level);
  return planFor(fly(buildCourse(level, 1, passages), options, budget));
}

function withWiderPipes(level: Level): Level {
  const pipes = level.pipes.map((pipe) => ({ ...pipe, position: pipe.position - SCROLL_DRIFT }));
  return { ...level, pipes, pipeWidth: level.pipeWidth + 2 * SCROLL_DRIFT };
}

/** The best flight that the budget allows. */
function fly(visible: Course, options: PilotOptions, budget: Budget): Leg {
  const course = options.partialMap ? { ...visible, frames: visible.frames + FRAMES_PAST_SIGHT } : visible;
  const trusted = options.partialMap ? course.frames - FRAMES_PAST_SIGHT / 2 : course.frames;
  let flight = emptyFlight();
  const wish = {
    tolerance: options.objective === 'safest' ? MARGIN_TOLERANCE : undefined,
    onBetter: (better: Flight) => (flight = better),
  };
  try {
    flight = (options.partialMap ? flightIntoTheUnknown : bestFlight)(course, wish, budget);
  } catch (error) {
    if (!(error instanceof CosmoError)) throw error;
    if (flight.survived < course.frames) return stopgap(course, flight);
  }
  return { course, flight, frames: Math.min(trusted, flight.survived + 1) };
}

/** For a search that ran out of time or memory: a flight for the near future, to be replaced halfway. */
function stopgap(course: Course, unfinished: Flight): Leg {
  const near = { ...course, frames: Math.min(course.frames, STOPGAP_FRAMES) };
  const quick = attempt(buildCorridor(near, 0), new Budget(), STOPGAP_PATIENCE);
  const flight = quick.survived > unfinished.survived ? quick : unfinished;
  return { course, flight, frames: flight.survived === course.frames ? course.frames : (flight.survived >> 1) + 1 };
}
