import type { Level, LevelInput } from '@games/cosmo-physics';
import { type Passages, passagesOf, widerPassagesOf } from '../model/pipes/passages';
import { scrolledPassagesOf } from '../model/pipes/scrolled-passages';

/** How far a scrolling game's pipes may be from where exact arithmetic would put them. */
export const SCROLL_DRIFT = 1e-6;

/**
 * How a game moves. It matters because each way rounds differently, so a pipe may be met a frame sooner or later.
 * In `none` Cosmo moves. In `subtracting` each pipe's position loses the speed. `other` scrolls by unknown arithmetic.
 */
export type Scrolling = 'none' | 'subtracting' | 'other';

/** What one frame's params say about how the game moves. */
export interface Sighting {
  readonly x: number;
  readonly lastPosition: number | undefined;
  readonly scrolling: Scrolling;
}

export function sight(params: LevelInput, before: Sighting | undefined): Sighting {
  const { cosmo, pipes } = params;
  const scrolling = cosmo.x === before?.x ? scrollingSince(before, params) : 'none';
  return { x: cosmo.x, lastPosition: pipes.at(-1)?.position, scrolling };
}

function scrollingSince({ lastPosition, scrolling }: Sighting, { pipes, pipeSpeed }: LevelInput): Scrolling {
  if (scrolling === 'other') return 'other';
  if (lastPosition === undefined) return 'subtracting';
  const expected = lastPosition - pipeSpeed;
  const moved = pipes.findLast(({ position }) => Math.abs(position - expected) < SCROLL_DRIFT);
  // Without such a pipe this is the same frame again, or another map.
  if (!moved) return scrolling;
  return moved.position === expected ? 'subtracting' : 'other';
}

/**
 * The passages to plan for, the safest first. Where the game's rounding is unknown, or both x and the positions may be
 * misread, a flight through wider pipes is right however that falls.
 */
export function passagesToTry(level: Level, scrolling: Scrolling, tolerance: number): Passages[] {
  if (tolerance > 0 || scrolling === 'other')
    return [widerPassagesOf(level, 2 * tolerance + SCROLL_DRIFT), passagesOf(level)];
  return [scrolling === 'subtracting' ? scrolledPassagesOf(level) : passagesOf(level)];
}
