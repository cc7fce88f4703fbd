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

/** How a bounce turns a flight. */
export interface Turn {
  /** The frames from asking for it to the turn. */
  readonly lag: 0 | 1;
  /** How far it has climbed by the time that a state moves at `bouncePower`. */
  readonly headStart: number;
}

export function turnOf({ cosmo, rules }: Level): Turn {
  const bounce = rules.motion ? undefined : rules.bounce;
  return { lag: bounce === 'delayed' ? 1 : 0, headStart: bounce === 'instant' ? -cosmo.bouncePower : 0 };
}
