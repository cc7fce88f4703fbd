import { CosmoError } from '@games/cosmo-physics';
import { readText } from '@games/internal';
import { MAX_SCORES } from './calibrate';

const CODE = 'invalid-scores';
/** A sheet may give a whole number decimals, and leaves separators for its empty columns. */
const SCORE = /^[\s,;"]*(\d+)(\.0+|,0+(?=\s*[";\t]))?[\s,;"]*$/;
/** A cell whose number has gone wrong is no heading. */
const LOST = /^\W*(#\S+|nan|n\/a|inf|\d+(\.\d+)?e\S+)\W*$/i;
const BLANK = /^[\s,;"]*$/;

/** The scores in text that has one a line, as a sheet's column does. Lines of words before the first are its heading. */
export function readScores(input: unknown): number[] {
  const scores: number[] = [];
  let number = 0;
  for (const [line] of (readText(CosmoError, input, CODE) as string).matchAll(/^.*(\r\n?|\n|$)/gm)) {
    number++;
    const score = SCORE.exec(line)?.[1];
    const isHeading =
      scores.length === 0 &&
      !LOST.test(line) &&
      /\p{L}/u.test(line) &&
      !/(^|[\s,;])\d+[\s,;]*$|^\s*\d+[,;\t]/.test(line);
    if (score === undefined && !BLANK.test(line) && !isHeading) {
      throw CosmoError.forValue(
        CODE,
        `line ${number}`,
        'one score, a whole number of pipes: save only that column',
        line.trim(),
      );
    }
    if (score !== undefined && scores.push(Number(score)) > MAX_SCORES) {
      throw new CosmoError('limit-exceeded', '', `at most ${MAX_SCORES} scores`, 'more');
    }
  }
  if (scores.length === 0) throw new CosmoError(CODE, '', 'a score on each line', 'none');
  return scores;
}
