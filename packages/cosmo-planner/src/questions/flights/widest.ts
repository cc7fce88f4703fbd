// Bisection on the room that a flight keeps. Each try is an exact search, which starts from the flight of the last
// refusal, so that only the tight spots are searched again.
import type { Budget } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { type Flight, refly } from '../../model/flight/flight';
import { decide } from '../../search/decide';

/** Room that a flight keeps, such as its margin, in pixels whatever the level's unit. A flight that keeps some also keeps any less. */
export interface Room {
  readonly corridorFor: (pixels: number) => Corridor;
  readonly keptBy: (flight: Flight) => number;
  /** The search ends once no flight keeps this much, and `NUDGE`, more than the best one. */
  readonly tolerance: number;
  /** More than any flight keeps. */
  readonly tooMuch: number;
  /** Told of each flight that beats the ones before. */
  readonly onBetter?: ((flight: Flight) => void) | undefined;
}

/** An amount of room that no flight keeps for `unreachable` frames, and a flight that keeps it for a while. */
export interface Refusal {
  readonly pixels: number;
  readonly unreachable: number;
  readonly flight: Flight;
}

/** The best flight, and what shows that none is better. That is undefined if it keeps all the room there is. */
export interface Widest {
  readonly flight: Flight;
  readonly refusal: Refusal | undefined;
}

/**
 * Each aim is lowered by this. Round constants give many flights the very same room, and a corridor that they all just
 * touch is decided by rounding, which is the slowest kind.
 */
export const NUDGE = 1.0123e-5;

/** Improves on `first` until the exact search shows that nothing is better by the tolerance. */
export function widest(room: Room, first: Flight, budget: Budget): Widest {
  let [best, kept] = [first, room.keptBy(first)];
  let refusal: Refusal | undefined;
  for (let most = room.tooMuch; kept + room.tolerance < most;) {
    const pixels = (kept + most) / 2;
    const corridor = room.corridorFor(pixels - NUDGE);
    budget.spend(corridor.horizon, 0);
    const flight = refly(refusal?.flight ?? best, corridor);
    const decision = decide(corridor, budget, flight, true);
    if (decision.passable) {
      [best, kept] = [flight, Math.max(pixels, room.keptBy(flight))];
      room.onBetter?.(best);
    } else [most, refusal] = [pixels, { pixels, unreachable: decision.unreachable, flight }];
  }
  return { flight: best, refusal };
}
