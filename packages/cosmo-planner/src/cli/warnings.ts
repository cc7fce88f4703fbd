import type { Level } from '@games/cosmo-physics';
import { passagesOf } from '../search/passages';

/** The original game ends a run after this many frames. */
const GAME_FRAME_LIMIT = 10_000;
const MOST_PIPES_NAMED = 5;

/** What is probably not as the level's maker meant it. */
export function warningsFor(level: Level): string[] {
  const warnings: string[] = [];
  const { order, enters, exits, frames } = passagesOf(level);
  const isAhead = (index: number): boolean => level.pipes[index]!.position >= level.cosmo.x + level.cosmo.width;
  const skipped = order.filter((index, rank) => exits[rank]! <= enters[rank]! && isAhead(index)).sort((a, b) => a - b);
  if (skipped.length > 0) {
    const more = skipped.length > MOST_PIPES_NAMED ? ` and ${skipped.length - MOST_PIPES_NAMED} more` : '';
    const named = `${skipped.length > 1 ? 'pipes' : 'pipe'} ${skipped.slice(0, MOST_PIPES_NAMED).join(', ')}${more}`;
    warnings.push(`Cosmo skips ${named}: too thin to be hit at this speed`);
  }
  if (frames > GAME_FRAME_LIMIT) {
    warnings.push(`the level takes ${frames} frames, and the original game stops after ${GAME_FRAME_LIMIT}`);
  }
  return warnings;
}
