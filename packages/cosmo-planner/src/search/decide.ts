import type { Budget } from '../input/budget';
import { type Corridor, evenBounds } from '../model/corridor';
import { emptyFlight, type Flight } from '../model/flight/flight';
import { Envelope } from './envelope/envelope';
import { Dive } from './guess/dive';
import { funnel, type Guide } from './guess/guide';
import { LaunchPreference } from './guess/launch-preference';
import { repair } from './repair';

/** Whether some flight gets through a corridor. If none does, `unreachable` is a number of frames that none survives. */
export type Decision = { readonly passable: true } | { readonly passable: false; readonly unreachable: number };

/**
 * How many frames past a stuck flight a repair starts, at least, and how far back the dive takes over from it. With half
 * as many, a level of 1,000 pipes took up to 3 times as long, and with twice as many most levels took longer.
 */
const LOOKAHEAD = 96;
/** Steps without progress after which a dive has cost about as much as a repair would. */
const PATIENCE = 4_000;
/** The first dive tells only so many heights apart within a hop's rise. Most levels need no more. */
const GRAINS_OF_A_RISE = 16;

/** One dive from the start, by the cheapest guide or a closer one. Its flight may stop short in a passable corridor. */
export function attempt(corridor: Corridor, budget: Budget, by: 'funnel' | 'envelope'): Flight {
  const [flight, guide] = [emptyFlight(), funnel(corridor, budget)];
  if (by === 'envelope') new Envelope(corridor, budget, { guide }).toStart();
  new Dive(corridor, guide, budget, new LaunchPreference(corridor, budget)).extend(flight, 0, PATIENCE);
  return flight;
}

/**
 * Guess and repair: as quick as a dive where a level is easy, and as sure as the sweep where it is not.
 * Decides a corridor exactly, by changing `flight` in place until it reaches the horizon or is shown unable to.
 * A yes is a flight flown in the game's arithmetic, and a no comes only from a search that loses no flight.
 *
 * The dive flies as far as it can. Where it is stuck, a repair starts a little past the spot and works back until it meets
 * the flight. If it never does, no flight gets through.
 *
 * @param savesLaunches Whether to spend a little time on using few launches.
 */
export function decide(corridor: Corridor, budget: Budget, flight = emptyFlight(), savesLaunches = false): Decision {
  const { course, horizon } = corridor;
  const guide = funnel(corridor, budget);
  const preference = savesLaunches ? new LaunchPreference(corridor, budget) : undefined;
  const { hop, rise } = course.arc;
  const leastLookahead = Math.max(LOOKAHEAD, 2 * hop);
  let scratch: Guide | undefined;
  for (let lookahead = leastLookahead; ;) {
    const dive = new Dive(corridor, guide, budget, preference, scratch ? 0 : rise / GRAINS_OF_A_RISE);
    if (flight.survived < horizon)
      dive.extend(flight, flight.survived - lookahead, savesLaunches ? PATIENCE / 4 : PATIENCE);
    if (flight.survived >= horizon) return { passable: true };

    const goal = Math.min(horizon, flight.survived + lookahead);
    scratch ??= evenBounds(horizon, Infinity);
    const from = repair({ ...corridor, horizon: goal }, flight, budget, scratch, preference);
    if (from === undefined) return { passable: false, unreachable: goal };
    // A long repair looks further next time, so that the same frames are not searched again and again.
    lookahead = Math.max(leastLookahead, (goal - from) >> 1);
  }
}
