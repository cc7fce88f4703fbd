import { type Level, parseLevel, type Pipe } from '@games/cosmo-physics';
import { TooLarge } from '../ui/opening';
import { counted, isolated, messageOf } from '../ui/words';
import { endOf } from './stage/geometry';
import { frameAt } from './stage/scroll';

/** The longest level that the page shows. It keeps every frame of a flight, for scrubbing. */
export const MAX_VIEWED_FRAMES = 100_000;
/** The most pipes in a level on the page, and the most levels in a file. */
export const MAX_VIEWED_ITEMS = 2_000;

function tooMuch(most: number, noun: string, found: number): TooLarge {
  return new TooLarge(
    `It has ${counted(found, noun)}, and this page shows at most ${counted(most, noun)}. The cosmo command takes more.`,
  );
}

/** Checks a level, and that the page can show it. */
export function viewableLevel(input: unknown): Level {
  const level = parseLevel(input);
  if (level.pipes.length > MAX_VIEWED_ITEMS) throw tooMuch(MAX_VIEWED_ITEMS, 'pipe', level.pipes.length);
  const frames = Math.ceil(frameAt(level, endOf(level)));
  if (frames > MAX_VIEWED_FRAMES) throw tooMuch(MAX_VIEWED_FRAMES, 'frame', frames);
  return level;
}

/** What each level that was opened during this visit looked like in its file. */
export const asWritten = new WeakMap<object, unknown>();

function openLevel(input: unknown): Level {
  const level = viewableLevel(input);
  asWritten.set(level, input);
  return level;
}

/** The levels in a map file, which holds one or a list. A fault in any of them refuses the file. */
export function readLevels(value: unknown): Level[] {
  if (!Array.isArray(value)) return [openLevel(value)];
  if (value.length === 0) throw new Error('expected at least one level, found an empty list');
  if (value.length > MAX_VIEWED_ITEMS) throw tooMuch(MAX_VIEWED_ITEMS, 'level', value.length);
  return value.map((entry, index) => {
    try {
      return openLevel(entry);
    } catch (cause) {
      const Fault = cause instanceof TooLarge ? TooLarge : Error;
      throw new Fault(`Level ${index + 1} of ${value.length}: ${messageOf(cause)}`, { cause });
    }
  });
}

export function nameOfLevel({ mapName }: Level): string {
  return isolated(mapName ?? 'Unnamed');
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
  if (grip === 'body') return { ...pipe, position: position + Math.round(right), topHeight: topHeight + dy };
  if (grip === 'bottom') return { ...pipe, gap: Math.max(0, gap + dy) };
  return { ...pipe, topHeight: topHeight + Math.min(dy, gap), gap: gap - Math.min(dy, gap) };
}
