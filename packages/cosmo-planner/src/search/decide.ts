import type { Budget } from '../input/budget';
import type { Corridor } from '../model/corridor';
import { emptyFlight, type Flight } from '../model/flight/flight';
import { Envelope } from './envelope/envelope';
import { Dive } from './guess/dive';
import { blankGuide, funnel } from './guess/guide';
import { LaunchPreference } from './guess/launch-preference';
import { repair, type RepairContext } from './repair';

/** Whether some flight gets through a corridor. */
export type Decision =
  | { readonly passable: true }
  | {
      readonly passable: false;
      /** A number of frames that no flight survives. */
      readonly unreachable: number;
    };

/** How many frames past a stuck flight a repair starts, at least, and how far back the dive takes over from it. */
const LOOKAHEAD = 48;
/** For how many lookaheads before a stuck flight the envelope replaces the funnel, and after it: the first time, and later. */
const [REFINED_BEHIND, FIRST_AHEAD, REFINED_AHEAD] = [4, 3, 10];
/** Steps without progress after which a dive has cost about as much as that would. */
const FUNNEL_PATIENCE = 4_000;
/** The same for a short repair, which grows with the square of a hop's frames. */
const ENVELOPE_PATIENCE = 12;
/** The first dive tells only so many heights apart within a hop's rise. Most levels need no more. */
const GRAINS_OF_A_RISE = 16;

/** One dive from the start, by the cheapest guide or a closer one. Its flight may stop short in a passable corridor. */
export function attempt(corridor: Corridor, budget: Budget, by: 'funnel' | 'envelope'): Flight {
  const [flight, guide] = [emptyFlight(), funnel(corridor, budget)];
  if (by === 'envelope') new Envelope(corridor, budget, { guide }).backTo(0);
  new Dive(corridor, guide, budget, new LaunchPreference(corridor, budget)).extend(flight, 0, FUNNEL_PATIENCE);
  return flight;
}

/**
 * Guess and repair: as quick as a dive where a level is easy, and as sure as the sweep where it is not.
 * Decides a corridor exactly, by lengthening `flight` in place until it reaches the horizon or is shown unable to.
 * A yes is a flight flown in the game's arithmetic, and a no comes only from a search that loses no flight.
 *
 * The dive flies as far as it can, with a closer guide where it is stuck. If that is not enough, a repair starts a little
 * past the spot and works back until it meets the flight. If it never does, no flight gets through.
 *
 * @param savesLaunches Whether to spend a little time on using few launches.
 */
export function decide(corridor: Corridor, budget: Budget, flight: Flight, savesLaunches = false): Decision {
  const { course, horizon } = corridor;
  const guide = funnel(corridor, budget);
  const preference = savesLaunches ? new LaunchPreference(corridor, budget) : undefined;
  const { hop, rise } = course.arc;
  const leastLookahead = Math.max(LOOKAHEAD, hop);
  let context: RepairContext | undefined;
  let [lookahead, refinedTo, closedAt] = [leastLookahead, 0, -1];
  const isRefined = (): boolean => refinedTo === horizon || flight.survived + 2 * leastLookahead < refinedTo;

  for (;;) {
    if (flight.survived < horizon) {
      const isClose = refinedTo > 0 && closedAt < 0 && isRefined();
      const patience = isClose ? ENVELOPE_PATIENCE * leastLookahead ** 2 : FUNNEL_PATIENCE;
      const grain = refinedTo > 0 ? 0 : rise / GRAINS_OF_A_RISE;
      new Dive(corridor, guide, budget, preference, grain).extend(
        flight,
        flight.survived - lookahead,
        patience / (savesLaunches ? 4 : 1),
      );
    }
    if (flight.survived >= horizon) return { passable: true };
    if (!isRefined()) {
      const ahead = refinedTo > 0 || savesLaunches ? REFINED_AHEAD : FIRST_AHEAD;
      refinedTo = Math.min(horizon, flight.survived + ahead * leastLookahead);
      closedAt = new Envelope(corridor, budget, { guide, from: refinedTo }).backTo(
        Math.max(0, flight.survived - REFINED_BEHIND * lookahead),
      );
      continue;
    }

    const goal = Math.min(horizon, Math.max(flight.survived, closedAt) + lookahead);
    context ??= { budget, preference, scratch: blankGuide(horizon, Infinity) };
    const repaired = repair({ ...corridor, horizon: goal }, flight, context);
    if (!repaired.flight) return { passable: false, unreachable: goal };
    Object.assign(flight, repaired.flight);
    // A long repair looks further next time, so that the same frames are not searched again and again.
    lookahead = Math.max(leastLookahead, (goal - repaired.frame) >> 1);
    // An envelope that ran empty guides nothing, but it is seldom wrong, so a new one waits until the flight is well past.
    if (closedAt >= 0 && goal > closedAt + REFINED_BEHIND * leastLookahead) refinedTo = 0;
  }
}
