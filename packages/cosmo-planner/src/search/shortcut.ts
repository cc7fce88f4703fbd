// Winning intervals thinner than gravity never merge, so the exact search would carry hundreds of them back to the start
// of the level. But only a flight of the right residue can enter one, and few origins have it. Trying those is enough.
import type { Budget } from './budget';
import type { Corridor } from './corridor';
import { Dive, DIVE_PATIENCE } from './dive';
import { nextUp } from './doubles';
import { Envelope } from './envelope';
import { addLaunch, emptyFlight, type Flight, flightBefore, Flyer } from './flight';
import { type Origin, originsInto } from './origins';
import { type Residues, residuesOf } from './residues';
import { WinningSets } from './winning-sets';

/** With origins in more frames than this, the exact search will soon reach one of them by itself. */
const MOST_FRAMES = 64;
/** A dive that gets this far from an origin stands for all origins of that frame. */
const SETTLING_FRAMES = 96;
/** How far to look past the spot where a dive was stuck. Its guide may have turned back from a dead end well ahead. */
const TRIAL_FRAMES = 192;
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
  // Another touch of the ceiling would be another origin.
  const belowCeiling = course.clamps ? { ...corridor, low: corridor.low.map((bound) => Math.max(0, bound)) } : corridor;
  // Origins of one frame mostly share a residue, and with it their fate once the first few pipes are behind them.
  const failures = new Map<number, { origins: Origin[]; stuckAt: number }>();
  const approaches = new Map<number, Flight | undefined>();
  const flightTo = ({ frame, leftAt }: Origin): Flight | undefined => {
    if (leftAt === null) return emptyFlight();
    if (!approaches.has(leftAt)) approaches.set(leftAt, find(leavingCeiling(corridor, leftAt)));
    const approach = approaches.get(leftAt);
    return approach && flightBefore(approach, frame);
  };
  let envelope: Envelope | undefined;

  for (const origin of originsInto(sets, residues, budget)) {
    const failure = failures.get(origin.frame) ?? { origins: [], stuckAt: origin.frame };
    if (failure.stuckAt < origin.frame + SETTLING_FRAMES) {
      const flight = flightTo(origin);
      if (!flight) continue;
      const keepsPace = origin.frame >= (flight.frames.at(-1) ?? -Infinity) + course.pace;
      addLaunch(flight, origin.frame, origin.y);
      envelope ??= new Envelope(belowCeiling).refine(budget);
      new Dive(belowCeiling, envelope, budget).extend(flight, origin.frame + 1, DIVE_PATIENCE);
      if (flight.survived === horizon && keepsPace) return flight;
      failure.stuckAt = Math.max(failure.stuckAt, flight.survived);
    }
    failure.origins.push(origin);
    if (failures.set(origin.frame, failure).size > MOST_FRAMES) return undefined;
  }

  // A dive proves nothing, but an exact search from where it was stuck can show that its origins are doomed.
  const trials = new Map<number, Origin[]>();
  for (const { origins, stuckAt } of failures.values()) {
    if (stuckAt >= sets.frame) return undefined;
    const goal = Math.min(sets.frame, stuckAt + TRIAL_FRAMES);
    trials.set(goal, origins.concat(trials.get(goal) ?? []));
  }
  const isDecided = [...trials].every(([goal, origins]) =>
    areDoomed(origins, { ...belowCeiling, horizon: goal }, budget),
  );
  return isDecided ? null : undefined;
}

/** Whether none of these launches reaches the horizon of a corridor that keeps off the ceiling. */
function areDoomed(origins: readonly Origin[], corridor: Corridor, budget: Budget): boolean {
  const sets = new WinningSets(corridor, budget);
  for (let undecided = origins; undecided.length > 0;) {
    sets.stepBack();
    if (undecided.some(({ frame, y }) => sets.wins(frame, y))) return false;
    const residues = sets.frame % FRAMES_BETWEEN_LOOKS === 0 ? residuesOf(sets) : undefined;
    undecided = undecided.filter(({ frame, y }) => frame < sets.frame && (residues?.include(frame, y) ?? true));
  }
  return true;
}

/** The corridor of the flights that start `frame` at the ceiling, with the velocity that leaves it. */
function leavingCeiling(corridor: Corridor, frame: number): Corridor {
  const { course } = corridor;
  const high = corridor.high.slice(0, frame + 1);
  high[frame - 1] = Math.min(0, high[frame - 1]!);
  if (course.stops) return { ...corridor, high, horizon: frame };

  // A slide can have any velocity of a bounce, and the height after one more frame tells which.
  const y = new Flyer(course, frame, 0, course.leavingVelocity).advance();
  const low = corridor.low.slice(0, frame + 1);
  [low[frame], high[frame]] = [y, nextUp(y)];
  return { course, low, high, horizon: frame + 1 };
}
