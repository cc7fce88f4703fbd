import type { Budget } from './budget';
import type { Corridor } from './corridor';
import { Dive } from './dive';
import { Envelope } from './envelope';
import { emptyFlight, type Flight, flightBefore, Flyer } from './flight';
import { WinningSets } from './winning-sets';

/** How many frames past a stuck flight the exact search starts, and how far back the dive takes over from it. */
const LOOKAHEAD = 48;
/** Steps without progress after which the dive has cost about as much as a repair would. */
const PATIENCE = 300_000;

/** The dive alone, from the start. Its flight may stop short of the horizon of a passable corridor. */
export function attempt(corridor: Corridor, budget: Budget, patience: number): Flight {
  const flight = emptyFlight();
  new Dive(corridor, new Envelope(corridor, budget), budget).extend(flight, 0, patience);
  return flight;
}

/**
 * Decides a corridor exactly, by lengthening `flight` in place until it reaches the horizon or is shown unable to.
 *
 * The dive flies as far as it can. Where it is stuck, the exact search starts a little past the spot and works back until
 * it meets the flight, which it then repairs. If it never does, no flight gets through.
 *
 * @returns Null on success, or else a number of frames that no flight survives.
 */
export function search(corridor: Corridor, budget: Budget, flight: Flight): number | null {
  const { horizon } = corridor;
  if (flight.survived === horizon) return null;
  let lookahead = LOOKAHEAD;
  const envelope = new Envelope(corridor, budget, Math.max(0, flight.survived - 4 * lookahead));
  const dive = new Dive(corridor, envelope, budget);
  for (;;) {
    dive.extend(flight, flight.survived - lookahead, PATIENCE);
    if (flight.survived === horizon) return null;
    const goal = Math.min(horizon, Math.max(flight.survived, envelope.closedAt) + lookahead);
    const repairedFrom = repair({ ...corridor, horizon: goal }, budget, flight);
    if (repairedFrom === null) return goal;
    if (goal === horizon) return null;
    // A long repair looks further next time, so that the same frames are not searched again and again.
    lookahead = Math.max(LOOKAHEAD, (goal - repairedFrom) >> 1);
  }
}

/** Reroutes `flight` to the horizon, changing as little as it can. Returns the frame from which it did, or null. */
function repair(corridor: Corridor, budget: Budget, flight: Flight): number | null {
  const { course } = corridor;
  const sets = new WinningSets(corridor, budget);
  const reroute = (flyer: Flyer, earliest: number, kept: Flight): boolean => {
    if (!sets.follow(flyer, earliest, kept)) return false;
    Object.assign(flight, kept, { survived: corridor.horizon });
    return true;
  };
  let last = flight.frames.length - 1;
  while (!sets.finished) {
    sets.stepBack();
    const { frame } = sets;
    if (frame !== flight.frames[last]) continue;
    const y = flight.heights[last--]!;
    if (!sets.wins(frame, y)) continue;
    reroute(new Flyer(course, frame, y, course.bouncePower), frame + course.pace, flightBefore(flight, frame + 1));
    return frame;
  }
  if (reroute(new Flyer(course), 1, emptyFlight())) return 0;
  // The start may lie above the ceiling, outside the sets, so a launch from it is flown instead of looked up.
  const launched: Flight = { frames: [0], heights: [course.startY], survived: 0 };
  const flyer = new Flyer(course, 0, course.startY, course.bouncePower);
  return course.firstLaunch === 0 && reroute(flyer, course.pace, launched) ? 0 : null;
}
