import type { Level, LevelWarning, Rules } from '../types';
import { movedX, type World, worldOf } from '../play/world';

/** BouncyCosmo ends a run after this many frames. */
const GAME_FRAME_LIMIT = 10_000;
const BASIC_RULES = ['bounce', 'ceiling', 'touching', 'maxFallSpeed'];
const MOST_PIPES_NAMED = 5;

/** What only shows as x moves through the level. */
export function runWarnings(level: Level): LevelWarning[] {
  const world = worldOf(level);
  const warnings: LevelWarning[] = [];
  const skipped = skippedPipes(world);
  if (skipped.length > 0) {
    const more = skipped.length > MOST_PIPES_NAMED ? ` and ${skipped.length - MOST_PIPES_NAMED} more` : '';
    const named = `${skipped.length > 1 ? 'pipes' : 'pipe'} ${skipped.slice(0, MOST_PIPES_NAMED).join(', ')}${more}`;
    warnings.push({ path: `pipes[${skipped[0]}]`, message: `Cosmo skips ${named}: too thin to be hit at this speed` });
  }
  const frames = isAnotherGame(level.rules) ? 0 : countFrames(world);
  if (frames > GAME_FRAME_LIMIT) {
    const message = `the level takes ${frames} frames, and the original game stops after ${GAME_FRAME_LIMIT}`;
    warnings.push({ path: 'pipes', message });
  }
  return warnings;
}

function isAnotherGame(rules: Rules): boolean {
  return rules.bounce === 'instant' || Object.keys(rules).some((name) => !BASIC_RULES.includes(name));
}

/** The pipes ahead of the start that are beside the hitbox in no frame. */
function skippedPipes(world: World): number[] {
  const { level, pipes, pipeTest, toLeft, toRight } = world;
  const start = level.cosmo.x;
  const ahead = [...level.pipes.entries()].filter(([, { position }]) => position >= start + toRight);
  const skipped: number[] = [];
  let x = pipeTest === 'before-pipes-move' ? start : movedX(world, start);
  for (const [index, { position, width = level.pipeWidth }] of ahead.sort(([, a], [, b]) => a.position - b.position)) {
    while (!pipes.exceeds(x + toRight, position)) x = movedX(world, x);
    if (!pipes.exceeds(position + width, x + toLeft)) skipped.push(index);
  }
  return skipped.sort((a, b) => a - b);
}

function countFrames(world: World): number {
  const { level, pipes, toLeft } = world;
  let frames = 1;
  for (let x = movedX(world, level.cosmo.x); x + toLeft <= pipes.lastEnd; x = movedX(world, x)) frames++;
  return frames;
}
