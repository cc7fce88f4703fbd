import type { Board, DuelState } from '@games/grid-duel';
import { type DuelSolution, type RankedMove, solveDuel } from '@games/grid-duel/solver';
import type { Report } from '../jobs/protocol';
import { sameJson } from '../ui/same-json';

let solution: DuelSolution | undefined;

/** The legal moves, the best first. A board is solved when it is first asked about. */
function rank({ board: played, state }: { board: Board; state: DuelState }, report: Report): RankedMove[] {
  // The solver has no history in which to count repetitions.
  const board = { ...played, repetitions: undefined };
  if (!solution || !sameJson(solution.board, board)) {
    solution = solveDuel(board, { onProgress: (fraction) => report(`${Math.round(fraction * 100)}%`) });
  }
  return solution.rankMoves(state);
}

export const solverJobs = { rank };
