import type { Rules } from '../../types';
import { boundsOf } from './bounds';
import type { Samples } from './samples';
import type { Sketch } from './sketch';
import { smoothMotions } from './smooth-motions';
import { tableGuesses } from './tables';
import { driftOf, firstAsGoodAsAny, type Guess, type MotionGuess, roundingOf, type Trial, tryGuess } from './trial';

/** Whether rounding accounts for a trial's error. A table in whole pixels leaves nothing to round. */
export function isClose({ motion, error, holdsBelowTop = false }: Trial, samples: Samples): boolean {
  return holdsBelowTop || error <= (motion.table?.isRounded ? 0 : roundingOf(samples));
}

/** The plainest guess that fits: gravity before a table, then the fewest digits, then the bounce that is `known`. */
export function bestTrial(samples: Samples, sketches: readonly Sketch[], known: Rules['bounce'] | undefined): Trial {
  const rank = ({ rules }: MotionGuess): number => (rules.bounce === known ? 0 : rules.bounce === 'instant' ? 2 : 1);
  const byPlainness = (a: MotionGuess, b: MotionGuess): number => a.digits - b.digits || rank(a) - rank(b);
  const allBounds = sketches.map((sketch) => boundsOf(samples, sketch));
  const guesses = sketches.flatMap((sketch, index) =>
    smoothMotions(samples, sketch).flatMap((motion) =>
      [...new Set(motion.starts)].flatMap((y) => allBounds[index]!.map((bounds): Guess => ({ motion, bounds, y }))),
    ),
  );
  const smooth = firstAsGoodAsAny(
    samples,
    guesses.sort((a, b) => byPlainness(a.motion, b.motion)),
  );
  const isExact = ({ spread }: Trial): boolean => spread <= driftOf(samples, 0);
  if (isExact(smooth)) return smooth;

  const tables: Trial[] = [];
  for (const guess of tableGuesses(samples, allBounds[0]!, isClose(smooth, samples))) {
    tables.push(tryGuess(samples, guess, Infinity) ?? smooth);
    if (isExact(tables.at(-1)!)) return tables.at(-1)!;
  }
  const close = [smooth, ...tables].find((trial) => isClose(trial, samples));
  // A table is made to hold wherever y is above 0.
  const [whole] = tables
    .filter(({ motion }) => samples.top <= 0 && motion.table?.isRounded)
    .sort((a, b) => a.motion.digits - b.motion.digits || a.spread - b.spread);
  return close ?? (whole ? { ...whole, holdsBelowTop: true } : smooth);
}
