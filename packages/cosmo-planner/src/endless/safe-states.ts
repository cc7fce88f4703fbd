// The greatest fixed point. It starts with all states, and keeps those from which, whichever pipe comes into sight, the
// nearest pipe can be passed into a kept state. Once no leg drops any, a pilot in a kept state can always get to another.
import { UNBOUNDED } from '../model/endless/height-grid';
import type { Effort } from './effort';
import type { Leg, Situation, Situations } from './situations';
import type { States } from './states';
import { BackwardWalk, openingAt } from './walks';

/** After this many rounds the sets are trimmed, twice as coarsely in each round up to `COARSEST_TRIM` pixels. */
const UNTRIMMED_ROUNDS = 3;
const FINEST_TRIM = 2 ** -7;
const COARSEST_TRIM = 2 ** -1;

/** Narrows each situation to states from which a pilot never dies. False if that leaves one of them none. */
export function narrowToSafe({ outlook, sections }: Situations, effort: Effort): boolean {
  const { grid, course } = outlook.game;
  const walk = new BackwardWalk(outlook.game, effort);
  /** The goal that each leg was last walked from. The same goal would drop nothing more. */
  const walked = new Map<Leg, States>();

  /** The situations that some legs drop states from, or undefined if one is left empty. */
  const narrowBy = (legs: Iterable<Leg>, dropping: Set<Leg>): Set<Situation> | undefined => {
    const narrowed = new Set<Situation>();
    for (const leg of legs) {
      if (walked.get(leg) === leg.goal.safe) continue;
      walked.set(leg, leg.goal.safe);
      walk.start(leg.goal.safe, leg.gates, false);
      for (const { situation, frames } of leg.origins) {
        const kept = situation.safe.within(walk.backTo(frames));
        effort.spend(kept.phases + kept.size / 2, frames);
        if (kept.size === 0) return undefined;
        if (kept === situation.safe) continue;
        situation.safe = kept;
        narrowed.add(situation);
        dropping.add(leg);
      }
    }
    return narrowed;
  };

  // No leg leads to an earlier section, so each is settled before the one before it.
  for (const [, legs] of [...sections].filter(([pipe]) => pipe >= 0).sort(([a], [b]) => b - a)) {
    // Few legs drop anything, most often those of the extreme pipes. The others wait until these have settled.
    let suspects = new Set([legs[0]!, legs.at(-1)!].slice(0, legs.length));
    for (let round = 0, isFull = false; ;) {
      const dropping = new Set<Leg>();
      const narrowed = narrowBy(isFull ? legs : suspects, dropping);
      if (!narrowed) return false;
      if (isFull && narrowed.size === 0) break;
      if (isFull) suspects = dropping;
      isFull = narrowed.size === 0;
      // Off the grid each frame costs a sliver, so a flight that repeats itself would shrink its set for ever.
      if (isFull || grid.isExact || round++ < UNTRIMMED_ROUNDS) continue;
      const trim = course.pixel * Math.min(COARSEST_TRIM, FINEST_TRIM * 2 ** (round - UNTRIMMED_ROUNDS));
      for (const situation of narrowed) situation.safe = situation.safe.trimmed(Math.max(trim, grid.unit));
    }
  }
  return true;
}

/** Whether the start can get to a safe state, whichever pipes it sees. */
export function startIsSafe({ outlook, sections }: Situations, effort: Effort): boolean {
  const { startY, pipeLag, motion } = outlook.game.course;
  const walk = new BackwardWalk(outlook.game, effort);
  return sections.get(-1)!.every(({ gates, goal, origins }) => {
    const { frames } = origins[0]!;
    const { low, high } = openingAt(pipeLag === 1 ? gates : [], frames, { low: -UNBOUNDED, high: UNBOUNDED });
    walk.start(goal.safe, gates, true);
    return low <= startY && startY <= high && walk.backTo(frames).has(motion.start, startY);
  });
}
