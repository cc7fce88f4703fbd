import type { Court, RefusalReason, TennisEvent, TennisGame } from '@games/tennis-scoring';

export const COURTS: Record<Court, string> = {
  deuce: 'to the deuce court',
  ad: 'to the ad court',
  'receivers-choice': 'to the court that the receiver picks',
};

/** A player's name, with the id if both have the same. */
export function nameOf({ players }: TennisGame, id: string): string {
  const { name } = players[0].id === id ? players[0] : players[1];
  return players[0].name.normalize() === players[1].name.normalize() ? `${name} (${id})` : name;
}

/** The class that gives an element its player's colour. */
export function sideClass({ players }: TennisGame, id: string): string {
  return players[0].id === id ? 'side-1' : 'side-2';
}

export function describeEvent(game: TennisGame, event: TennisEvent): string {
  switch (event.type) {
    case 'point':
      return `${event.penalty ? 'Penalty point' : 'Point'} to ${nameOf(game, event.player)}`;
    case 'award':
      return `Game awarded to ${nameOf(game, event.player)}${event.reason ? ` (${event.reason})` : ''}`;
    case 'correct':
      return `Correction: #${event.target} ${event.player === null ? 'is struck' : `goes to ${nameOf(game, event.player)}`}`;
    case 'undo':
      return 'Undo';
    case 'redo':
      return 'Redo';
  }
}

export function explainRefusal(reason: RefusalReason): string {
  const explanations: Partial<Record<string, string>> = {
    'game-over': 'The game is over. Undo, or start the next one.',
    'would-end-earlier':
      'That correction would have ended the game before a later point. Undo or strike the later points first.',
  };
  return explanations[reason] ?? `The change was refused: ${reason}.`;
}
