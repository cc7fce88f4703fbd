// Guesses are judged by flying the whole recording in the physics itself.
import { playFrame } from '../../play/frame';
import { restingPhase } from '../../play/motion';
import { type World, worldOf } from '../../play/world';
import type { Cosmo, Rules, State } from '../../types';
import type { Samples } from './samples';

/** How y may move in free flight. */
export interface MotionGuess {
  readonly cosmo: Pick<Cosmo, 'velocity'> & Partial<Pick<Cosmo, 'gravity' | 'bouncePower' | 'phase'>>;
  readonly rules: Partial<Pick<Rules, 'bounce' | 'maxFallSpeed' | 'motion'>>;
  /** Where it may start, the likeliest first. */
  readonly starts: readonly number[];
  /** How many digits it takes to type its constants. */
  readonly digits: number;
  /** Of a table: whether it keeps whole pixels, and whether its fall ends in a speed that the recording showed. */
  readonly table?: { readonly isRounded: boolean; readonly isCapped: boolean };
}

/** What may end free flight. */
export interface Bounds {
  readonly rules: Pick<Rules, 'ceiling' | 'ceilingY' | 'noBounceAbove'>;
  /** The y at which a floor stops Cosmo. */
  readonly restsAt?: number | undefined;
}

export interface Guess {
  readonly motion: MotionGuess;
  readonly bounds: Bounds;
  readonly y: number;
}

export interface Trial extends Guess {
  /** The greatest distance from the recording. */
  readonly error: number;
  /** The greatest distance above it plus the greatest below. A true guess keeps within a grain, however the log rounds. */
  readonly spread: number;
  /** Whether it strays only after y has reached 0, above which a game that cuts y toward zero rounds the other way. */
  readonly holdsBelowTop?: boolean;
}

/** A point among no obstacles. Its pipe is never reached, since it is flown without a speed. */
const SKY = worldOf({
  cosmo: { x: 0, y: 0, velocity: 0, gravity: 1, bouncePower: -1, width: 0, height: 0 },
  pipes: [{ position: 1, topHeight: 0, gap: 0 }],
  pipeSpeed: 1,
  pipeWidth: 1,
  canvasHeight: 1,
  groundHeight: 0,
});

/** Undefined as soon as the spread exceeds `mostSpread`. */
export function tryGuess({ heights, taps }: Samples, guess: Guess, mostSpread: number): Trial | undefined {
  const { cosmo, rules } = guess.motion;
  const { ceiling, ceilingY = 0, noBounceAbove = -Infinity } = guess.bounds.rules;
  // Each field is set, since worlds of one shape are flown several times as fast.
  const world: World = {
    ...SKY,
    gravity: cosmo.gravity ?? 0,
    bouncePower: cosmo.bouncePower ?? 0,
    bounce: rules.bounce ?? 'delayed',
    maxFallSpeed: rules.maxFallSpeed ?? Infinity,
    motion: rules.motion,
    ceiling,
    ceilingY,
    noBounceAbove,
    restingPhase: rules.motion ? restingPhase(rules.motion) : -1,
    pipeSpeed: 0,
    floor: 'stop',
    floorY: guess.bounds.restsAt ?? Infinity,
  };
  let state: State = {
    frameNumber: 0,
    x: 0,
    y: guess.y,
    velocity: cosmo.velocity,
    phase: cosmo.phase,
    status: 'flying',
  };
  let [above, below] = [0, 0];
  for (let row = 0; row < heights.length; row++) {
    above = Math.max(above, heights[row]! - state.y);
    below = Math.max(below, state.y - heights[row]!);
    if (!(above + below <= mostSpread) || (state.status === 'crashed' && row + 1 < heights.length)) return undefined;
    state = playFrame(world, state, taps[row]!);
  }
  return { ...guess, error: Math.max(above, below), spread: above + below };
}

/** What doubles and float32 gather over a flight, as shares of its heights. */
const [DOUBLE_DRIFT, FLOAT_DRIFT] = [1e-11, 2e-5];
/** Constants that are not the game's can hide all but about this part of the drift of float32. */
const UNHIDDEN_DRIFT = 1 / 30;

/** How far the game's own constants may stray by rounding in its arithmetic, if the best ones stray by `best`. */
export function driftOf({ size }: Samples, best: number): number {
  return Math.max(DOUBLE_DRIFT * size, Math.min(best / UNHIDDEN_DRIFT, FLOAT_DRIFT * size));
}

/** A start and a later row may each be off by their rounding, and the constants by a little. */
const CLOSE_GRAINS = 1.5;
/** What float32 may gather over the longest recording, as a share of its heights. */
const CLOSE_DRIFT = 1e-4;
/** However coarse the log, a fit that is off by this share of the flight's range is not close. */
const FAR = 1 / 20;

/** The greatest error that rounding, in the game or in its log, accounts for. */
export function roundingOf({ grain, size, top, bottom }: Samples): number {
  // A y that is measured from far away excuses no more drift.
  const drift = CLOSE_DRIFT * Math.min(size, (bottom - top) / FAR);
  return Math.min(Math.max(CLOSE_GRAINS * grain, drift), FAR * (bottom - top));
}

/** A tenth more is no worse, where no guess is right. */
const NEARLY = 1.1;

/** The spread that counts as no worse than the `best`. */
export function asGoodAs(samples: Samples, best: number): number {
  return Math.max(NEARLY * best, Math.min(2 * best, samples.grain), driftOf(samples, best));
}

/** The spread that would make one of `spread` count as worse. */
function plainlyBetterThan({ size, grain }: Samples, spread: number): number {
  return spread <= FLOAT_DRIFT * size ? spread * UNHIDDEN_DRIFT : spread / (spread <= grain ? 2 : NEARLY);
}

/** The first guess that flies as well as any. Most fail their bound within a few rows, which makes this quick. */
export function firstAsGoodAsAny(samples: Samples, guesses: readonly Guess[]): Trial {
  let best = tryGuess(samples, guesses[0]!, Infinity)!;
  for (const guess of guesses.slice(1)) {
    if (best.spread > driftOf(samples, 0))
      best = tryGuess(samples, guess, plainlyBetterThan(samples, best.spread)) ?? best;
  }
  for (const guess of guesses) {
    const trial = tryGuess(samples, guess, asGoodAs(samples, best.spread));
    if (trial) return trial;
  }
  return best;
}
