import { frozenJson } from '@games/internal';
import { TennisError } from './error';
import type { Policy } from './policy';
import type { RefusalReason, Side } from './types';

/** The counts by side and the policy's memory, at some moment of a game. */
export interface Score {
  readonly a: number;
  readonly b: number;
  readonly memory: unknown;
}

/** The score after a point or a change of server that stands, linked to the one before it. It is never written to. */
export interface Tally extends Score {
  /** The event that recorded it. The start of the game has 0, and no side and nothing before it. */
  readonly seq: number;
  /** Who won the point, or was given the serve. */
  readonly side: Side | null;
  readonly isPoint: boolean;
  /** How often the serve has changed hands by `changeServer`, which the policy does not know. */
  readonly handovers: number;
  readonly before: Tally | null;
}

export function startOf(policy: Policy): Tally {
  return { a: 0, b: 0, memory: policy.start, seq: 0, side: null, isPoint: false, handovers: 0, before: null };
}

/** The tally after `side` wins the point that event `seq` records. */
export function afterPoint(policy: Policy, before: Tally, side: Side, seq: number): Tally {
  const { a, b, handovers } = before;
  // Frozen, since undo goes back to it.
  const memory = policy.next
    ? frozenJson(TennisError, policy.next(before.memory, side, a, b), 'invalid-setup', 'policy.next()')
    : before.memory;
  return { a: a + 1 - side, b: b + side, memory, seq, side, isPoint: true, handovers, before };
}

/** The tally after event `seq` gives `side` the serve. A correction may since have ended the game, or done that already. */
function afterHandover(policy: Policy, before: Tally, side: Side, seq: number): Tally {
  const changesHands = winnerAt(policy, before) === null && serverAt(policy, before) !== side;
  return { ...before, seq, side, isPoint: false, handovers: before.handovers + +changesHands, before };
}

export function winnerAt(policy: Policy, { a, b, memory }: Score): Side | null {
  return policy.winner(a, b, memory);
}

/** Who serves the next point of a game that goes on. */
export function serverAt(policy: Policy, { a, b, memory, handovers }: Tally): Side {
  return (policy.serviceTurn(a, b, memory) + handovers) % 2 === 0 ? 0 : 1;
}

/** The latest tally that is no later than event `seq`. */
export function tallyAt(tally: Tally, seq: number): Tally {
  while (tally.before && tally.seq > seq) tally = tally.before;
  return tally;
}

/** The tallies after `from`, oldest first. */
export function talliesAfter(tally: Tally, from?: Tally): Tally[] {
  const tallies: Tally[] = [];
  for (; tally.before && tally !== from; tally = tally.before) tallies.push(tally);
  return tallies.reverse();
}

/** Gives the point or the serve of event `seq` to a side, or to neither, and plays what came later again. */
export function reassign(
  policy: Policy,
  last: Tally,
  seq: number,
  side: Side | null,
  isPoint: boolean,
): Tally | RefusalReason {
  const at = tallyAt(last, seq);
  let tally = at.seq === seq ? at.before! : at;
  const later = talliesAfter(last, at);
  for (const each of side === null ? later : [{ seq, side, isPoint }, ...later]) {
    if (each.isPoint && winnerAt(policy, tally) !== null) return 'would-end-earlier';
    tally = (each.isPoint ? afterPoint : afterHandover)(policy, tally, each.side!, each.seq);
  }
  return tally;
}
