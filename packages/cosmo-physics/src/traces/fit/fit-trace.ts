import { check, onlyFields, optional, withoutNulls } from '@games/internal';
import { CosmoError } from '../../error';
import { rulesSchema } from '../../input/schemas';
import type { Cosmo, Rules } from '../../types';
import { readTrace } from '../read-trace';
import { boundsOf } from './bounds';
import { causeOfMisfit, refuseMislogged, refuseUnfittable } from './faults';
import { type Samples, samplesOf } from './samples';
import { type Sketch, sketchesOf } from './sketch';
import { mayBeOffBy, smoothMotions } from './smooth-motions';
import { asGoodAs, driftOf, firstAsGoodAsAny, type Guess, type MotionGuess, type Trial, tryGuess } from './trial';
import { wholeMotions } from './whole-motions';

/** The vertical motion of a recorded game, per frame. */
export interface Fit {
  /** The start, with `gravity` and `bouncePower`, or under a motion table with its `phase`. */
  readonly cosmo: Pick<Cosmo, 'y' | 'velocity'> & Partial<Pick<Cosmo, 'gravity' | 'bouncePower' | 'phase'>>;
  readonly rules: Partial<Rules>;
  /** The y at which Cosmo rested on a floor and took off again, if it did. The level's floor must stop it there. */
  readonly restsAt?: number;
  /** The greatest distance from the recording when the fit is flown. */
  readonly error: number;
  /** Whether rounding accounts for the error. If not, this is not the game's motion, and the first note says why. */
  readonly isClose: boolean;
  /** Sentences on what the recording did not show, and on what is wrong with it. */
  readonly notes: readonly string[];
}

/** Options of `fitTrace`. */
export interface FitOptions {
  /** The rules as far as they are known. The fit keeps those that the recording does not contradict. */
  readonly rules?: Partial<Rules> | undefined;
}

const optionsSchema = onlyFields({ rules: optional(rulesSchema) });
const FITTED_RULES = ['bounce', 'maxFallSpeed', 'motion', 'ceiling', 'ceilingY', 'noBounceAbove'];
/** A start and a later row may each be off by their rounding, and the constants by a little. */
const CLOSE_GRAINS = 1.5;
/** What float32 may gather over the longest recording, as a share of its heights. */
const CLOSE_DRIFT = 1e-4;
/** However coarse the log, a fit that is off by this share of the flight's range is not close. */
const FAR = 1 / 20;
/** Gravity that is off by this share moves the end of a hop by about a pixel. */
const LOOSE_GRAVITY = 0.01;

/**
 * Finds a game's vertical motion from a recorded run, of which it reads only `y` and `bounce`. Of the constants that
 * fit, it takes the roundest. Throws for a run that is too short, has no tap, or whose y points up.
 *
 * @example
 * ```ts
 * import { fitTrace } from '@games/cosmo-physics';
 *
 * const heights = [100, 101, 103, 106, 98, 91, 85, 80, 76, 73, 71, 70, 70, 71, 73, 76];
 * const { cosmo, error } = fitTrace(heights.map((y, frame) => ({ y, bounce: frame === 3 })));
 * console.log(cosmo.gravity, cosmo.bouncePower, error); // 1 -9 0
 * ```
 */
export function fitTrace(trace: unknown, options: FitOptions = {}): Fit {
  check(CosmoError, optionsSchema, options, 'invalid-option');
  const known = options.rules && (withoutNulls(options.rules) as Partial<Rules>);
  const { rows } = readTrace(trace);
  refuseUnfittable(rows);
  const samples = samplesOf(rows);
  const sketches = sketchesOf(samples);
  const found = bestTrial(samples, sketches, known);
  const { grain, size, top, bottom } = samples;
  // A table in whole pixels leaves nothing to round.
  const rounding = found.motion.rules.motion ? 0 : Math.max(CLOSE_GRAINS * grain, CLOSE_DRIFT * size);
  const isClose = found.error <= Math.min(rounding, FAR * (bottom - top));
  if (!isClose) refuseMislogged(samples);

  const { motion, bounds, y, error } = known ? keeping(known, found, samples) : found;
  const others = withoutNulls({ ...known, ...Object.fromEntries(FITTED_RULES.map((rule) => [rule, null])) });
  const { restsAt } = bounds;
  return {
    cosmo: { y, ...motion.cosmo },
    rules: { ...motion.rules, ...bounds.rules, ...others, ...(restsAt !== undefined && { floor: 'stop' }) },
    ...(restsAt !== undefined && { restsAt }),
    error,
    isClose,
    notes: isClose ? notesOn(found, samples, sketches[0]!) : [causeOfMisfit(samples, sketches[0]!)],
  };
}

