import type { Level, LevelInput } from '@games/cosmo-physics';
import { Budget, type SearchLimits } from '../../input/budget';
import { readLevel } from '../../input/read';
import { budgetFor } from '../../input/options';
import { type Bounds, gapBounds } from '../../model/corridor';
import { compile, stretchAt } from '../../model/course';
import { nextUp } from '../../model/doubles';
import type { Motion } from '../../model/motion/motion';
import { Sweep } from '../../search/exact/sweep';
import { corridorForAnyState } from './any-state';

/** The values of y from the first to the second, both included. */
export type HeightRange = readonly [least: number, most: number];

/**
 * For each frame, the heights from which a level can still be passed after a bounce. Entry `f` is about the state whose
 * `frameNumber` is `f`, moving at `bouncePower`; under a motion table, in the row that most bounces lead to. Its ranges are
 * exact, and sorted from the top down. Under an open ceiling they may leave out heights that no flight can climb to.
 *
 * @example
 * ```ts
 * import { generateLevel, safeHeights } from '@games/cosmo-planner';
 *
 * const level = generateLevel({ seed: 7, pipes: 5, margin: 3 });
 * console.log(safeHeights(level)[0]?.some(([least, most]) => least <= 100 && 100 <= most)); // true
 * ```
 */
export function safeHeights(level: LevelInput, limits: SearchLimits = {}): HeightRange[][] {
  return heightsThatWin(readLevel(level), budgetFor(limits), ({ fall, bounce, bounced }) => [
    fall[bounced]!,
    bounce[bounced]!,
  ]);
}

/** For each frame, the heights that can pass by one of two moves: the phases that a wait and a launch lead to, or NONE. */
export function heightsThatWin(
  level: Level,
  budget: Budget,
  movesIn: (motion: Motion) => [waiting: number, launching: number],
): HeightRange[][] {
  const { corridor, highest } = corridorForAnyState(level, budget);
  const { course, horizon, low, high } = corridor;
  budget.begin('safe-heights', horizon);

  const atStart = stretchAt(compile(level, { budget }), -1);
  const boundsBefore = (frame: number): Bounds => {
    if (frame > 0) return { low: Math.max(low[frame - 1]!, course.stops.ceiling), high: high[frame - 1]! };
    return atStart ? gapBounds(course, atStart.top, atStart.bottom, 0) : { low: -Infinity, high: Infinity };
  };
  const heights = Array.from({ length: horizon }, (): HeightRange[] => []);
  for (const sweep = new Sweep(corridor, budget, { flights: 'from-any-bounce' }); !sweep.finished;) {
    sweep.stepBack();
    // A height that crashed in the frame before is no place to bounce from.
    const bounds = boundsBefore(sweep.frame);
    const wins = sweep.winsBy(...movesIn(course.motion));
    for (let index = 0; index < wins.length; index += 2) {
      const [from, to] = [wins[index]!, wins[index + 1]!];
      const start = Math.max(from, bounds.low, highest);
      const end = Math.min(to, bounds.high, nextUp(sweep.frame > 0 ? Math.min(course.stops.rest, to) : to));
      if (start < end) heights[sweep.frame]!.push([start, 0 - nextUp(-end)]);
    }
  }
  return heights;
}
