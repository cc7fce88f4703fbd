import { check, onlyFields, optional, withoutNulls } from '@games/internal';
import { CosmoError } from '../../error';
import { rulesSchema, UNSURE } from '../../input/schemas';
import type { Cosmo, Rules, Unsure } from '../../types';
import { readTrace } from '../read-trace';
import { bestTrial, isClose } from './best-trial';
import { causeOfMisfit, refuseUnfittable } from './faults';
import { type Samples, samplesOf } from './samples';
import { type Sketch, sketchesOf } from './sketch';
import { mayBeOffBy } from './smooth-motions';
import { asGoodAs, type Guess, type Trial, tryGuess } from './trial';

/** The vertical motion of a recorded game, per frame. */
export interface Fit {
  /** The start, with `gravity` and `bouncePower`, or under a motion table with its `phase`. */
  readonly cosmo: Pick<Cosmo, 'y' | 'velocity'> & Partial<Pick<Cosmo, 'gravity' | 'bouncePower' | 'phase'>>;
  /** The rules of motion, and those of the known rules that stay. */
  readonly rules: Partial<Rules>;
  /** The rules that neither the recording nor the known rules settle, for `rules.unsure`. */
  readonly unsure: readonly Unsure[];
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
const FITTED_RULES = ['bounce', 'maxFallSpeed', 'motion', 'ceiling', 'ceilingY', 'noBounceAbove', 'unsure'];
/** Gravity that is off by this share moves the end of a hop by about a pixel. */
const LOOSE_GRAVITY = 0.01;

/**
 * Finds a game's vertical motion from a recorded run, of which it reads only `y` and `bounce`. Of the constants that
 * fit, it takes the roundest. Throws for a run that is too short or has no tap.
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
  const found = bestTrial(samples, sketches, known?.bounce);
  const fits = isClose(found, samples);
  const kept = known ? keeping(known, found, samples) : found;
  const { motion, bounds, y, error } = kept;
  const others = withoutNulls({ ...known, ...Object.fromEntries(FITTED_RULES.map((rule) => [rule, null])) });
  const { restsAt } = bounds;
  return {
    cosmo: { y, ...motion.cosmo },
    rules: { ...motion.rules, ...bounds.rules, ...others, ...(restsAt !== undefined && { floor: 'stop' }) },
    unsure: unsureOf(known ?? {}, kept, samples),
    ...(restsAt !== undefined && { restsAt }),
    error,
    isClose: fits,
    notes: fits ? notesOn(found, samples, sketches[0]!) : [causeOfMisfit(rows, samples, sketches[0]!)],
  };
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

/** Whether another kind of ceiling, at the same height, would fly as well. */
function fliesAsWell(trial: Trial, ceiling: Rules['ceiling'], samples: Samples): boolean {
  const bounds = { ...trial.bounds, rules: { ...trial.bounds.rules, ceiling } };
  return (
    ceiling !== trial.bounds.rules.ceiling && !!tryGuess(samples, { ...trial, bounds }, asGoodAs(samples, trial.spread))
  );
}

function unsureOf(known: Partial<Rules>, trial: Trial, samples: Samples): Unsure[] {
  const isOpen = (name: Unsure): boolean => known.unsure?.includes(name) || (name !== 'shape' && !(name in known));
  const isUnshown = (['open', 'stop', 'slide', 'fatal'] as const).some((ceiling) =>
    fliesAsWell(trial, ceiling, samples),
  );
  // A table that fails at the top is true of every flight that stays below it, and "safe" then asks for such flights.
  const isCeilingUnsure =
    trial.holdsBelowTop || (isUnshown && (isOpen('ceiling') || known.ceiling !== trial.bounds.rules.ceiling));
  return UNSURE.filter((name) => (name === 'ceiling' ? isCeilingUnsure : isOpen(name)));
}

function notesOn(found: Trial, samples: Samples, sketch: Sketch): string[] {
  const { motion, bounds, holdsBelowTop } = found;
  const { ceiling, noBounceAbove } = bounds.rules;
  const brief = (value: number): number => Number(value.toPrecision(4));
  const isCapped = motion.table?.isCapped ?? motion.rules.maxFallSpeed !== undefined;
  const notes = {
    [`the recording shows no ceiling up to y = ${brief(samples.top)}`]: ceiling === 'open',
    'the recording does not show whether the ceiling stops a climb or lets it slide':
      ceiling === 'stop' && fliesAsWell(found, 'slide', samples),
    [`the recording shows no cap on the fall up to ${brief(samples.moves.reduce((a, b) => Math.max(a, b)))} a frame`]:
      !isCapped,
    'a tap in the first row hides the velocity at the start': samples.taps[0] && sketch.lag === 0,
    'rules.noBounceAbove lies between two taps: check it against the game': noBounceAbove !== undefined,
    'the game rounds y in each frame, so its motion is a table': motion.table?.isRounded,
    'gravity and a bounce do not say how it moves, so its motion is a table': motion.table?.isRounded === false,
    'above y = 0 the game rounds the other way, which no table holds: the fit is exact only below that': holdsBelowTop,
    'the recording is too short to settle gravity within 1%: record for longer, or with more digits':
      !motion.table && mayBeOffBy(LOOSE_GRAVITY, samples, sketch, isCapped),
  };
  return Object.keys(notes).filter((note) => notes[note]);
}