/** The plainest guess that fits: gravity before a table, then the fewest digits, then the bounce that is `known`. */
function bestTrial(samples: Samples, sketches: readonly Sketch[], known: Partial<Rules> | undefined): Trial {
  const guessesOf = (motions: Iterable<MotionGuess>, sketch: Sketch): Guess[] => {
    const allBounds = boundsOf(samples, sketch);
    return [...motions].flatMap((motion) =>
      [...new Set(motion.starts)].flatMap((y) => allBounds.map((bounds) => ({ motion, bounds, y }))),
    );
  };
  const rank = ({ rules }: MotionGuess): number =>
    rules.bounce === known?.bounce ? 0 : rules.bounce === 'instant' ? 2 : 1;
  const smooth = sketches.flatMap((sketch) => guessesOf(smoothMotions(samples, sketch), sketch));
  smooth.sort(({ motion: a }, { motion: b }) => a.digits - b.digits || rank(a) - rank(b));
  let best = firstAsGoodAsAny(samples, smooth);
  for (const sketch of best.spread > driftOf(samples, 0) ? sketches : []) {
    for (const table of wholeMotions(samples, sketch)) {
      const trial = firstAsGoodAsAny(samples, guessesOf([table], sketch));
      if (trial.spread === 0) return trial;
      if (trial.spread < best.spread && best.spread > CLOSE_GRAINS) best = trial;
    }
  }
  return best;
}

/** The trial with each known rule in place of its own, where that flies as well. */
function keeping(known: Partial<Rules>, found: Trial, samples: Samples): Trial {
  const { ceiling = 'stop', ceilingY, noBounceAbove, maxFallSpeed } = known;
  const withBounds = (guess: Guess, rules: object): Guess => ({
    ...guess,
    bounds: { ...guess.bounds, rules: withoutNulls({ ...guess.bounds.rules, ...rules }) },
  });
  const changes = [
    (guess: Guess): Guess => withBounds(guess, { ceiling, ceilingY }),
    (guess: Guess): Guess => (noBounceAbove === undefined ? guess : withBounds(guess, { noBounceAbove })),
    ({ motion, ...guess }: Guess): Guess => ({
      ...guess,
      motion: maxFallSpeed && !motion.rules.motion ? { ...motion, rules: { ...motion.rules, maxFallSpeed } } : motion,
    }),
  ];
  const mostSpread = asGoodAs(samples, found.spread);
  return changes.reduce((trial, change) => tryGuess(samples, change(trial), mostSpread) ?? trial, found);
}

function notesOn(found: Trial, samples: Samples, sketch: Sketch): string[] {
  const { motion, bounds, spread } = found;
  const { ceiling, noBounceAbove } = bounds.rules;
  const brief = (value: number): number => Number(value.toPrecision(4));
  const isCapped = motion.isCapped ?? motion.rules.maxFallSpeed !== undefined;
  const sliding = { ...found, bounds: { ...bounds, rules: { ...bounds.rules, ceiling: 'slide' } } } as const;
  const notes = {
    [`the recording shows no ceiling up to y = ${brief(samples.top)}`]: ceiling === 'open',
    'the recording does not show whether the ceiling stops a climb or lets it slide':
      ceiling === 'stop' && tryGuess(samples, sliding, asGoodAs(samples, spread)),
    [`the recording shows no cap on the fall up to ${brief(sketch.fastest)} a frame`]: !isCapped,
    'rules.noBounceAbove lies between two taps: check it against the game': noBounceAbove !== undefined,
    'the game rounds y in each frame, so its motion is a table': motion.rules.motion,
    'the recording is too short to settle gravity within 1%: record for longer, or with more digits':
      !motion.rules.motion && mayBeOffBy(LOOSE_GRAVITY, samples, sketch, isCapped),
  };
  return Object.keys(notes).filter((note) => notes[note]);
}
