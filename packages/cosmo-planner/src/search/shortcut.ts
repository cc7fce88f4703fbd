// Winning intervals thinner than gravity never merge, so the exact search would carry hundreds of them back to the start
// of the level. But only a flight of the right residue can enter one, and few origins have it. Trying those is enough.
import type { Budget } from './budget';
import type { Corridor } from './corridor';
import { Dive, DIVE_PATIENCE } from './dive';
import { Envelope } from './envelope';
import { emptyFlight, type Flight } from './flight';
import { type Origin, originsInto } from './origins';
import { type Residues, residuesOf } from './residues';
import { WinningSets } from './winning-sets';

/** With origins in more frames than this, the exact search will soon reach one of them by itself. */
const MOST_FRAMES = 64;
/** How far past the spot where an origin's dive was stuck it must be shown to get. */
const TRIAL_FRAMES = 48;
const FRAMES_BETWEEN_LOOKS = 16;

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
  // Origins of one frame share a residue, and with it their fate once the first few pipes are behind them.
  const failures = new Map<number, { origins: Origin[]; stuckAt: number }>();
  let envelope: Envelope | undefined;

  for (const origin of originsInto(sets, residues, budget)) {
    const failure = failures.get(origin.frame) ?? { origins: [], stuckAt: origin.frame };
    if (failures.set(origin.frame, failure).size > MOST_FRAMES) return undefined;
    if (failure.stuckAt < origin.frame + 2 * TRIAL_FRAMES) {
      const flight = origin.stoppedAt === null ? emptyFlight() : find(endingAtCeiling(corridor, origin.stoppedAt));
      if (!flight) continue;
      const keepsPace = origin.frame >= (flight.frames.at(-1) ?? -Infinity) + course.pace;
      flight.frames.push(origin.frame);
      flight.heights.push(origin.y);
      envelope ??= new Envelope(belowCeiling).refine(budget);
      new Dive(belowCeiling, envelope, budget).extend(flight, origin.frame + 1, DIVE_PATIENCE);
      if (flight.survived === horizon && keepsPace) return flight;
      failure.stuckAt = Math.max(failure.stuckAt, flight.survived);
    }
    failure.origins.push(origin);
  }

  // A dive proves nothing, but an exact search from where it was stuck can show that its origins are doomed.
  const failed = [...failures.values()].filter(({ origins }) => origins.length > 0);
  const isDecided =
    failed.every(({ stuckAt }) => stuckAt < sets.frame) &&
    failed.every(({ origins, stuckAt }) =>
      areDoomed(origins, { ...belowCeiling, horizon: Math.min(sets.frame, stuckAt + TRIAL_FRAMES) }, budget),
    );
  return isDecided ? null : undefined;
}

/** Whether none of these launches, all of one frame, reaches the horizon of a corridor that keeps off the ceiling. */
function areDoomed(origins: readonly Origin[], corridor: Corridor, budget: Budget): boolean {
  const sets = new WinningSets(corridor, budget);
  while (sets.frame > origins[0]!.frame) {
    const residues = sets.frame % FRAMES_BETWEEN_LOOKS === 0 ? residuesOf(sets) : undefined;
    if (residues && !origins.some(({ frame, y }) => residues.include(frame, y))) return true;
    sets.stepBack();
  }
  return !origins.some(({ frame, y }) => sets.wins(frame, y));
}

/** The corridor of the flights that the ceiling stops just before `frame`. */
function endingAtCeiling(corridor: Corridor, frame: number): Corridor {
  const high = corridor.high.slice(0, frame);
  high[frame - 1] = Math.min(0, high[frame - 1]!);
  return { ...corridor, high, horizon: frame };
}
