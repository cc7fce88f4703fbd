import type { Grid } from '../board/grid';
import { STEPS } from '../board/steps';
import { ended, move, playerAt, resign, sides, stateAt } from '../rules/transitions';
import type { DuelResult, DuelState, HistoryEntry, Player } from '../types';

/**
 * What can be undone, as one small integer: a step's code (0 to 8), 8 plus the player who resigns, or for a ruling 11 plus
 * its winner, if any. Only the last action of a game can be other than a move, so an action's place is also its ply.
 */
export type Action = number;

const LAST_STEP = 8;
const DRAW = 11;

export const resignation = (player: Player): Action => LAST_STEP + player;

export const ruling = (winner: Player | null): Action => DRAW + (winner ?? 0);

export const isMove = (action: Action): boolean => action <= LAST_STEP;

const resigner = (action: Action): Player => (action - LAST_STEP) as Player;

export function applyAction(grid: Grid, state: DuelState, action: Action): DuelResult {
  if (isMove(action)) return move(grid, state, state.turn, action);
  if (action < DRAW) return resign(grid, state, resigner(action));
  return { ok: true, state: ended(grid, state, { winner: (action - DRAW || null) as Player | null, by: 'ruling' }) };
}

/** Whether the action that led to `state` was this player's. A ruling is nobody's. */
export function isActionOf(player: Player, state: DuelState, action: Action): boolean {
  return isMove(action) ? player !== state.turn : action === resignation(player);
}

/** The state before the action that led to `state`, at the next revision. */
export function revertAction(grid: Grid, state: DuelState, action: Action): DuelState {
  const [mover, opponent] = sides(grid, state);
  const { ply, revision } = state;
  if (!isMove(action)) return stateAt(grid, mover, opponent, ply, revision + 1);
  // The codes of opposite steps add up to 8.
  return stateAt(grid, grid.target(opponent, LAST_STEP - action) as number, mover, ply - 1, revision + 1);
}

/** Spells out the players' actions, from the start of a game. */
export function describeActions(grid: Grid, actions: readonly Action[]): HistoryEntry[] {
  const cells = [...grid.board.starts];
  return actions
    .filter((action) => action < DRAW)
    .map((action, ply) => {
      if (!isMove(action)) return Object.freeze({ type: 'resign', player: resigner(action) });
      const player = playerAt(grid, ply);
      const step = STEPS[action]!;
      const from = cells[player - 1]!;
      const to = grid.cellAt((from[1] + step[1]) * grid.board.width + from[0] + step[0]);
      cells[player - 1] = to;
      return Object.freeze({ type: 'move', player, step, from, to });
    });
}
