import type { Rules } from '../../types';
import { boundsOf } from './bounds';
import type { Samples } from './samples';
import type { Sketch } from './sketch';
import { smoothMotions } from './smooth-motions';
import { movingFirst } from './tables';
import { driftOf, firstAsGoodAsAny, type Guess, type MotionGuess, roundingOf, type Trial } from './trial';
import { wholeMotions } from './whole-motions';

/** Whether rounding accounts for a trial's error. A table in whole pixels leaves nothing to round. */
export function isClose({ motion, error }: Trial, samples: Samples): boolean {
  return error <= (motion.quirky?.round ? 0 : roundingOf(samples));
}

/** The plainest guess that fits: gravity before a table, then the fewest digits, then the bounce that is `known`. */
export function bestTrial(samples: Samples, sketches: readonly Sketch[], known: Rules['bounce'] | undefined): Trial {
  const rank = ({ rules }: MotionGuess): number => (rules.bounce === known ? 0 : rules.bounce === 'instant' ? 2 : 1);
  const byPlainness = (a: MotionGuess, b: MotionGuess): number => a.digits - b.digits || rank(a) - rank(b);
  const families = sketches.map((sketch) => {
    const allBounds = boundsOf(samples, sketch);
    const guessesOf = (motion: MotionGuess): Guess[] =>
      [...new Set(motion.starts)].flatMap((y) => allBounds.map((bounds) => ({ motion, bounds, y })));
    return { sketch, guessesOf, smooth: smoothMotions(samples, sketch).sort(byPlainness) };
  });
  const guesses = families.flatMap(({ smooth, guessesOf }) => smooth.flatMap(guessesOf));
  guesses.sort((a, b) => byPlainness(a.motion, b.motion));
  let best = firstAsGoodAsAny(samples, guesses);
  if (best.spread <= driftOf(samples, 0)) return best;

  const isNeeded = !isClose(best, samples);
  for (const { sketch, guessesOf, smooth } of families) {
    for (const tables of [wholeMotions(samples, sketch), movingFirst(isNeeded ? smooth : [], samples)]) {
      for (const table of tables) {
        const trial = firstAsGoodAsAny(samples, guessesOf(table));
        if (isClose(trial, samples)) return trial;
        // Constants that are nearly right say more than a table that is.
        if (isNeeded && table.quirky?.round && trial.spread < best.spread) best = trial;
      }
    }
  }
  return best;
}
