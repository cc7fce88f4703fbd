import { type LevelInput, parseLevel } from '@games/cosmo-physics';
import { checkOptions, limitRules } from './options';
import { bestPipeMargin, MARGIN_TOLERANCE } from './search/best-flights';
import { Budget, type SearchLimits } from './search/budget';
import { buildCorridor } from './search/corridor';
import { buildCourse } from './search/course';
import { emptyFlight } from './search/flight';
import { search } from './search/search';

/** Added so that the opened level passes however its new edges round, and where touching is fatal. */
const ROUNDING_ROOM = 0.00001;

/**
 * The pixels by which opening every gap, on each side, makes a level passable: enough, and within 0.001 px of the least.
 * 0 if it is passable already; null if no opening helps.
 */
export function shortfall(level: LevelInput, limits: SearchLimits = {}): number | null {
  checkOptions(limits, limitRules);
  const budget = new Budget(limits);
  const course = buildCourse(parseLevel(level));
  budget.begin('shortfall', course.frames);
  if (search(buildCorridor(course, 0), budget, emptyFlight()) === null) return 0;
  const margin = bestPipeMargin(course, 0, MARGIN_TOLERANCE, budget);
  return margin === null ? null : Math.max(0, -margin) + ROUNDING_ROOM;
}
