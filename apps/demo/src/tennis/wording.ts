import { type Court, type RefusalReason, TennisGame } from '@games/tennis-scoring';
import type { MatchEvent } from '@games/tennis-scoring/match';
import { counted } from '../ui/words';
import { type Contest, isMatch } from './contest';
import { nameOf, shownPlayers } from './names';
import { describeRules } from './policies';
import type { UndoTrail } from './undo-trail';

export const COURTS: Record<Court, string> = {
  deuce: 'to the deuce court',
  ad: 'to the ad court',
  'receivers-choice': 'to the court that the receiver picks',
};

/** A score in the order of the board, which is not the umpire's when the second player serves. */
export function describeScore(game: Contest, state: Contest['state']): string {
  const { kind, labels, leader } = state.display;
  if ('sets' in state) {
    const score = state.score.replace(/Advantage .*/s, () => `Advantage ${nameOf(game, leader!)}`);
    return state.winner === null ? score : `${score}, won by ${nameOf(game, state.winner)}`;
  }
  if (kind === 'deuce') return 'Deuce';
  if (kind === 'advantage' && leader !== null) return `Advantage ${nameOf(game, leader)}`;
  if (kind === 'game' && leader !== null) return `Game ${nameOf(game, leader)}`;
  return labels.join('-');
}

export function describeGame(game: Contest): string {
  const [one, two] = shownPlayers(game.players);
  const { timeline, events } = game;
  const start = events[0] ? `, from ${timeOf(events[0].at)}` : '';
  const course = `${describeRules(game)}, ${counted(timeline.length, 'point')}${start}`;
  return `${one.name} v ${two.name}: ${describeScore(game, game.state)}. ${course}`;
}

// An imported game may have had a clock whose numbers are no dates.
export function timeOf(at: number): string {
  const date = new Date(at);
  return Number.isNaN(date.getTime()) ? String(at) : date.toLocaleTimeString();
}

/** The chances of both players. Only a game that is over is certain. */
export function percents(chance: number, decided: boolean): [string, string] {
  const whole = Math.round(chance * 100);
  if (!decided && whole === 100) return ['>99%', '<1%'];
  if (!decided && whole === 0) return ['<1%', '>99%'];
  return [`${whole}%`, `${100 - whole}%`];
}

export function describeEvent(game: Contest, event: MatchEvent, { targets }: UndoTrail): string {
  switch (event.type) {
    case 'point':
      return `${event.penalty ? 'Penalty point' : 'Point'} to ${nameOf(game, event.player)}`;
    case 'award':
    case 'award-match':
      return `${event.type === 'award' ? 'Game' : 'Match'} awarded to ${nameOf(game, event.player)}${event.reason ? ` (${event.reason})` : ''}`;
    case 'correct':
      return event.player === null
        ? `Correction: #${event.target} is struck`
        : `Correction: #${event.target} ${event.restore ? 'is restored' : 'goes'} to ${nameOf(game, event.player)}`;
    case 'undo':
    case 'redo':
      return `${event.type === 'undo' ? 'Undo' : 'Redo'} of #${targets.get(event.seq)!}`;
    case 'server':
      return `The serve passes to ${nameOf(game, event.player)}`;
    case 'annotate':
      return `Note on #${event.target}`;
    case 'rename':
      return `The ${event.player === game.players[0].id ? 'first' : 'second'} player is now called ${event.name}`;
  }
}

/** Why the point of event `target` could not go to `holder`, or be struck if that is null. */
export function explainCorrection(game: Contest, target: number, holder: string | null, reason: RefusalReason): string {
  if (reason !== 'would-end-earlier') return `The correction was refused: ${reason}.`;
  if (isMatch(game))
    return 'With that correction, the match would have ended before a later point or award. Undo or strike those first.';
  const trial = new TennisGame({ players: game.players, policy: game.policy, server: game.firstServer });
  const tooLate = [...game.timeline.filter(({ seq }) => seq !== target), { seq: target, player: holder }]
    .sort((one, other) => one.seq - other.seq)
    .find(({ player }) => player !== null && !trial.recordPoint(player).ok);
  const ending = `With that correction, ${nameOf(game, trial.state.winner!)} would have won before`;
  if (!tooLate) return `${ending} the game was awarded. Undo the award first.`;
  if (tooLate.seq === target) return `${ending} this point. First strike an earlier one.`;
  const award = game.state.endedBy === 'award' ? ', and undo the award' : '';
  return `${ending} point #${tooLate.seq}. First strike that point and any after it${award}.`;
}
