import { frozenJson } from '@games/internal';
import { TennisError } from './error';
import type { Policy } from './policy';
import type { Link } from './scoring';
import type { Side } from './types';

/** The counts by side and the policy's memory, at some moment of a game. */
export interface Score {
  readonly a: number;
  readonly b: number;
  readonly memory: unknown;
}

/** The score of one game after a point, an award or a change of server. */
export interface Tally extends Score, Link {
  /** How often the serve has changed hands by `changeServer`, which the policy does not know. */
  readonly handovers: number;
}

export function startOf(policy: Policy): Tally {
  return { a: 0, b: 0, memory: policy.start, seq: 0, side: null, type: '', handovers: 0, before: null };
}

/** The tally after event `seq` gives `side` a point, the game or the serve. */
export function tallyAfter(policy: Policy, before: Tally, type: string, side: Side, seq: number): Tally {
  let { a, b, memory, handovers } = before;
  if (type === 'point') {
    // Frozen, since undo goes back to it.
    if (policy.next)
      memory = frozenJson(TennisError, policy.next(memory, side, a, b), 'invalid-setup', 'policy.next()');
    a += 1 - side;
    b += side;
  } else if (type === 'server' && winnerAt(policy, before) === null && serverAt(policy, before) !== side) {
    // A correction may since have ended the game, or given that side the serve.
    handovers++;
  }
  return { a, b, memory, seq, side, type, handovers, before };
}

export function winnerAt(policy: Policy, { a, b, memory, type, side }: Tally): Side | null {
  return type === 'award' ? side : policy.winner(a, b, memory);
}

/** Who serves the next point of a game that goes on. */
export function serverAt(policy: Policy, { a, b, memory, handovers }: Tally): Side {
  return (policy.serviceTurn(a, b, memory) + handovers) % 2 === 0 ? 0 : 1;
}
