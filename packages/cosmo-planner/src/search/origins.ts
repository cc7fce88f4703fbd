import type { Budget } from './budget';
import { type Corridor, fastestClimb } from './corridor';
import { Flyer, type Launch } from './flight';
import type { Residues } from './residues';
import { setsBackTo, type WinningSets } from './winning-sets';

/** A flight's first launch since the start or since it last left the ceiling. It fixes the flight's residue. */
export interface Origin extends Launch {
  /** The last frame that it began at the ceiling; null if it fell from the start. */
  readonly leftAt: number | null;
}

/** An origin at the ceiling counts only if it can survive this many frames. */
const TRIAL_FRAMES = 24;
/** A longer trial is stricter, but its intervals may multiply. */
const LONGEST_TRIAL = 128;

/** Every origin from which a flight might get into `sets`, whose residues are given. Those at the start come first. */
export function* originsInto(sets: WinningSets, residues: Residues, budget: Budget): Generator<Origin> {
  const { corridor } = sets;
  const { course, horizon } = corridor;
  const flyer = new Flyer(course);
  do {
    const { frame, y } = flyer;
    const fits = frame < sets.frame ? residues.include(frame, y) : sets.wins(frame, y);
    if (fits && frame >= course.firstLaunch) yield { frame, y, leftAt: null };
  } while (flyer.frame < horizon - 1 && flyer.advanceIn(corridor));
  if (!course.clamps) return;

  const inReach = ceilingInReach(corridor, sets.frame);
  // A slide keeps the velocity of its bounce, so the whole fall after it has the residue of its first frame.
  const canLeave = course.stops
    ? inReach
    : inReach.map((reached, frame) => (reached && residues.include(frame, 0) ? 1 : 0));
  let trial: WinningSets | undefined;
  for (let frame = sets.frame + sets.phases.longestFallFromCeiling; frame > 0; frame--) {
    // A fall from a stop covers a whole number of gravities, so all its heights have the residue of y = 0.
    if (course.stops && frame < sets.frame && !residues.include(frame, 0)) continue;
    const origins: Origin[] = [];
    const earliest = Math.max(1, frame - sets.phases.longestFallFromCeiling);
    for (let leftAt = Math.min(course.stops ? frame : frame - 1, sets.frame); leftAt >= earliest; leftAt--) {
      const y = canLeave[leftAt] ? heightAfterFall(corridor, leftAt, frame) : undefined;
      if (y !== undefined) origins.push({ frame, y, leftAt });
    }
    if (origins.length === 0) continue;
    const judge = frame < sets.frame ? (trial = trialAt(frame, corridor, budget, trial)) : sets;
    yield* origins.filter(({ y }) => judge.wins(frame, y));
  }
}

/** Sets that tell which launches at `frame` survive a trial. Those of a slightly later frame are worked on if they can be. */
function trialAt(frame: number, corridor: Corridor, budget: Budget, later: WinningSets | undefined): WinningSets {
  if (!later || later.frame - frame > TRIAL_FRAMES || later.corridor.horizon - frame > LONGEST_TRIAL) {
    return setsBackTo(frame, { ...corridor, horizon: Math.min(corridor.horizon, frame + TRIAL_FRAMES) }, budget);
  }
  while (later.frame > frame) later.stepBack();
  return later;
}

/** For each frame up to `last`, whether even a flight that always climbs at top speed could start it at the ceiling. */
function ceilingInReach({ course, low }: Corridor, last: number): Uint8Array {
  const climb = fastestClimb(course);
  const inReach = new Uint8Array(last + 1);
  for (let frame = 0, y = course.startY; frame < last; frame++) {
    y = Math.max(low[frame]!, y + climb);
    if (y >= 0) continue;
    inReach[frame + 1] = 1;
    y = 0;
  }
  return inReach;
}

function heightAfterFall(corridor: Corridor, leftAt: number, frame: number): number | undefined {
  const flyer = new Flyer(corridor.course, leftAt, 0, corridor.course.leavingVelocity);
  while (flyer.frame < frame) if (!flyer.advanceIn(corridor)) return undefined;
  return flyer.y;
}
