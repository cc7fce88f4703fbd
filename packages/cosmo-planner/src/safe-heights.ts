import { type LevelInput, parseLevel } from '@games/cosmo-physics';
import { checkOptions, limitRules } from './options';
import { Budget, type SearchLimits } from './search/budget';
import { buildCorridor } from './search/corridor';
import { buildCourse } from './search/course';
import { nextUp } from './search/doubles';
import { setsBackTo } from './search/winning-sets';

/** The values of y from the first to the second, both included. */
export type HeightRange = readonly [least: number, most: number];

/**
 * For each frame, the heights from which a level can still be passed after a bounce. Entry `f` is about the state whose
 * `frameNumber` is `f`, moving at `bouncePower`. Its ranges are exact, and sorted from the top down. Under an open
 * ceiling they may leave out heights that no flight can climb to.
 */
export function safeHeights(level: LevelInput, limits: SearchLimits = {}): HeightRange[][] {
  checkOptions(limits, limitRules);
  const budget = new Budget(limits);
  const corridor = buildCorridor(buildCourse(parseLevel(level)), 0);
  budget.begin('safe-heights', corridor.horizon);
  const sets = setsBackTo(0, corridor, budget);

  return Array.from({ length: corridor.horizon }, (_, frame) => {
    const bounds = sets.launchesAt(frame);
    const ranges: HeightRange[] = [];
    for (let index = 0; index < bounds.length; index += 2) {
      // A height that crashed in the frame before is no place to bounce from.
      const start = Math.max(bounds[index]!, corridor.low[frame - 1] ?? -Infinity);
      const end = Math.min(bounds[index + 1]!, corridor.high[frame - 1] ?? Infinity);
      if (start < end) ranges.push([start, 0 - nextUp(-end)]);
    }
    return ranges;
  });
}
