import type { Level } from '@games/cosmo-physics';
import { buildCorridor, type Corridor } from '../../model/corridor';
import { compile } from '../../model/course';

/**
 * The corridor for questions about states that the level's own start need not lead to. It is right for those no higher
 * than `highest`: its own start lies there, so it leaves room for every flight from them.
 */
export function corridorForAnyState(level: Level): { corridor: Corridor; highest: number } {
  const { highest } = compile(level);
  const course = compile({ ...level, cosmo: { ...level.cosmo, y: highest } });
  const stretches = course.stretches.map((stretch) => ({ ...stretch, start: Math.max(0, stretch.start) }));
  return { corridor: buildCorridor({ ...course, stretches }, 0), highest };
}
