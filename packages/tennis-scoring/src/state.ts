import { nameOf } from './names';
import { readingOf, type Reading } from './reading';
import type { Rules } from './setup';
import type { Tally } from './tally';
import type { Side, TennisState } from './types';

const NOBODY: readonly string[] = Object.freeze([]);

/** Puts the players' ids and names to the policy's reading of a tally. */
export function stateOf(rules: Rules, tally: Tally, award: Side | null): TennisState {
  const { policy, players, sides } = rules;
  const reading = readingOf(policy, tally, award, sides[0] !== players[0]);
  const { kind, labels, deuce, winner, wouldWin } = reading;
  const serviceTurn = reading.serviceTurn + tally.handovers;
  const live = winner === null;
  const leader = reading.leader === null ? null : sides[reading.leader].id;
  const server = serviceTurn % 2 === 0 ? 0 : 1;
  const decidingPoint = wouldWin[0] && wouldWin[1];

  if (reading.display?.leader !== leader) reading.display = Object.freeze({ kind, labels, leader, deuce });

  let gamePoint = NOBODY;
  if (decidingPoint) gamePoint = Object.freeze([players[0].id, players[1].id]);
  else if (wouldWin[0] || wouldWin[1]) gamePoint = Object.freeze([sides[wouldWin[0] ? 0 : 1].id]);

  return Object.freeze({
    points: reading.points,
    score: scoreText(rules, reading, leader),
    display: reading.display,
    winner: live ? null : leader,
    endedBy: live ? null : award === null ? 'points' : 'award',
    server: live ? sides[server].id : null,
    serviceTurn,
    court: reading.court,
    gamePoint,
    breakPoint: kind !== 'tiebreak' && wouldWin[server === 0 ? 1 : 0],
    decidingPoint,
    changeEnds: reading.changeEnds,
  });
}

function scoreText({ players }: Rules, { kind, joined }: Reading, leader: string | null): string {
  if (kind === 'deuce') return 'Deuce';
  if (kind === 'advantage') return `Advantage ${nameOf(players, leader)}`;
  if (kind === 'game') return `Game ${nameOf(players, leader)}`;
  return joined;
}
