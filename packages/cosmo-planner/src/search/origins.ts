import type { Budget } from './budget';
import { type Corridor, fastestClimb } from './corridor';
import { Flyer, type Launch } from './flight';
import type { Residues } from './residues';
import { setsBackTo, type WinningSets } from './winning-sets';

/** A flight's first launch since the start or since the ceiling last stopped it. It fixes the flight's residue. */
export interface Origin extends Launch {
  /** The frame before which the ceiling stopped it; null if it fell from the start. */
  readonly stoppedAt: number | null;
}

/** An origin at the ceiling counts only if it can survive this many frames. */
const TRIAL_FRAMES = 24;

/** Every origin from which a flight might get into `sets`, whose residues are given. Those at the start come first. */
export function* originsInto(sets: WinningSets, residues: Residues, budget: Budget): Generator<Origin> {
  const { corridor } = sets;
  const { course, horizon } = corridor;
  const flyer = new Flyer(course);
  do {
    const { frame, y } = flyer;
    const fits = frame < sets.frame ? residues.include(frame, y) : sets.wins(frame, y);
    if (fits && frame >= course.firstLaunch) yield { frame, y, stoppedAt: null };
  } while (flyer.frame < horizon - 1 && flyer.advanceIn(corridor));
  if (!course.stops) return;

  const canStop = ceilingInReach(corridor, sets.frame);
  for (let frame = sets.frame + sets.phases.longestFallFromCeiling; frame > 0; frame--) {
    // A fall from the ceiling covers a whole number of gravities, so all its heights have the residue of y = 0.
    if (frame < sets.frame && !residues.include(frame, 0)) continue;
    const origins: Origin[] = [];
    const firstStop = Math.max(1, frame - sets.phases.longestFallFromCeiling);
    for (let stoppedAt = Math.min(frame, sets.frame); stoppedAt >= firstStop; stoppedAt--) {
      const y = canStop[stoppedAt] ? heightAfterFall(corridor, stoppedAt, frame) : undefined;
      if (y !== undefined) origins.push({ frame, y, stoppedAt });
    }
    if (origins.length === 0) continue;
    const trial = { ...corridor, horizon: Math.min(horizon, frame + TRIAL_FRAMES) };
    const judge = frame < sets.frame ? setsBackTo(frame, trial, budget) : sets;
    yield* origins.filter(({ y }) => judge.wins(frame, y));
  }
}

/** For each frame up to `last`, whether even a flight that always climbs at top speed could be stopped just before it. */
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

function heightAfterFall(corridor: Corridor, stoppedAt: number, frame: number): number | undefined {
  const flyer = new Flyer(corridor.course, stoppedAt, 0, 0);
  while (flyer.frame < frame) if (!flyer.advanceIn(corridor)) return undefined;
  return flyer.y;
}
