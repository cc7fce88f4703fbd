import type { Level } from '@games/cosmo-physics';
import type { Budget } from '../../input/budget';
import { buildCorridor, type Corridor } from '../../model/corridor';
import { compile } from '../../model/course';
import { highestOf } from '../../model/motion/motion';
import { passagesOf } from '../../model/pipes/passages';
import { changing } from '../../model/pipes/stretches';

/**
 * The corridor for questions about states that the level's own start need not lead to. It is right for those no higher
 * than `highest`: its own start lies there, so it leaves room for every flight from them.
 */
export function corridorForAnyState(level: Level, budget: Budget): { corridor: Corridor; highest: number } {
  const passages = passagesOf(level);
  const highest = highestOf(level, passages.frames);
  const course = compile({ ...level, cosmo: { ...level.cosmo, y: highest } }, { passages, budget });
  const start = Math.max(0, course.stretches.at(0)?.start ?? 0);
  const stretches = changing(course.stretches, course.stretches.length, 0, { start });
  return { corridor: buildCorridor({ ...course, stretches }, 0), highest };
}
