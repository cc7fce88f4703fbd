import type { Grid } from '../board/grid';
import { STEPS } from '../board/steps';
import { move, playerAt, resign, sides, stateAt } from '../rules/transitions';
import type { DuelResult, DuelState, HistoryEntry, Player } from '../types';

/**
 * A move or a resignation as one small integer:
 * a step's code (0 to 8), or 8 plus the player who resigns. Only the last action of a game can be a resignation,
 * so an action's place in the history is also its ply.
 */
export type Action = number;

const LAST_STEP = 8;

export const resignation = (player: Player): Action => LAST_STEP + player;

const resigner = (action: Action): Player => (action - LAST_STEP) as Player;

export function applyAction(grid: Grid, state: DuelState, action: Action): DuelResult {
  return action > LAST_STEP ? resign(grid, state, resigner(action)) : move(grid, state, state.turn, action);
}

/** The player whose action led to `state`. */
export function actor(state: DuelState, action: Action): Player {
  return action > LAST_STEP ? resigner(action) : playerAt(state.ply - 1);
}

/** The state before the action that led to `state`, at the next revision. */
export function revertAction(grid: Grid, state: DuelState, action: Action): DuelState {
  const [mover, opponent] = sides(grid, state);
  const { ply, revision } = state;
  if (action > LAST_STEP) return stateAt(grid, mover, opponent, ply, revision + 1);
  // The codes of opposite steps add up to 8.
  return stateAt(grid, grid.target(opponent, LAST_STEP - action) as number, mover, ply - 1, revision + 1);
}

/** Spells out the actions of a game, from its start. */
export function describeActions(grid: Grid, actions: readonly Action[]): HistoryEntry[] {
  const cells = [...grid.board.starts];
  return actions.map((action, ply) => {
    if (action > LAST_STEP) return Object.freeze({ type: 'resign', player: resigner(action) });
    const player = playerAt(ply);
    const step = STEPS[action]!;
    const from = cells[player - 1]!;
    const to = grid.cellAt((from[1] + step[1]) * grid.board.width + from[0] + step[0]);
    cells[player - 1] = to;
    return Object.freeze({ type: 'move', player, step, from, to });
  });
}
