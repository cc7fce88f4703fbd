import type { Policy } from './policy';
import { tallyAfter, winnerAt, type Score, type Tally } from './tally';
import type { Court, Display, Pair, ScoreKind, Side } from './types';

/** What a policy makes of a tally. It depends on no id or name, so games share it. */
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
  /** The display that was last made of it. The next game with the same leader takes it, and is spared a freeze. */
  display: Display | null;
}

/** Counts below this are remembered, which covers nearly every point that is played. */
const REMEMBERED = 16;

// A policy is pure, so its answers hold for every game. Freezing the pairs afresh would be the main cost of a point.
const remembered = new WeakMap<Policy, Reading[]>();

/** `swapped` says that the first server is the second of `players`. */
export function readingOf(policy: Policy, tally: Tally, swapped: boolean): Reading {
  const { a, b } = tally;
  if (tally.type === 'award' || policy.next || a >= REMEMBERED || b >= REMEMBERED) return ask(policy, tally, swapped);
  let readings = remembered.get(policy);
  if (!readings) remembered.set(policy, (readings = []));
  return (readings[2 * (a * REMEMBERED + b) + +swapped] ??= ask(policy, tally, swapped));
}

function ask(policy: Policy, tally: Tally, swapped: boolean): Reading {
  const { a, b, memory } = tally;
  const inPlayerOrder = <T>(first: T, second: T): Pair<T> =>
    Object.freeze(swapped ? ([second, first] as const) : ([first, second] as const));
  const winner = winnerAt(policy, tally);
  const live = winner === null;
  const { kind, labels, leader, deuce = null } = policy.display(a, b, memory);
  const served = live || tally.type === 'award' ? tally : beforeLastPoint(policy, tally, winner);
  const wouldWin = (side: Side): boolean =>
    live && winnerAt(policy, tallyAfter(policy, tally, 'point', side, 0)) === side;
  return {
    points: inPlayerOrder(a, b),
    labels: inPlayerOrder(labels[0], labels[1]),
    joined: `${labels[0]}-${labels[1]}`,
    kind: live ? kind : 'game',
    leader: winner ?? leader,
    deuce: live ? deuce : null,
    winner,
    serviceTurn: policy.serviceTurn(served.a, served.b, served.memory),
    court: live ? policy.court(a, b, memory) : null,
    wouldWin: [wouldWin(0), wouldWin(1)],
    changeEnds: live && a + b > 0 && policy.changeEnds(a, b, memory),
    display: null,
  };
}

/** The serve does not change hands after the winning point, so the turn is that of the score before it. */
function beforeLastPoint(policy: Policy, tally: Tally, winner: Side): Score {
  if (policy.next) {
    while (tally.before && tally.type !== 'point') tally = tally.before;
    return tally.before ?? tally;
  }
  // From the counts alone, since the reading is remembered by them.
  const { a, b, memory } = tally;
  return { a: winner === 0 && a > 0 ? a - 1 : a, b: winner === 1 && b > 0 ? b - 1 : b, memory };
}
