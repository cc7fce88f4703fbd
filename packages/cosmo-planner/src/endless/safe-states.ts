import { Approach } from './approach';
import type { Effort } from './effort';
import type { Outlook } from './outlook';
import { States } from './states';

/** After this many rounds the sets are trimmed, twice as coarsely in each round up to `COARSEST_TRIM` pixels. */
const UNTRIMMED_ROUNDS = 4;
const FINEST_TRIM = 2 ** -12;
const COARSEST_TRIM = 2 ** -4;

/**
 * For each queue, states at a checkpoint from which a pilot never dies; null if the start cannot reach any.
 *
 * It starts with all states, and keeps those from which, whichever pipe comes into sight, the nearest pipe can be passed
 * into a kept state. Once a round drops nothing, a pilot in a kept state can always get to another.
 */
export function findSafeStates(outlook: Outlook, effort: Effort): States[] | null {
  const { game, strides, queues, views } = outlook;
  const approach = new Approach(game, effort);
  const everything = States.fromLists(
    game.moves.velocities.map(() => [Math.floor(game.highest), Math.ceil(game.lowest)]),
  );
  const safe = Array.from({ length: queues }, () => everything);
  /** The goal that each view was last walked from. The same goal would drop nothing more. */
  const walked = new Array<States | undefined>(views);

  for (let round = 0, hasDropped = true; hasDropped; round++) {
    hasDropped = false;
    const trim = Math.min(COARSEST_TRIM, FINEST_TRIM * 2 ** (round - UNTRIMMED_ROUNDS));
    const before = [...safe];
    for (let view = 0; view < views; view++) {
      const goal = safe[view % queues]!;
      if (walked[view] === goal) continue;
      walked[view] = goal;
      approach.start(goal, outlook.corridor(view));
      for (const [stride, frames] of strides.entries()) {
        const queue = outlook.queueBefore(view, stride);
        safe[queue] = safe[queue]!.within(approach.backTo(frames));
        if (safe[queue].size === 0) return null;
      }
    }
    for (const [queue, states] of safe.entries()) {
      if (states === before[queue]) continue;
      hasDropped = true;
      // Off the grid each frame costs a sliver, so a flight that repeats itself would shrink its set for ever.
      if (!game.grid.isExact && round >= UNTRIMMED_ROUNDS) safe[queue] = states.trimmed(trim);
    }
  }
  return startReaches(outlook, safe, approach) ? safe : null;
}

function startReaches(outlook: Outlook, safe: readonly States[], approach: Approach): boolean {
  const { game, timetable, queues, views } = outlook;
  const { startY, pipeLag } = game.course;
  for (let view = 0; view < views; view++) {
    const atStart = pipeLag === 1 ? outlook.pipeOpenings(view)[timetable.first] : undefined;
    if (atStart && (startY < atStart.low || startY > atStart.high)) return false;
    approach.start(safe[view % queues]!, outlook.corridor(view));
    if (approach.backTo(timetable.first).depth(game.moves.start, startY) < 0) return false;
  }
  return true;
}
