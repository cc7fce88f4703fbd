import { nameOf } from './names';
import { readingOf, type Reading } from './reading';
import type { Rules } from './setup';
import type { Tally } from './tally';
import type { Pair, Player, TennisState } from './types';

const NOBODY: readonly string[] = Object.freeze([]);

/** Puts the players' ids and names to the policy's reading of a tally. The result is not frozen, since a match only reads it. */
export function stateOf(rules: Pick<Rules, 'players' | 'sides' | 'policy'>, tally: Tally): TennisState {
  const { policy, players, sides } = rules;
  const reading = readingOf(policy, tally, sides[0] !== players[0]);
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

  return {
    points: reading.points,
    score: scoreText(players, reading, leader),
    display: reading.display,
    winner: live ? null : leader,
    endedBy: live ? null : tally.type === 'award' ? 'award' : 'points',
    server: live ? sides[server].id : null,
    serviceTurn,
    court: reading.court,
    gamePoint,
    breakPoint: kind !== 'tiebreak' && wouldWin[server === 0 ? 1 : 0],
    decidingPoint,
    changeEnds: reading.changeEnds,
  };
}

function scoreText(players: Pair<Player>, { kind, joined }: Reading, leader: string | null): string {
  if (kind === 'deuce') return 'Deuce';
  if (kind === 'advantage') return `Advantage ${nameOf(players, leader)}`;
  if (kind === 'game') return `Game ${nameOf(players, leader)}`;
  return joined;
}
