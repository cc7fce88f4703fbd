import type { Policy } from './policy';
import type { Court, Pair, ScoreKind, Side } from './types';

/** All that a state follows from: the counts by side, and the side that was awarded the game. */
export interface Tally {
  readonly a: number;
  readonly b: number;
  readonly award: Side | null;
}

/** What a policy makes of a tally. It holds no id or name, so games share it. */
export interface Reading {
  /** Frozen, in the order of `players`. */
  readonly points: Pair<number>;
  /** Frozen, in the order of `players`. */
  readonly labels: Pair<string>;
  /** The labels as text, the first server's first. */
  readonly joined: string;
  readonly kind: ScoreKind;
  readonly leader: Side | null;
  readonly deuce: number | null;
  readonly winner: Side | null;
  readonly serviceTurn: number;
  readonly court: Court | null;
  /** By side: whether the next point would win the game. */
  readonly wouldWin: Pair<boolean>;
  readonly changeEnds: boolean;
}

/** Counts below this are remembered, which covers nearly every point that is played. */
const REMEMBERED = 16;

// A policy is pure, so its answers hold for every game. Freezing the pairs afresh would be the main cost of a point.
const remembered = new WeakMap<Policy, Reading[]>();

/** `swapped` says that the first server is the second of `players`. */
export function readingOf(policy: Policy, tally: Tally, swapped: boolean): Reading {
  const { a, b, award } = tally;
  if (award !== null || a >= REMEMBERED || b >= REMEMBERED) return ask(policy, tally, swapped);
  let readings = remembered.get(policy);
  if (!readings) remembered.set(policy, (readings = []));
  return (readings[2 * (a * REMEMBERED + b) + +swapped] ??= ask(policy, tally, swapped));
}

function ask(policy: Policy, { a, b, award }: Tally, swapped: boolean): Reading {
  const inPlayerOrder = <T>(first: T, second: T): Pair<T> =>
    Object.freeze(swapped ? ([second, first] as const) : ([first, second] as const));
  const winner = award ?? policy.winner(a, b);
  const live = winner === null;
  const { kind, labels, leader, deuce = null } = policy.display(a, b);
  return {
    points: inPlayerOrder(a, b),
    labels: inPlayerOrder(labels[0], labels[1]),
    joined: `${labels[0]}-${labels[1]}`,
    kind: live ? kind : 'game',
    leader: winner ?? leader,
    deuce: live ? deuce : null,
    winner,
    // The serve does not change hands after the winning point, so the turn is that of the score before it.
    serviceTurn:
      live || award !== null
        ? policy.serviceTurn(a, b)
        : policy.serviceTurn(winner === 0 && a > 0 ? a - 1 : a, winner === 1 && b > 0 ? b - 1 : b),
    court: live ? policy.court(a, b) : null,
    wouldWin: [live && policy.winner(a + 1, b) === 0, live && policy.winner(a, b + 1) === 1],
    changeEnds: live && a + b > 0 && policy.changeEnds(a, b),
  };
}
