import type { Budget } from './budget';
import type { Corridor } from './corridor';
import { Dive, DIVE_PATIENCE } from './dive';
import { Envelope } from './envelope';
import { addLaunch, emptyFlight, type Flight, flightBefore, Flyer, refly } from './flight';
import { funnel } from './guide';
import { residuesOf } from './residues';
import { shortcut } from './shortcut';
import { WinningSets } from './winning-sets';

/** How many frames past a stuck flight the exact search starts, and how far back the dive takes over from it. */
const LOOKAHEAD = 48;
/** How many frames past a stuck flight the envelope replaces the funnel. */
const REFINED_FRAMES = 512;
/** Steps without progress after which a dive has cost about as much as that would. */
const FUNNEL_PATIENCE = 4_000;
const FRAMES_BETWEEN_SHORTCUTS = 4;

/** The dive alone, from the start. Its flight may stop short of the horizon of a passable corridor. */
export function attempt(corridor: Corridor, budget: Budget, patience: number): Flight {
  const flight = emptyFlight();
  new Dive(corridor, new Envelope(corridor).refine(budget), budget).extend(flight, 0, patience);
  return flight;
}

/**
 * Decides a corridor exactly, by lengthening `flight` in place until it reaches the horizon or is shown unable to.
 *
 * The dive flies as far as it can, with a closer guide where it is stuck. If that is not enough, the exact search starts a
 * little past the spot and works back until it meets the flight, which it then repairs. If it never does, no flight gets
 * through.
 *
 * @param takesShortcuts False inside a shortcut, whose searches would otherwise branch without end.
 * @returns Null on success, or else a number of frames that no flight survives.
 */
export function search(corridor: Corridor, budget: Budget, flight: Flight, takesShortcuts = true): number | null {
  const { horizon } = corridor;
  const guide = funnel(corridor);
  let envelope: Envelope | undefined;
  let [lookahead, refinedTo] = [LOOKAHEAD, 0];
  const dive = (patience: number): void => {
    if (flight.survived < horizon)
      new Dive(corridor, guide, budget).extend(flight, flight.survived - lookahead, patience);
  };
  const isInRefinedFrames = (): boolean => refinedTo === horizon || flight.survived + 2 * LOOKAHEAD < refinedTo;

  for (;;) {
    dive(FUNNEL_PATIENCE);
    if (isInRefinedFrames() && envelope?.closedAt === -1) dive(DIVE_PATIENCE);
    if (flight.survived === horizon) return null;
    if (!envelope || !isInRefinedFrames()) {
      refinedTo = Math.min(horizon, flight.survived + REFINED_FRAMES);
      envelope ??= new Envelope(corridor, guide);
      envelope.refine(budget, Math.max(0, flight.survived - 4 * lookahead), refinedTo);
      continue;
    }

    const goal = Math.min(horizon, Math.max(flight.survived, envelope.closedAt) + lookahead);
    const sets = new WinningSets({ ...corridor, horizon: goal }, budget);
    const repaired = repair(sets, flight, budget, takesShortcuts);
    if (!repaired) return goal;
    Object.assign(flight, repaired, { survived: goal });
    if (goal === horizon) return null;
    // A long repair looks further next time, so that the same frames are not searched again and again.
    lookahead = Math.max(LOOKAHEAD, (goal - sets.frame) >> 1);
  }
}

/** Works `sets` back until it has a flight to their horizon, which keeps as much of `stuck` as it can. Null if none exists. */
function repair(sets: WinningSets, stuck: Flight, budget: Budget, takesShortcuts: boolean): Flight | null {
  const { course, horizon } = sets.corridor;
  const launchingAt = (frame: number, y: number, before: Flight): Flight | null => {
    addLaunch(before, frame, y);
    return sets.follow(new Flyer(course, frame, y, course.bouncePower), frame + course.pace, before) ? before : null;
  };

  const find = (corridor: Corridor): Flight | undefined => {
    const flight = refly(stuck, corridor);
    return search(corridor, budget, flight, false) === null ? flight : undefined;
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
    if (!takesShortcuts || frame > nextShortcut) continue;
    nextShortcut = frame - FRAMES_BETWEEN_SHORTCUTS;
    const residues = residuesOf(sets);
    if (!residues) continue;
    nextShortcut = frame - Math.max(LOOKAHEAD, (horizon - frame) >> 1);
    // A flight that has the right residue already will be met soon.
    if (last >= 0 && residues.include(stuck.frames[last]!, stuck.heights[last]!)) continue;
    const found = shortcut(sets, residues, find, budget);
    if (found !== undefined) return found;
  }

  const falling = emptyFlight();
  if (sets.follow(new Flyer(course), 1, falling)) return falling;
  // The start may lie above the ceiling, outside the sets, so a launch from it is flown instead of looked up.
  return course.firstLaunch === 0 ? launchingAt(0, course.startY, emptyFlight()) : null;
}
