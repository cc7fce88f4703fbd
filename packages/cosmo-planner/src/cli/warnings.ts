import type { Level } from '@games/cosmo-physics';
import { buildCourse } from '../search/course';

/** The original game ends a run after this many frames. */
const GAME_FRAME_LIMIT = 10_000;
const MOST_PIPES_NAMED = 5;

/** What is probably not as the level's maker meant it. */
export function warningsFor(level: Level): string[] {
  const warnings: string[] = [];
  const skipped = skippedPipes(level);
  if (skipped.length > 0) {
    const more = skipped.length > MOST_PIPES_NAMED ? ` and ${skipped.length - MOST_PIPES_NAMED} more` : '';
    const named = `${skipped.length > 1 ? 'pipes' : 'pipe'} ${skipped.slice(0, MOST_PIPES_NAMED).join(', ')}${more}`;
    warnings.push(`Cosmo skips ${named}: too thin to be hit at this speed`);
  }
  const { frames } = buildCourse(level);
  if (frames > GAME_FRAME_LIMIT) {
    warnings.push(`the level takes ${frames} frames, and the original game stops after ${GAME_FRAME_LIMIT}`);
  }
  return warnings;
}

/** Indexes of the pipes that are ahead of Cosmo in one frame and behind it in the next. */
function skippedPipes({ cosmo, pipes, pipeSpeed, pipeWidth, rules }: Level): number[] {
  const isClearOf = (end: number, start: number): boolean => (rules.touching === 'fatal' ? end < start : end <= start);
  let x = cosmo.x;
  return pipes
    .map(({ position }, index) => ({ position, index }))
    .filter(({ position }) => isClearOf(cosmo.x + cosmo.width, position))
    .sort((a, b) => a.position - b.position)
    .filter(({ position }) => {
      while (isClearOf(x + cosmo.width, position)) x += pipeSpeed;
      return isClearOf(position + pipeWidth, x);
    })
    .map(({ index }) => index)
    .sort((a, b) => a - b);
}
