import { CosmoError, type Level, type LevelInput, parseLevel, type State } from '@games/cosmo-physics';
import { anObject, checkOptions, limitRules, objective, pixels, wholeNumber } from './options';
import { bestFlight, MARGIN_TOLERANCE } from './search/best-flights';
import { Budget, type SearchLimits } from './search/budget';
import { buildCorridor } from './search/corridor';
import { buildCourse, type Course, stretchAt } from './search/course';
import { type Flight, heightsAlong, refly } from './search/flight';
import { measureFlight, measureSky, type TightSpot } from './search/margin';
import { search } from './search/search';

/** Options of `solve`. */
export interface SolveOptions extends SearchLimits {
  /** `any` (the default) takes the first flight found; `safest` one whose margin is within 0.001 px of the best. */
  readonly objective?: 'any' | 'safest' | undefined;
  /** Only flights that keep this many pixels from everything fatal count. */
  readonly minMargin?: number | undefined;
  /** Only flights whose bounces are at least this many frames apart count. */
  readonly minBounceInterval?: number | undefined;
  /** The state to start in. Frames in the result go on from its `frameNumber`. */
  readonly from?: State | undefined;
}

/** A level can be passed, and this is how. */
export interface Passable {
  readonly passable: true;
  /** The frames in which to ask for a bounce, in order. */
  readonly bounces: readonly number[];
  /** The least vertical distance between this flight and anything fatal. */
  readonly margin: number;
  readonly tightest: TightSpot;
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

const RULES = { objective, minMargin: pixels, minBounceInterval: wholeNumber(0), from: anObject, ...limitRules };

/** Finds a flight through a level, or the frame that blocks every flight. Exact both ways. */
export function solve(level: LevelInput, options: SolveOptions = {}): Solution {
  checkOptions(options, RULES);
  const budget = new Budget(options);
  const { from, minMargin = 0, minBounceInterval = 1 } = options;
  const start = from ? startingFrom(parseLevel(level), from) : parseLevel(level);
  const course = buildCourse(start, Math.max(1, minBounceInterval));
  if (from && from.status !== 'flying') return outcomeOf(course, from);

  const firstFrame = from?.frameNumber ?? 0;
  const tolerance = options.objective === 'safest' ? MARGIN_TOLERANCE : undefined;
  const flight = bestFlight(course, { minMargin, tolerance }, budget);
  if (flight.survived < course.frames) {
    const pipeIndex = pipeInTheWay(course, flight, minMargin, budget);
    return { passable: false, blockedFrame: firstFrame + flight.survived, pipeIndex };
  }
  const { margin, tightest } = measureFlight(course, flight);
  const bounces = flight.frames.map((launch) => firstFrame + launch - course.firstLaunch);
  return { passable: true, bounces, margin, tightest: { ...tightest, frame: firstFrame + tightest.frame } };
}

function startingFrom(level: Level, { frameNumber, x, y, velocity, status }: State): Level {
  const [expected, isFrame] = wholeNumber(0);
  if (!isFrame(frameNumber)) throw CosmoError.forValue('invalid-option', 'from.frameNumber', expected, frameNumber);
  if (!['flying', 'passed', 'crashed'].includes(status)) {
    throw CosmoError.forValue('invalid-option', 'from.status', 'one of flying, passed, crashed', status);
  }
  try {
    return parseLevel({ ...level, cosmo: { ...level.cosmo, x, y, velocity } });
  } catch (error) {
    // The level itself was sound, so the fault is in the state.
    const { path, expected, found } = error as CosmoError;
    throw new CosmoError(
      'invalid-option',
      path.startsWith('cosmo.') ? path.replace('cosmo', 'from') : 'from.x',
      expected,
      found,
    );
  }
}

/** A run that has ended is judged by the frame in which it did. */
function outcomeOf(course: Course, { frameNumber, y, status, crash }: State): Solution {
  const frame = frameNumber - 1;
  if (status === 'crashed') return { passable: false, blockedFrame: frame, pipeIndex: crash?.pipeIndex ?? null };
  const { margin, tightest } = measureSky(course, Float64Array.of(y));
  return { passable: true, bounces: [], margin, tightest: { ...tightest, frame } };
}

/** The pipe that ends the longest flight. Null if the blocked frame could not be survived without pipes either. */
function pipeInTheWay(course: Course, longest: Flight, minMargin: number, budget: Budget): number | null {
  const frame = longest.survived;
  const stretch = stretchAt(course, frame);
  if (!stretch) return null;
  const earlier = course.stretches.map((other) => ({ ...other, end: Math.min(other.end, frame) }));
  const opened = { ...buildCorridor({ ...course, stretches: earlier }, minMargin), horizon: frame + 1 };
  const flight = refly(longest, opened);
  if (search(opened, budget, flight) !== null) return null;
  const y = heightsAlong(course, flight, frame + 1)[frame]!;
  // Where two pipes contradict each other, a flight that has come this far is stopped by the newer one.
  return y - stretch.top < stretch.bottom - (y + course.height) ? stretch.topPipe : stretch.bottomPipe;
}
