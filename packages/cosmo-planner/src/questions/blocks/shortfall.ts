import type { LevelInput } from '@games/cosmo-physics';
import type { SearchLimits } from '../../input/budget';
import { readLevel } from '../../input/read';
import { budgetFor } from '../../input/options';
import { buildCorridor } from '../../model/corridor';
import { compile } from '../../model/course';
import { decide } from '../../search/decide';
import { bestPipeMargin, MARGIN_TOLERANCE } from '../flights/safest';

/** Added so that the opened level passes however its new edges round, and where touching is fatal. */
const ROUNDING_ROOM = 0.00001;

/**
 * The pixels by which opening every gap, on each side, makes a level passable: enough, and within 0.001 px of the least.
 * 0 if it is passable already; null if no opening helps.
 *
 * @example
 * ```ts
 * import { generateLevel, shortfall } from '@games/cosmo-planner';
 *
 * const level = generateLevel({ seed: 7, pipes: 5, margin: 3 });
 * const shut = { ...level, pipes: [{ position: 120, topHeight: 100, gap: 10 }] };
 * console.log(shortfall(shut)?.toFixed(2)); // 8.00
 * ```
 */
export function shortfall(level: LevelInput, limits: SearchLimits = {}): number | null {
  const budget = budgetFor(limits);
  const course = compile(readLevel(level), { budget });
  budget.begin('shortfall', course.frames);
  if (decide(buildCorridor(course, 0), budget).passable) return 0;
  const margin = bestPipeMargin(course, 0, MARGIN_TOLERANCE, budget);
  return margin === null ? null : Math.max(0, -margin) + ROUNDING_ROOM * course.pixel;
}
