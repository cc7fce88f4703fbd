import { createGrid } from './grid';
import { stepCode } from './steps';
import { initialState, legalMoves, move, resign } from './transitions';
import type { Board, ChangeOptions, DuelOptions, DuelResult, DuelState, Player, Step } from './types';

/** The rules of one board as pure functions. They keep no game and never write to a state. */
export interface DuelRules {
  /** The set-up, with its defaults filled in. */
  readonly board: Board;
  /** The state before the first move. */
  readonly initialState: DuelState;
  /** The state after a move, or why it is refused. */
  readonly move: (state: DuelState, player: Player, step: Step, options?: ChangeOptions) => DuelResult;
  /** The state after a player gives up, or why that is refused. */
  readonly resign: (state: DuelState, player: Player, options?: ChangeOptions) => DuelResult;
  /** Exactly the steps that `move` accepts from the player to move. */
  readonly legalMoves: (state: DuelState) => Step[];
}

/**
 * The rules that `Duel` plays by, for a reducer or an engine that keeps the state itself.
 * @throws DuelError for a bad set-up.
 */
export function createRules(options: DuelOptions): DuelRules {
  const grid = createGrid(options);
  return {
    board: grid.board,
    initialState: initialState(grid),
    move: (state, player, step, change) => move(grid, state, player, stepCode(step), change),
    resign: (state, player, change) => resign(grid, state, player, change),
    legalMoves: (state) => legalMoves(grid, state),
  };
}
