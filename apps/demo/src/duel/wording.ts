import { type Board, type Cell, Duel, type Player, type RefusalReason, type Step } from '@games/grid-duel';
import type { Evaluation } from '@games/grid-duel/solver';
import { counted, listed } from '../ui/words';
import { presetNameOf } from './boards';
import { AGREEMENT, type Match } from './match';

const DIRECTIONS = [
  ['up and left', 'up', 'up and right'],
  ['left', 'nowhere', 'right'],
  ['down and left', 'down', 'down and right'],
];

export function nameOf(player: Player, isSolver: boolean): string {
  return isSolver ? 'The solver' : `Player ${player}`;
}

/** As in a spreadsheet: the top left is A1, and Z is followed by AA. */
export function cellName([x, y]: Cell): string {
  return `${columnName(x)}${y + 1}`;
}

export function columnName(x: number): string {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : '') + String.fromCharCode(65 + (x % 26));
}

export function describeStep([dx, dy]: Step): string {
  return dx === 0 && dy === 0 ? 'stays' : `steps ${DIRECTIONS[dy + 1]![dx + 1]!}`;
}

export function explainRefusal(reason: RefusalReason, [dx, dy]: Step, { diagonal }: Board): string {
  switch (reason) {
    case 'illegal-step':
      if (dx === 0 && dy === 0) return 'Staying put is switched off on this board, so you have to move.';
      if (Math.abs(dx) === 1 && Math.abs(dy) === 1 && !diagonal)
        return 'Diagonal steps are switched off on this board.';
      return 'That is too far: a move is one step.';
    case 'off-board':
      return 'That step would leave the board.';
    case 'wall':
      return 'A wall is in the way.';
    case 'occupied':
      return 'Your opponent is there, and on this board players block each other.';
    case 'not-your-turn':
      return 'It is not your turn.';
    case 'game-over':
      return 'The duel is over. Undo a move, or start again.';
    default:
      return `The move was refused: ${reason}.`;
  }
}

export function describeStatus(match: Match): string {
  const { outcome, turn } = match.duel.state;
  if (!outcome) return `${nameOf(turn, turn === match.solver)} to move`;
  const { winner, by } = outcome;
  if (winner === null) {
    const agreed = by === 'ruling' && match.duel.events.findLast((event) => event.type === 'end')?.reason === AGREEMENT;
    return by === 'move-limit' ? 'A draw: the move limit is reached' : `A draw by ${agreed ? AGREEMENT : by}`;
  }
  const how: Partial<Record<string, string>> = { trapped: 'by leaving the other no move' };
  return `${nameOf(winner, match.lastPlayedBySolver(winner))} wins ${how[by] ?? `by ${by}`}`;
}

/** A warning for a board on which the duel is decided before one of the players has moved. */
export function describeEarlyEnd(board: Board): string | undefined {
  const duel = new Duel(board);
  const { outcome, turn } = duel.state;
  if (outcome) return `Player ${turn} has no move, so this duel is lost before it starts.`;
  const winsAtOnce = duel.legalMoves().some((step) => {
    duel.move(turn, step);
    const won = duel.state.outcome?.winner === turn;
    duel.undo();
    return won;
  });
  return winsAtOnce ? `Player ${turn} can win with the first move, before the other has had one.` : undefined;
}

/** Enough to tell one drawing from another. */
const MOST_NAMED_WALLS = 3;

export function describeBoard(board: Board): string {
  const { width, height, walls, starts, contact, diagonal, stay, maxPlies, firstPlayer, repetitions } = board;
  const facts = [
    `${width} × ${height}`,
    starts.map(cellName).join(' v '),
    walls.length > 0 && `walls at ${listed(walls.map(cellName), MOST_NAMED_WALLS)}`,
    contact === 'block' && 'blocking',
    diagonal && 'diagonals',
    stay && 'staying',
    maxPlies !== null && `limit ${maxPlies}`,
    firstPlayer === 2 && 'player 2 first',
    repetitions && `drawn at ${repetitions} repetitions`,
  ];
  return presetNameOf(board) ?? facts.filter(Boolean).join(', ');
}

export function describeMatch(match: Match): string {
  const { board, state } = match.duel;
  const against = match.solver === null ? 'a friend' : 'the solver';
  const places = state.positions.map(cellName).join(' and ');
  return `${describeBoard(board)}, ${counted(state.ply, 'move')} against ${against}, at ${places}. ${describeStatus(match)}`;
}

/** The last move, if the solver made it. */
export function describeReply(match: Match): string | undefined {
  const { history } = match.duel;
  const last = history.at(-1);
  if (last?.type !== 'move' || !match.madeBySolver(history.length - 1)) return undefined;
  return `The solver ${describeStep(last.step)} (${cellName(last.to)}).`;
}

export function describeValue({ result, plies }: Evaluation): string {
  return plies === null ? result : `${result} in ${counted(plies, 'move')}`;
}
