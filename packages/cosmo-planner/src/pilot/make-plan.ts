import { CosmoError, type Level } from '@games/cosmo-physics';
import { bestFlight, MARGIN_TOLERANCE } from '../search/best-flights';
import { Budget } from '../search/budget';
import { buildCorridor } from '../search/corridor';
import { buildCourse, type Course } from '../search/course';
import { emptyFlight, type Flight } from '../search/flight';
import { attempt } from '../search/search';
import { FlightPlan, SCROLL_DRIFT } from './flight-plan';
import { courseIntoTheUnknown, flightIntoTheUnknown, FRAMES_PAST_SIGHT } from './partial-map';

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

export function makePlan(level: Level, options: PilotOptions, scrolls: boolean): FlightPlan {
  const budget = new Budget({ timeLimitMs: options.timeLimitMs });
  // Moving the pipes rounds differently from moving Cosmo, so a pipe may be met a frame sooner or left a frame later.
  if (scrolls) {
    const { course, flight, frames } = fly(withWiderPipes(level), options, budget);
    if (flight.survived === course.frames) return new FlightPlan(level, course, flight, frames, true);
  }
  const { course, flight, frames } = fly(level, options, budget);
  return new FlightPlan(level, course, flight, frames, false);
}

function withWiderPipes(level: Level): Level {
  const pipes = level.pipes.map((pipe) => ({ ...pipe, position: pipe.position - SCROLL_DRIFT }));
  return { ...level, pipes, pipeWidth: level.pipeWidth + 2 * SCROLL_DRIFT };
}

/** The best flight that the budget allows, and how many of its frames to follow before planning again. */
function fly(level: Level, options: PilotOptions, budget: Budget): { course: Course; flight: Flight; frames: number } {
  const course = options.partialMap ? courseIntoTheUnknown(level) : buildCourse(level);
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
function stopgap(course: Course, unfinished: Flight): { course: Course; flight: Flight; frames: number } {
  const near = { ...course, frames: Math.min(course.frames, STOPGAP_FRAMES) };
  const quick = attempt(buildCorridor(near, 0), new Budget(), STOPGAP_PATIENCE);
  const flight = quick.survived > unfinished.survived ? quick : unfinished;
  return { course, flight, frames: flight.survived === course.frames ? course.frames : (flight.survived >> 1) + 1 };
}
