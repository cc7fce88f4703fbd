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
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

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
  const settle = (legs: readonly Leg[]): void => {
    for (let dropping; (dropping = legs.filter(dropsStates)).length > 0 && !isLost;) {
      if (!grid.isExact && rounds++ >= UNTRIMMED_ROUNDS) trim();
      untrimmed.clear();
      if (dropping.length <= legs.length / 2) settle(dropping);
    }
  };

  // No leg leads to an earlier section, so each is settled before the one before it.
  for (const [, legs] of [...sections].filter(([pipe]) => pipe >= 0).sort(([a], [b]) => b - a)) {
    rounds = 0;
    // The extreme pipes are most often the hardest.
    settle([legs[0]!, legs.at(-1)!].slice(0, legs.length));
    settle(scattered(legs));
  }
  return !isLost;
}

/** Neighbouring legs drop nearly the same states. Taking them far apart shows a loss in fewer walks. */
function scattered(legs: readonly Leg[]): Leg[] {
  const placeOf = (index: number): number => (index * GOLDEN_RATIO) % 1;
  return [...legs.keys()].sort((a, b) => placeOf(a) - placeOf(b)).map((index) => legs[index]!);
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
