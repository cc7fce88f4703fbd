// The greatest fixed point. It starts with all states, and keeps those from which, whichever pipe comes into sight, the
// nearest pipe can be passed into a kept state. Once no leg drops any, a pilot in a kept state can always get to another.
import { UNBOUNDED } from '../model/endless/height-grid';
import type { Effort } from './effort';
import type { Leg, Situation, Situations } from './situations';
import type { States } from './states';
import { BackwardWalk, openingAt } from './backward-walk';

/** After this many rounds the sets are trimmed, twice as coarsely in each round up to `COARSEST_TRIM` pixels. */
const UNTRIMMED_ROUNDS = 3;
const FINEST_TRIM = 2 ** -7;
const COARSEST_TRIM = 2 ** -1;
/** A set with more intervals a phase than this loses its slivers, since every walk from it would pay for each. */
const MOST_INTERVALS = 4;
/** A sliver is under a pixel, and under this share of its phase's widest interval: in a tight game all may be thin. */
const SLIVER_SHARE = 1 / 8;

/** Narrows each situation to states from which a pilot never dies. False if that leaves one of them none. */
export function narrowToSafe({ outlook, sections }: Situations, effort: Effort): boolean {
  const { grid, course } = outlook.game;
  const walk = new BackwardWalk(outlook.game, effort);
  /** The goal that each leg was last walked from. The same goal would drop nothing more. */
  const walked = new Map<Leg, States>();
  const untrimmed = new Set<Situation>();
  let [rounds, isLost] = [0, false];

  const dropsStates = (leg: Leg): boolean => {
    if (isLost || walked.get(leg) === leg.goal.safe) return false;
    walked.set(leg, leg.goal.safe);
    walk.start(leg.goal.safe, leg.gates, false);
    let drops = false;
    for (const { situation, frames } of leg.origins) {
      const kept = situation.safe.within(walk.backTo(frames));
      effort.spend(kept.rows + kept.size / 2, frames);
      isLost ||= kept.size === 0;
      if (kept === situation.safe) continue;
      const isFrayed = !grid.isExact && kept.size / 2 > MOST_INTERVALS * kept.rows;
      situation.safe = isFrayed ? kept.withoutSlivers(course.pixel, SLIVER_SHARE) : kept;
      untrimmed.add(situation);
      drops = true;
    }
    return drops;
  };

  // Off the grid each frame costs a sliver, so a flight that repeats itself would shrink its set for ever.
  const trim = (): void => {
    const unit = course.pixel * Math.min(COARSEST_TRIM, FINEST_TRIM * 2 ** (rounds - UNTRIMMED_ROUNDS));
    for (const situation of untrimmed) situation.safe = situation.safe.trimmed(Math.max(unit, grid.unit));
  };

  /** Walks the legs until none drops a state. Few do, so the others wait until those have settled. */
  const settle = (legs: readonly Leg[], blindLegs: readonly Leg[]): void => {
    while (!isLost) {
      const dropping = legs.filter(dropsStates);
      if (dropping.length + blindLegs.filter(dropsStates).length === 0) return;
      if (!grid.isExact && rounds++ >= UNTRIMMED_ROUNDS) trim();
      untrimmed.clear();
      if (dropping.length > 0 && dropping.length <= legs.length / 2) settle(dropping, blindLegs);
    }
  };

  // No leg leads to an earlier section, so each is settled before the one before it.
  for (const [, { legs, blindLegs }] of [...sections].filter(([pipe]) => pipe >= 0).sort(([a], [b]) => b - a)) {
    rounds = 0;
    settle(legs, blindLegs);
  }
  return !isLost;
}

/** Whether the start can get to a safe state, whichever pipes it sees. It narrows the goals of its blind legs either way. */
export function startIsSafe({ outlook, sections, start }: Situations, effort: Effort): boolean {
  const { course, timetable } = outlook.game;
  const { startY, motion } = course;
  const { legs, blindLegs } = sections.get(-1)!;
  const walk = new BackwardWalk(outlook.game, effort);
  let isSafe = true;
  for (const { gates, goal, origins } of [...legs, ...blindLegs]) {
    if (!isSafe && blindLegs.length === 0) break;
    walk.start(goal.safe, gates, true);
    for (const { situation, frames } of origins) {
      const states = walk.backTo(frames);
      const { low, high } = openingAt(timetable.testsStart ? gates : [], frames, { low: -UNBOUNDED, high: UNBOUNDED });
      if (situation === start) isSafe &&= low <= startY && startY <= high && states.has(motion.start, startY);
      else situation.safe = situation.safe.within(states);
    }
  }
  return isSafe;
}
