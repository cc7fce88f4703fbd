import type { Budget } from './budget';
import type { Corridor } from './corridor';
import { Dive } from './dive';
import { Envelope } from './envelope';
import { emptyFlight, type Flight, flightBefore, Flyer, refly } from './flight';
import { type Origin, originsInto } from './origins';
import { residuesOf } from './residues';
import { setsBackTo, WinningSets } from './winning-sets';

/** How many frames past a stuck flight the exact search starts, and how far back the dive takes over from it. */
const LOOKAHEAD = 48;
/** Steps without progress after which the dive has cost about as much as a repair would. */
const PATIENCE = 80_000;
/** With more origins to try than this, the exact search will soon reach one of them by itself. */
const MOST_ORIGINS = 32;
const FRAMES_BETWEEN_SHORTCUTS = 4;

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
    const sets = new WinningSets({ ...corridor, horizon: goal }, budget);
    const repaired = repair(sets, flight, budget);
    if (!repaired) return goal;
    Object.assign(flight, repaired, { survived: goal });
    if (goal === horizon) return null;
    // A long repair looks further next time, so that the same frames are not searched again and again.
    lookahead = Math.max(LOOKAHEAD, (goal - sets.frame) >> 1);
  }
}

/** Works `sets` back until it has a flight to their horizon, which keeps as much of `stuck` as it can. Null if none exists. */
function repair(sets: WinningSets, stuck: Flight, budget: Budget): Flight | null {
  const { course, horizon } = sets.corridor;
  const launchingAt = (frame: number, y: number, before: Flight): Flight | null => {
    before.frames.push(frame);
    before.heights.push(y);
    return sets.follow(new Flyer(course, frame, y, course.bouncePower), frame + course.pace, before) ? before : null;
  };

  let last = stuck.frames.length - 1;
  let nextShortcut = horizon - FRAMES_BETWEEN_SHORTCUTS;
  while (!sets.finished) {
    sets.stepBack();
    const { frame } = sets;
    if (frame === stuck.frames[last]) {
      const y = stuck.heights[last--]!;
      if (sets.wins(frame, y)) return launchingAt(frame, y, flightBefore(stuck, frame));
    }
    if (frame > nextShortcut) continue;
    nextShortcut = frame - FRAMES_BETWEEN_SHORTCUTS;
    const residues = residuesOf(sets);
    if (!residues) continue;
    nextShortcut = frame - Math.max(LOOKAHEAD, (horizon - frame) >> 1);
    // A flight that has the right residue already will be met soon.
    if (last >= 0 && residues.include(stuck.frames[last]!, stuck.heights[last]!)) continue;
    const found = diveFromOrigins(originsInto(sets, residues, budget), sets, stuck, budget);
    if (found !== undefined) return found;
  }

  const falling = emptyFlight();
  if (sets.follow(new Flyer(course), 1, falling)) return falling;
  // The start may lie above the ceiling, outside the sets, so a launch from it is flown instead of looked up.
  return course.firstLaunch === 0 ? launchingAt(0, course.startY, emptyFlight()) : null;
}

/**
 * Winning intervals thinner than gravity never merge, so the exact search would carry hundreds of them back to the start
 * of the level. But only a flight of the right residue can enter one, and few origins have it.
 *
 * @returns A flight to the horizon; null if there is none; undefined if this cannot tell.
 */
function diveFromOrigins(
  origins: Iterable<Origin>,
  sets: WinningSets,
  known: Flight,
  budget: Budget,
): Flight | null | undefined {
  const { corridor } = sets;
  const { course, horizon } = corridor;
  // Another stop at the ceiling would give the residue away again.
  const belowCeiling = course.stops ? { ...corridor, low: corridor.low.map((bound) => Math.max(0, bound)) } : corridor;
  let dive: Dive | undefined;
  const failed: { frame: number; y: number; stuckAt: number }[] = [];
  let [tried, isDecisive] = [0, true];
  for (const { frame, y, stoppedAt } of origins) {
    if (++tried > MOST_ORIGINS) return undefined;
    const flight = stoppedAt === null ? emptyFlight() : flightToCeiling(corridor, stoppedAt, known, budget);
    if (!flight) continue;
    const keepsPace = frame >= (flight.frames.at(-1) ?? -Infinity) + course.pace;
    flight.frames.push(frame);
    flight.heights.push(y);
    dive ??= new Dive(belowCeiling, new Envelope(belowCeiling, budget), budget);
    dive.extend(flight, frame + 1, PATIENCE);
    if (flight.survived === horizon && keepsPace) return flight;
    if (flight.survived + LOOKAHEAD < sets.frame) failed.push({ frame, y, stuckAt: flight.survived });
    else isDecisive = false;
  }
  // The dive proves nothing, but a short exact search shows that an origin is doomed where its dive was stuck.
  const isDoomed = ({ frame, y, stuckAt }: (typeof failed)[number]): boolean =>
    !setsBackTo(frame, { ...belowCeiling, horizon: stuckAt + LOOKAHEAD }, budget).wins(frame, y);
  return isDecisive && failed.every(isDoomed) ? null : undefined;
}

/** A flight that the ceiling stops just before `frame`, if there is one. It starts as `known` does. */
function flightToCeiling(corridor: Corridor, frame: number, known: Flight, budget: Budget): Flight | undefined {
  const high = corridor.high.slice(0, frame);
  high[frame - 1] = Math.min(0, high[frame - 1]!);
  const toCeiling = { ...corridor, high, horizon: frame };
  const flight = refly(known, toCeiling);
  return search(toCeiling, budget, flight) === null ? flight : undefined;
}
