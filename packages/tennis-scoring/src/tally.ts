import { frozenJson } from './json';
import type { Policy } from './policy';
import type { RefusalReason, Side } from './types';

/** The counts by side and the policy's memory, at some moment of a game. */
export interface Score {
  readonly a: number;
  readonly b: number;
  readonly memory: unknown;
}

/** The score after a point that stands, linked to the one before it. It is never written to. */
export interface Tally extends Score {
  /** The event that recorded the point. The start of the game has 0, and no side and nothing before it. */
  readonly seq: number;
  readonly side: Side | null;
  readonly before: Tally | null;
}

export function startOf(policy: Policy): Tally {
  return { a: 0, b: 0, memory: policy.start, seq: 0, side: null, before: null };
}

/** The tally after `side` wins the point that event `seq` records. */
export function afterPoint(policy: Policy, before: Tally, side: Side, seq: number): Tally {
  const { a, b } = before;
  // Frozen, since undo goes back to it.
  const memory = policy.next
    ? frozenJson(policy.next(before.memory, side, a, b), 'invalid-setup', 'policy.next()')
    : before.memory;
  return { a: a + 1 - side, b: b + side, memory, seq, side, before };
}

export function winnerAt(policy: Policy, { a, b, memory }: Score): Side | null {
  return policy.winner(a, b, memory);
}

/** The latest tally that is no later than event `seq`. */
export function tallyAt(tally: Tally, seq: number): Tally {
  while (tally.before && tally.seq > seq) tally = tally.before;
  return tally;
}

/** The tallies of the points after `from`, oldest first. */
export function pointsAfter(tally: Tally, from?: Tally): Tally[] {
  const points: Tally[] = [];
  for (; tally.before && tally !== from; tally = tally.before) points.push(tally);
  return points.reverse();
}

/** Gives the point of event `seq` to a side, or to neither, and plays the later points again. */
export function reassign(policy: Policy, last: Tally, seq: number, side: Side | null): Tally | RefusalReason {
  const at = tallyAt(last, seq);
  let tally = at.seq === seq ? at.before! : at;
  if (side !== null) tally = afterPoint(policy, tally, side, seq);
  for (const later of pointsAfter(last, at)) {
    if (winnerAt(policy, tally) !== null) return 'would-end-earlier';
    tally = afterPoint(policy, tally, later.side!, later.seq);
  }
  return tally;
}
