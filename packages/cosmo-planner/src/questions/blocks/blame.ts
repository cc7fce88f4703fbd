// Which pipe stands in the way of a demand, such as a greater margin. A stretch is judged together with the open air after
// it, since it sets how that is entered. Stretch -1 is the air before the first.
import { firstFromBelow } from '@games/internal';
import { buildCorridor, type Corridor } from '../../model/corridor';
import { changing } from '../../model/pipes/stretches';

/** Whether a corridor can be flown as demanded. */
type Test = (corridor: Corridor) => boolean;

/** An edge this far away is in no flight's way. */
const OUT_OF_THE_WAY = 2 ** 60;

/** The corridor up to the stretch after this one. */
export function through(corridor: Corridor, index: number): Corridor {
  const next = corridor.course.stretches.at(index + 1)?.start ?? Infinity;
  return { ...corridor, horizon: Math.max(0, Math.min(corridor.horizon, next)) };
}

/** The same without that stretch's lower edge, and with another upper edge or none. */
function throughOpened(corridor: Corridor, margin: number, index: number, top = -OUT_OF_THE_WAY): Corridor {
  const { course } = corridor;
  const stretches = changing(course.stretches, index + 1, index, { top, bottom: OUT_OF_THE_WAY });
  const horizon = Math.max(1, through(corridor, index).horizon);
  return { ...buildCorridor({ ...course, stretches }, margin, margin, horizon), course };
}

/** The first stretch that fails, after one that passes and up to one that fails. It is most often near the former. */
export function firstBlocked(corridor: Corridor, passed: number, blocked: number, passes: Test): number {
  return firstFromBelow((index) => !passes(through(corridor, index)), passed + 1, blocked);
}

/** Whether a stretch that fails does so by its pipes, and not by the floor or the ceiling. */
export function isByPipes(corridor: Corridor, margin: number, index: number, passes: Test): boolean {
  return index >= 0 && passes(throughOpened(corridor, margin, index));
}

/** The pipe of a stretch that is known to be in the way. */
export function edgeToBlame(corridor: Corridor, margin: number, index: number, passes: Test): number {
  const { top, topPipe, bottomPipe } = corridor.course.stretches.at(index)!;
  // Where two pipes overlap, it is the upper edge's if that alone is too much.
  return topPipe === bottomPipe || !passes(throughOpened(corridor, margin, index, top)) ? topPipe : bottomPipe;
}
