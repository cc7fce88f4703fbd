import { nameOf } from './names';
import type { Rules } from './setup';
import type { Display, Pair, Side, TennisState } from './types';

/** All that a state follows from: the counts by side, and the side that was awarded the game. */
export interface Tally {
  readonly a: number;
  readonly b: number;
  readonly award: Side | null;
}

const NOBODY: readonly string[] = Object.freeze([]);

export function stateOf(rules: Rules, { a, b, award }: Tally): TennisState {
  const { policy, players, sides } = rules;
  const winner = award ?? policy.winner(a, b);
  const live = winner === null;
  const reading = policy.display(a, b);
  const leader = winner ?? reading.leader;
  const display: Display = Object.freeze({
    kind: live ? reading.kind : 'game',
    labels: inPlayerOrder(rules, reading.labels[0], reading.labels[1]),
    leader: leader === null ? null : sides[leader].id,
    deuce: live ? (reading.deuce ?? null) : null,
  });

  // The serve does not change hands after the winning point, so the turn is that of the score before it.
  const serviceTurn =
    live || award !== null
      ? policy.serviceTurn(a, b)
      : policy.serviceTurn(Math.max(a - 1 + winner, 0), Math.max(b - winner, 0));
  const server = (serviceTurn % 2) as Side;
  const aWouldWin = live && policy.winner(a + 1, b) === 0;
  const bWouldWin = live && policy.winner(a, b + 1) === 1;
  const decidingPoint = aWouldWin && bWouldWin;

  let gamePoint = NOBODY;
  if (decidingPoint) gamePoint = Object.freeze([players[0].id, players[1].id]);
  else if (aWouldWin || bWouldWin) gamePoint = Object.freeze([sides[aWouldWin ? 0 : 1].id]);

  return Object.freeze({
    points: inPlayerOrder(rules, a, b),
    score: scoreText(rules, display, reading.labels),
    display,
    winner: live ? null : sides[winner].id,
    endedBy: live ? null : award === null ? 'points' : 'award',
    server: live ? sides[server].id : null,
    serviceTurn,
    court: live ? policy.court(a, b) : null,
    gamePoint,
    breakPoint: reading.kind !== 'tiebreak' && (server === 0 ? bWouldWin : aWouldWin),
    decidingPoint,
    changeEnds: live && a + b > 0 && policy.changeEnds(a, b),
  });
}

function inPlayerOrder<T>({ players, sides }: Rules, a: T, b: T): Pair<T> {
  return Object.freeze(sides[0] === players[0] ? ([a, b] as const) : ([b, a] as const));
}

function scoreText({ players }: Rules, { kind, leader }: Display, labelsBySide: Pair<string>): string {
  if (kind === 'deuce') return 'Deuce';
  if (kind === 'advantage') return `Advantage ${nameOf(players, leader)}`;
  if (kind === 'game') return `Game ${nameOf(players, leader)}`;
  return `${labelsBySide[0]}-${labelsBySide[1]}`;
}
