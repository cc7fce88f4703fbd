import { describeFailure } from '../planner/searching';
import { isWrongUnits } from './design';
import { inPageTerms } from './page-terms';

/** Why a search about a game failed. The page's warning names the constants whose unit is wrong. */
export function describeGameFailure(error: unknown): string {
  return isWrongUnits(error) ? 'a constant seems to be in the wrong unit.' : inPageTerms(describeFailure(error));
}
