import { CosmoError, type LevelInput, type State } from '@games/cosmo-physics';
import { Budget, type SearchLimits } from '../../input/budget';
import { keepingBest } from '../../input/faults';
import { readLevel } from '../../input/read';
import { anObject, anObjective, checkOptions, type FlightLimits, flightRules, limitRules } from '../../input/options';
import { measureFlight, skyClearance, type TightSpot } from '../../model/flight/clearance';
import { buildCorridor } from '../../model/corridor';
import { compile, type Course } from '../../model/course';
import { emptyFlight, type Flight } from '../../model/flight/flight';
import { findBlockage } from '../blocks/blockage';
import { fewestFlight } from './fewest';
import { limitOf, safestFlight } from './safest';
import { checkState, startingFrom } from './start';

/** Options of `solve`. */
export interface SolveOptions extends SearchLimits, FlightLimits {
  /**
   * `any` (the default) takes the first flight found; `safest` one whose margin is within 0.001 px of the best; `fewest`
   * one with the fewest bounces.
   */
  readonly objective?: 'any' | 'safest' | 'fewest' | undefined;
  /** The state to start in. Frames in the result go on from its `frameNumber`. */
  readonly from?: (Omit<State, 'status'> & Partial<State>) | undefined;
}

/** A level can be passed, and this is how. */
export interface Passable {
  readonly passable: true;
  /** The frames in which to ask for a bounce, in order. */
  readonly bounces: readonly number[];
  /** The least vertical distance between this flight and anything fatal. Infinity if nothing is. */
  readonly margin: number;
  /** Where this flight has that margin, which may be at an easy pipe. */
  readonly tightest: TightSpot;
  /** On a safest solution: the index of the pipe that blocks any greater margin, or null for the floor or the ceiling. */
  readonly limitedBy?: number | null;
}

/** No flight passes a level. */
export interface Impassable {
  readonly passable: false;
  /** The first frame that no sequence of bounces survives. */
  readonly blockedFrame: number;
  /** The index in `level.pipes` of the pipe in the way; null if the floor or the ceiling is. */
  readonly pipeIndex: number | null;
}

/** What `solve` returns. */
export type Solution = Passable | Impassable;

/** The error of a `solve` that ran out of time or memory. */
export interface UnfinishedSolve extends CosmoError {
  /** The best flight so far, if the level had been found passable. */
  readonly best?: Passable;
}

const RULES = { objective: anObjective, ...flightRules, from: anObject, ...limitRules };

/**
 * Finds a flight through a level, or the frame that blocks every flight. Exact both ways. A `from` without a `status` is
 * flying.
 *
 * @example
 * ```ts
 * import { generateLevel, solve } from '@games/cosmo-planner';
 *
 * const level = generateLevel({ seed: 7, pipes: 5, margin: 3 });
 * console.log(solve(level, { minMargin: 3 }).passable); // true
 * console.log(solve(level, { minMargin: 4 }).passable); // false
 * ```
 */
export function solve(level: LevelInput, options: SolveOptions = {}): Solution {
  const checked = checkOptions(options, RULES);
  const budget = new Budget(checked);
  const { objective = 'any', minMargin = 0, minBounceInterval: interval = 1 } = checked;
  const from = checked.from && checkState(checked.from, 'invalid-option', 'from');
  const start = from ? startingFrom(readLevel(level), from, 'invalid-option', 'from') : readLevel(level);
  const firstFrame = from?.frameNumber ?? 0;
  const course = compile(start, { pace: { interval, firstBounce: 0 }, firstFrame, budget });
  if (from && from.status !== 'flying') return outcomeOf(course, from);

  budget.begin('flight', course.frames);
  const corridor = buildCorridor(course, minMargin);
  const flight = emptyFlight();
  const blockage = findBlockage(corridor, minMargin, flight, budget, objective === 'safest');
  if (blockage) return { passable: false, blockedFrame: firstFrame + blockage.frame, pipeIndex: blockage.pipeIndex };
  if (objective === 'any') return describeFlight(course, flight, firstFrame);

  let best = flight;
  const improve = (): Passable => {
    if (objective === 'fewest') return describeFlight(course, fewestFlight(corridor, budget), firstFrame);
    const { refusal } = safestFlight(course, flight, budget, (better) => (best = better));
    return { ...describeFlight(course, best, firstFrame), limitedBy: limitOf(course, best, refusal, budget) };
  };
  return keepingBest(improve, () => describeFlight(course, best, firstFrame));
}

function describeFlight(course: Course, flight: Flight, firstFrame: number): Passable {
  const { margin, tightest } = measureFlight(course, flight);
  const bounces = flight.frames.map((launch) => firstFrame + launch - course.motion.lag);
  return { passable: true, bounces, margin, tightest: { ...tightest, frame: firstFrame + tightest.frame } };
}

/** A run that has ended is judged by the frame in which it did. */
function outcomeOf(course: Course, { frameNumber, y, status, crash }: State): Solution {
  const frame = frameNumber - 1;
  if (status === 'crashed') return { passable: false, blockedFrame: frame, pipeIndex: crash?.pipeIndex ?? null };
  return { passable: true, bounces: [], ...skyClearance(course, y, frame) };
}
