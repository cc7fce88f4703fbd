import { CosmoError } from '@games/cosmo-physics';
import { Budget } from '../input/budget';
import { measureFlight } from '../model/flight/clearance';
import { buildCorridor, type Corridor } from '../model/corridor';
import type { Course } from '../model/course';
import { emptyFlight, type Flight, flightBy } from '../model/flight/flight';
import { longestFlight } from '../questions/blocks/blockage';
import { fewestFlight } from '../questions/flights/fewest';
import { narrowestGap, safestFlight } from '../questions/flights/safest';
import { attempt, decide } from '../search/decide';
import type { PilotOptions } from './options';
import { carefreeFrames, keepChancesOpen } from './partial-map';

/** A flight to follow, and for how many of its frames. */
export interface Leg {
  readonly course: Course;
  readonly flight: Flight;
  readonly frames: number;
  /** Null if time ran out first. */
  readonly passable: boolean | null;
  /** The margin that the flight was planned to keep. */
  readonly margin: number;
}

/** Margins beyond what is asked for, in pixels, that the pilot takes if a short dive finds them. */
const COMFORTS = [2, 0.5];
const LEAST_COMFORT = 0.25;
/** Room to spare, in rises of a bounce: what each gap leaves beside the hitbox, and a flight's margin. */
const [ROOMY_GAP, ROOMY_MARGIN] = [1.5, 0.25];
/** How far a pilot that has no time left still looks. */
const STOPGAP_FRAMES = 256;

/** The best flight that the budget allows. */
export function planLeg(course: Course, options: PilotOptions, budget: Budget): Leg {
  let flight = emptyFlight();
  try {
    budget.begin('flight', course.frames);
    const roomy = roomyLeg(course, options, budget);
    if (roomy) return roomy;
    const leg = searchLeg(course, options, budget, (better) => (flight = better));
    flight = leg.flight;
    if (!options.partialMap || !leg.passable || options.objective === 'fewest' || course.stretches.length === 0)
      return leg;
    const frames = carefreeFrames(course);
    if (frames > 0) return { ...leg, frames };
    // Comfort would cost chances here.
    const margin =
      (options.objective ?? 'any') === 'any' && !options.tolerance
        ? Math.min(leg.margin, neededMargin(options) + LEAST_COMFORT * course.pixel)
        : leg.margin;
    return { ...leg, margin, flight: keepChancesOpen(buildCorridor(course, margin), budget) ?? flight };
  } catch (error) {
    if (!(error instanceof CosmoError)) throw error;
    return flight.survived < course.frames ? stopgap(course, flight, options) : legOf(course, flight, 0);
  }
}

/** The margin that keeps `minMargin` however y was misread, with a hair for rounding. */
export function neededMargin({ minMargin = 0, tolerance = 0 }: PilotOptions): number {
  return minMargin + tolerance * (1 + 1e-6);
}

export function legOf(course: Course, flight: Flight, margin: number): Leg {
  const passable = flight.survived >= course.frames;
  return { course, flight, frames: passable ? course.frames : flight.survived + 1, passable, margin };
}

/**
 * With room to spare among the pipes in sight, how the first are flown hardly bears on the unseen. Such a flight is good
 * until it nears the last of them, and by then more are usually in sight.
 */
function roomyLeg(course: Course, options: PilotOptions, budget: Budget): Leg | undefined {
  const { partialMap, objective = 'any', tolerance = 0 } = options;
  const { hop, rise } = course.arc;
  const frames = (course.stretches.at(-1)?.start ?? 0) - (hop >> 1);
  if (!partialMap || objective !== 'any' || frames <= 0 || 2 * narrowestGap(course) < ROOMY_GAP * rise)
    return undefined;
  const margin = Math.max(ROOMY_MARGIN * rise, neededMargin(options) + 2 * tolerance);
  const flight = attempt(buildCorridor(tolerance > 0 ? clearOfStops(course) : course, margin), budget, 'envelope');
  return flight.survived === course.frames ? { ...legOf(course, flight, margin), frames } : undefined;
}

function searchLeg(course: Course, options: PilotOptions, budget: Budget, onBetter: (flight: Flight) => void): Leg {
  const { objective = 'any', tolerance = 0 } = options;
  const needed = neededMargin(options);
  const isHolding = course.stretches.length === 0;
  const wholeFlight = (corridor: Corridor): Flight | undefined => {
    const flight = isHolding ? holdingHeight(corridor) : emptyFlight();
    return decide(corridor, budget, flight, true).passable ? flight : undefined;
  };

  // Readings that seem on course can be off by three tolerances. Whether a stop is met must not hang on that either.
  const roomy = needed + 2 * tolerance;
  const clear = tolerance > 0 && objective === 'any' && wholeFlight(buildCorridor(clearOfStops(course), roomy));
  if (clear) return legOf(course, clear, roomy);
  for (const comfort of objective === 'any' && !isHolding ? COMFORTS : []) {
    const margin = needed + comfort * course.pixel;
    const flight = attempt(buildCorridor(course, margin), budget, 'funnel');
    if (flight.survived === course.frames) return legOf(course, flight, margin);
  }
  if (isHolding || objective === 'fewest' || (objective === 'any' && needed > 0)) {
    const corridor = buildCorridor(course, needed);
    const flight = wholeFlight(corridor);
    if (flight) onBetter(flight);
    if (flight)
      return legOf(course, objective === 'fewest' && !isHolding ? fewestFlight(corridor, budget) : flight, needed);
  }

  const corridor = buildCorridor(course, 0);
  const flight = emptyFlight();
  onBetter(flight);
  const decision = decide(corridor, budget, flight, true);
  if (!decision.passable)
    return legOf(course, longestFlight(corridor, flight, decision.unreachable, budget, onBetter), 0);
  if (objective !== 'safest' && needed === 0) return legOf(course, flight, 0);
  const safest = safestFlight(course, flight, budget, onBetter).flight;
  const { margin } = measureFlight(course, safest);
  return legOf(course, safest, Number.isFinite(margin) ? Math.max(0, margin) : 0);
}

/** With no pipe ahead, hops around the middle of the sky, from where most gaps are in reach. */
function holdingHeight(corridor: Corridor): Flight {
  const { skyTop, ground, hitbox } = corridor.course;
  const level = (skyTop + ground - hitbox.bottom + corridor.course.arc.rise) / 2;
  return flightBy(corridor, (flyer) => flyer.wouldSinkTo(level));
}

/** The course on which every stop is fatal. */
function clearOfStops(course: Course): Course {
  const { fatalCeiling, stops } = course;
  return { ...course, groundIsFatal: true, fatalCeiling: Math.max(fatalCeiling, stops.ceiling, stops.noBounceAbove) };
}

/** For a search that ran out of time or memory: a flight for the near future, to be replaced halfway. */
function stopgap(course: Course, unfinished: Flight, options: PilotOptions): Leg {
  const horizon = Math.min(course.frames, STOPGAP_FRAMES);
  let flight = unfinished;
  for (const margin of [neededMargin(options) + LEAST_COMFORT * course.pixel, 0]) {
    if (flight.survived >= horizon) break;
    const quick = attempt(buildCorridor(course, margin, margin, horizon), new Budget(), 'envelope');
    if (quick.survived > flight.survived) flight = quick;
  }
  if (flight.survived === course.frames) return legOf(course, flight, 0);
  return { course, flight, frames: (flight.survived >> 1) + 1, passable: null, margin: 0 };
}
