import { type Level, parseLevel, type Pipe, readJson } from '@games/cosmo-physics';
import { messageOf } from '../ui/words';

/** The longest level that the page shows. It keeps every frame of a flight, for scrubbing. */
export const MAX_VIEWED_FRAMES = 100_000;
/** The most pipes in a level on the page, and the most levels in a file. */
export const MAX_VIEWED_ITEMS = 2_000;

/** Roughly where Cosmo is in the state with this frame number: near enough to draw by. */
export function xAt({ cosmo, pipeSpeed }: Level, frame: number): number {
  return cosmo.x + frame * pipeSpeed;
}

/** The right side of the last pipe. */
export function endOf({ pipes, pipeWidth }: Level): number {
  return Math.max(...pipes.map(({ position }) => position)) + pipeWidth;
}

function tooMuch(most: number, what: string, found: number): Error {
  return new Error(`expected at most ${most} ${what} on this page, found ${found}. The cosmo command takes more.`);
}

/** Checks a level, and that the page can show it. */
export function viewableLevel(input: unknown): Level {
  const level = parseLevel(input);
  if (level.pipes.length > MAX_VIEWED_ITEMS) throw tooMuch(MAX_VIEWED_ITEMS, 'pipes', level.pipes.length);
  const frames = Math.ceil((endOf(level) - level.cosmo.x) / level.pipeSpeed);
  if (frames > MAX_VIEWED_FRAMES) throw tooMuch(MAX_VIEWED_FRAMES, 'frames', frames);
  return level;
}

/** The levels in a map file, which holds one or a list. A fault in any of them refuses the file. */
export function readLevels(text: string): Level[] {
  const value = readJson(text);
  if (!Array.isArray(value)) return [viewableLevel(value)];
  if (value.length === 0) throw new Error('expected at least one level, found an empty list');
  if (value.length > MAX_VIEWED_ITEMS) throw tooMuch(MAX_VIEWED_ITEMS, 'levels', value.length);
  return value.map((entry, index) => {
    try {
      return viewableLevel(entry);
    } catch (cause) {
      throw new Error(`Level ${index + 1} of ${value.length}: ${messageOf(cause)}`, { cause });
    }
  });
}

export function withPipe(level: Level, index: number, pipe: Pipe): Level {
  return viewableLevel({ ...level, pipes: level.pipes.with(index, pipe) });
}

/** The part of a pipe that is being dragged. */
export type Grip = 'body' | 'top' | 'bottom';

/** A pipe after a drag, in whole pixels. One edge of a gap stops at the other. */
export function dragged(pipe: Pipe, grip: Grip, right: number, down: number): Pipe {
  const { position, topHeight, gap } = pipe;
  const dy = Math.round(down);
  if (grip === 'body') return { position: position + Math.round(right), topHeight: topHeight + dy, gap };
  if (grip === 'bottom') return { position, topHeight, gap: Math.max(0, gap + dy) };
  return { position, topHeight: topHeight + Math.min(dy, gap), gap: gap - Math.min(dy, gap) };
}
