import { DuelError, quote } from '../error';
import { createGrid, withoutHistory } from '../board/grid';
import { stepCode } from '../board/steps';
import { initialState, legalMoves, move, resign } from './transitions';
import type { Board, ChangeOptions, DuelOptions, DuelResult, DuelState, Player, Step } from '../types';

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
 * @throws DuelError for a bad set-up, or one with `repetitions`.
 * @example
 * ```ts
 * import { createRules } from '@games/grid-duel';
 *
 * const { initialState, move } = createRules({ width: 4 });
 * const result = move(initialState, 1, [1, 0]);
 * console.log(result.ok && result.state.ply, initialState.ply); // 1 0
 * ```
 */
export function createRules(options: DuelOptions): DuelRules {
  const grid = withoutHistory(createGrid(options));
  return {
    board: grid.board,
    initialState: initialState(grid),
    move: (state, player, step, change) => move(grid, counted(state), player, stepCode(step), change),
    resign: (state, player, change) => resign(grid, counted(state), player, change),
    legalMoves: (state) => legalMoves(grid, withTurn(state)),
  };
}

/** A state that the caller kept may have lost a field, and counting on from nothing would give NaN. */
function counted(state: DuelState): DuelState {
  for (const field of ['ply', 'revision'] as const) {
    const value = (state as Partial<DuelState> | undefined)?.[field];
    if (!Number.isInteger(value)) throw new DuelError('invalid-state', field, 'a whole number', quote(value));
  }
  return withTurn(state);
}

/** A turn that came back from a store as text would be taken for the other player's. */
function withTurn(state: DuelState): DuelState {
  const turn: unknown = state.turn;
  if (turn === 1 || turn === 2) return state;
  throw new DuelError('invalid-state', 'turn', '1 or 2', quote(turn));
}
