import type { Level } from '@games/cosmo-physics';
import { type Passages, passagesOf, sidesOf, widerPassagesOf } from '../model/pipes/passages';
import { scrolledPassagesOf } from '../model/pipes/scrolled-passages';
import { milestonesOf, travelOf } from '../model/pipes/travel';

/** How far a scrolling game's pipes may be from where exact arithmetic would put them. */
export const SCROLL_DRIFT = 1e-6;

/**
 * How a game moves. It matters because each way rounds differently, so a pipe may be met a frame sooner or later.
 * In `none` Cosmo moves. In `subtracting` each pipe's position loses the speed. `other` scrolls by unknown arithmetic.
 */
export type Scrolling = 'none' | 'subtracting' | 'other';

/**
 * The passages to plan for, the safest first. Where the game's rounding is unknown, or both x and the positions may be
 * misread, a flight through wider pipes is right however that falls.
 */
export function passagesToTry(level: Level, scrolling: Scrolling, tolerance: number): Passages[] {
  if (tolerance > 0 || scrolling === 'other')
    return [widerPassagesOf(level, doubtOf(level, 2 * tolerance + SCROLL_DRIFT)), passagesOf(level)];
  return [scrolling === 'subtracting' ? scrolledPassagesOf(level) : passagesOf(level)];
}

/** How far off the pipes may come to be if they are `misplaced` now. A change of speed may then come a frame off, which adds to it. */
function doubtOf(level: Level, misplaced: number): number {
  const travel = travelOf(level);
  const back = level.cosmo.x + sidesOf(level).back;
  let [doubt, before] = [misplaced, level.pipeSpeed];
  for (const { position, width, speed } of milestonesOf(level)) {
    const frameOf = (error: number): number =>
      Math.max(-1, Math.floor(travel.framesFor(position + width + error - back)));
    doubt += (frameOf(doubt) - frameOf(-doubt)) * Math.abs(speed - before);
    before = speed;
  }
  return doubt;
}
