import { callable, onlyFields, optional } from '@games/internal';
import { DuelError, quote } from '../error';
import { createGrid, withoutHistory, type Grid } from '../board/grid';
import { createMoveGraph } from './move-graph';
import { analyse, type PliesToEnd } from './retrograde';
import { STEPS } from '../board/steps';
import { checkState } from '../rules/state-schema';
import { move, sides } from '../rules/transitions';
import type { Board, DuelOptions, DuelState, Step } from '../types';
import { validate } from '../validate';

/** The most free cells that `solveDuel` takes. Its time and memory grow with the square of their number. */
export const MAX_SOLVER_CELLS = 4096;

/** What best play by both sides leads to, for the player to move. */
export interface Evaluation {
  readonly result: 'win' | 'draw' | 'loss';
  /** The moves left, by both players, until the win or the loss. Null for a draw. */
  readonly plies: number | null;
}

/** A legal move and what it leads to for the player who makes it. `plies` counts the move itself. */
export interface RankedMove extends Evaluation {
  readonly step: Step;
}

/** Every position of one board, solved. Each answer is a few table look-ups, and takes `maxPlies` into account. */
export interface DuelSolution {
  /** The set-up that was solved, with its defaults filled in. */
  readonly board: Board;
  /** The value of a state for the player to move. For a game that is over, it is the outcome. */
  readonly evaluate: (state: DuelState) => Evaluation;
  /** The fastest win, a safe draw or the longest defence; null once the game is over. */
  readonly bestMove: (state: DuelState) => Step | null;
  /** Every legal move with its value, the best first. */
  readonly rankMoves: (state: DuelState) => RankedMove[];
}

/** The options of `solveDuel` that are not part of the board. */
export interface SolveOptions {
  /** Called with a fraction that rises from 0 to 1, and jumps over the drawn positions. Throw from it to give up. */
  readonly onProgress?: (fraction: number) => void;
}

const solveOptionsSchema = optional(onlyFields({ onProgress: optional(callable) }));

/**
 * Solves every position of a board.
 * @throws DuelError for a bad set-up, one with `repetitions`, or more than `MAX_SOLVER_CELLS` free cells.
 * @example
 * ```ts
 * import { Duel } from '@games/grid-duel';
 * import { solveDuel } from '@games/grid-duel/solver';
 *
 * const duel = new Duel({ width: 4, stay: false });
 * console.log(solveDuel(duel.board).evaluate(duel.state)); // { result: 'win', plies: 3 }
 * ```
 */
export function solveDuel(options: DuelOptions, solveOptions?: SolveOptions): DuelSolution {
  validate(solveOptionsSchema, solveOptions, 'invalid-argument');
  const grid = withoutHistory(createGrid(options));
  const { board } = grid;
  const freeCells = board.width * board.height - board.walls.length;
  if (freeCells > MAX_SOLVER_CELLS) {
    throw new DuelError('limit-exceeded', '', `a board of at most ${MAX_SOLVER_CELLS} free cells`, quote(freeCells));
  }
  const pliesToEnd = analyse(createMoveGraph(grid), board.contact, solveOptions?.onProgress ?? undefined);
  return {
    board,
    evaluate: (state) => evaluate(grid, pliesToEnd, checkState(grid, state)),
    bestMove: (state) => rankMoves(grid, pliesToEnd, checkState(grid, state))[0]?.step ?? null,
    rankMoves: (state) => rankMoves(grid, pliesToEnd, checkState(grid, state)),
  };
}

/** The winner hurries and the loser delays, so a win that does not fit the move limit is a draw. */
function withinLimit({ maxPlies }: Board, ply: number, plies: number | null): Evaluation {
  if (plies === null || ply + plies > (maxPlies ?? Infinity)) return { result: 'draw', plies: null };
  return { result: plies % 2 === 1 ? 'win' : 'loss', plies };
}

function evaluate(grid: Grid, pliesToEnd: PliesToEnd, state: DuelState): Evaluation {
  if (!state.outcome) return withinLimit(grid.board, state.ply, pliesToEnd(...sides(grid, state)));
  if (!state.outcome.winner) return { result: 'draw', plies: null };
  return { result: state.outcome.winner === state.turn ? 'win' : 'loss', plies: 0 };
}

/** Higher for a faster win and for a slower loss, with a draw at 0. */
function merit(plies: number | null): number {
  if (plies === null) return 0;
  return (plies % 2 === 1 ? 1 : -1) / plies;
}

function rankMoves(grid: Grid, pliesToEnd: PliesToEnd, state: DuelState): RankedMove[] {
  const candidates = grid.stepCodes.flatMap((code) => {
    const result = move(grid, state, state.turn, code);
    if (!result.ok) return [];
    const rest = pliesToEnd(...sides(grid, result.state));
    const [[x1, y1], [x2, y2]] = result.state.positions;
    return { step: STEPS[code]!, plies: rest === null ? null : rest + 1, gap: (x1 - x2) ** 2 + (y1 - y2) ** 2 };
  });
  // Ranking without the move limit, and then by closeness, keeps up the pressure on an opponent who may slip.
  return candidates
    .sort((a, b) => merit(b.plies) - merit(a.plies) || a.gap - b.gap)
    .map(({ step, plies }) => ({ step, ...withinLimit(grid.board, state.ply, plies) }));
}
