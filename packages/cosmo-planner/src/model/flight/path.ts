// Where a flight lies among the pipes, for pictures. Searches need only heights.
import type { Level } from '@games/cosmo-physics';
import { movesBeforeFirstTest, sidesOf } from '../pipes/passages';
import { pipeLagOf } from '../pipes/stretches';
import { travelOf } from '../pipes/travel';

/**
 * For the state before each frame, and up to two past the last, the x of the middle of the hitbox when the pipes are
 * tested against that state's y. A game that tests its pipes early pairs each y with the x of the frame before or after.
 */
export function middlesOf(level: Level, frames: number): Float64Array {
  const { back, front } = sidesOf(level);
  const shift = movesBeforeFirstTest(level) + pipeLagOf(level) - 1;
  const first = level.cosmo.x + (back + front) / 2;
  const travel = travelOf(level);
  return Float64Array.from({ length: frames + 3 }, (_, frame) => first + travel.distanceIn(frame + shift));
}

/** The frames from asking for a bounce to the turn that it gives a flight. */
export function turnLagOf({ rules }: Level): 0 | 1 {
  return rules.bounce === 'delayed' && !rules.motion ? 1 : 0;
}
