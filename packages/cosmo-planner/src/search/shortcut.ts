// Winning intervals thinner than gravity never merge, so the exact search would carry hundreds of them back to the start
// of the level. But only a flight of the right residue can enter one, and few origins have it. Trying those is enough.
import type { Budget } from './budget';
import type { Corridor } from './corridor';
import { Dive, DIVE_PATIENCE } from './dive';
import { Envelope } from './envelope';
import { emptyFlight, type Flight } from './flight';
import { type Origin, originsInto } from './origins';
import type { Residues } from './residues';
import { setsBackTo, type WinningSets } from './winning-sets';

/** With more origins to try than this, the exact search will soon reach one of them by itself. */
const MOST_ORIGINS = 32;
/** How far past the spot where an origin's dive was stuck it must be shown to get. */
const TRIAL_FRAMES = 48;

/** Finds a flight through a corridor exactly, or gives undefined if there is none. */
type Finder = (corridor: Corridor) => Flight | undefined;

/** A flight to the horizon of `sets`; null if there is none; undefined if the origins cannot tell. */
export function shortcut(
  sets: WinningSets,
  residues: Residues,
  find: Finder,
  budget: Budget,
): Flight | null | undefined {
  const { corridor } = sets;
  const { course, horizon } = corridor;
  // Another stop at the ceiling would be another origin.
  const belowCeiling = course.stops ? { ...corridor, low: corridor.low.map((bound) => Math.max(0, bound)) } : corridor;
  const failures: { origin: Origin; stuckAt: number }[] = [];
  let dive: Dive | undefined;
  let tried = 0;

  for (const origin of originsInto(sets, residues, budget)) {
    if (++tried > MOST_ORIGINS) return undefined;
    const flight = origin.stoppedAt === null ? emptyFlight() : find(endingAtCeiling(corridor, origin.stoppedAt));
    if (!flight) continue;
    const keepsPace = origin.frame >= (flight.frames.at(-1) ?? -Infinity) + course.pace;
    flight.frames.push(origin.frame);
    flight.heights.push(origin.y);
    dive ??= new Dive(belowCeiling, new Envelope(belowCeiling, budget), budget);
    dive.extend(flight, origin.frame + 1, DIVE_PATIENCE);
    if (flight.survived === horizon && keepsPace) return flight;
    failures.push({ origin, stuckAt: flight.survived });
  }

  // A dive proves nothing, but an exact search from where it was stuck can show that its origin is doomed.
  const areAllDoomed =
    failures.every(({ stuckAt }) => stuckAt + TRIAL_FRAMES < sets.frame) &&
    failures.every(
      ({ origin: { frame, y }, stuckAt }) =>
        !setsBackTo(frame, { ...belowCeiling, horizon: stuckAt + TRIAL_FRAMES }, budget).wins(frame, y),
    );
  return areAllDoomed ? null : undefined;
}

/** The corridor of the flights that the ceiling stops just before `frame`. */
function endingAtCeiling(corridor: Corridor, frame: number): Corridor {
  const high = corridor.high.slice(0, frame);
  high[frame - 1] = Math.min(0, high[frame - 1]!);
  return { ...corridor, high, horizon: frame };
}
