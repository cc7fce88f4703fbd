import { itemsOf, type GameRules, type Stack } from '@games/internal';
import type { Grid } from '../board/grid';
import { STEPS } from '../board/steps';
import { DuelError } from '../error';
import { ended, initialState, move, resign } from '../rules/transitions';
import type { DuelState, HistoryEntry, Player, RefusalReason } from '../types';
import {
  applyAction,
  describeActions,
  isActionOf,
  isMove,
  resignation,
  revertAction,
  ruling,
  type Action,
} from './actions';
import { readCommand, type Incoming } from './commands';
import { visit, type Visits } from './visits';

/** All that follows from a duel's events. */
export interface Position {
  readonly grid: Grid;
  readonly state: DuelState;
  /** The actions that stand, the latest on top. */
  readonly done: Stack<Action>;
  /** The actions that can be redone, the next on top. */
  readonly undone: Stack<Action>;
  /** Kept only on a board with `repetitions`. */
  readonly visits: Visits | undefined;
}

export function startOf(grid: Grid): Position {
  const state = initialState(grid);
  return {
    grid,
    state,
    done: null,
    undone: null,
    visits: grid.board.repetitions ? visit(grid, {}, state, 1)[0] : undefined,
  };
}

function next(position: Position, command: Incoming): Position | RefusalReason {
  const { grid, state } = position;
  if ((command.revision ?? state.revision) !== state.revision) return 'stale';
  // A greater revision could not be told from the next, nor loaded.
  if (state.revision === Number.MAX_SAFE_INTEGER) return 'limit-exceeded';
  if (command.type === 'undo' || command.type === 'redo') return retrace(position, command.type, command.player);
  if (command.type === 'end') {
    if (state.outcome) return 'game-over';
    return (command.winner as number) === 0 ? 'unknown-player' : play(position, ruling(command.winner), null);
  }

  const { player } = command;
  const code = command.type === 'move' ? STEPS.indexOf(command.step) : undefined;
  const result = code === undefined ? resign(grid, state, player) : move(grid, state, player, code);
  return result.ok ? play(position, code ?? resignation(player), null, result.state) : result.reason;
}

/** The position after an action that is known to be legal. */
function play(
  { grid, state: before, done, visits }: Position,
  action: Action,
  undone: Stack<Action>,
  state = (applyAction(grid, before, action) as { state: DuelState }).state,
): Position {
  if (visits && isMove(action)) {
    let count;
    [visits, count] = visit(grid, visits, state, 1);
    if (count === grid.board.repetitions)
      state = ended(grid, state, state.outcome ?? { winner: null, by: 'repetition' }, state.revision);
  }
  return { grid, state, done: { top: action, rest: done }, undone, visits };
}

function retrace(position: Position, type: 'undo' | 'redo', player: Player | 0 | undefined): Position | RefusalReason {
  const { grid, state, done, undone, visits } = position;
  if (player === 0) return 'unknown-player';
  const from = type === 'undo' ? done : undone;
  if (!from) return `nothing-to-${type}`;
  const { top, rest } = from;
  const after = type === 'undo' ? position : play(position, top, rest);
  if (player && !isActionOf(player, after.state, top)) return 'not-yours';
  if (type === 'redo') return after;
  return {
    grid,
    state: revertAction(grid, state, top),
    done: rest,
    undone: { top, rest: undone },
    visits: visits && isMove(top) ? visit(grid, visits, state, -1)[0] : visits,
  };
}

/** The moves and any resignation that stand, oldest first. */
export function historyOf({ grid, done }: Position): HistoryEntry[] {
  return describeActions(grid, itemsOf(done).reverse());
}

export const duelRules: GameRules<Position, DuelState, Incoming> = {
  Fault: DuelError,
  read: readCommand,
  next,
  // A retry may well come with a fresh revision, and an event is placed by its `seq`.
  logged(command) {
    if (command.revision === undefined) return command;
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    const { revision, ...rest } = command;
    return rest;
  },
  stateOf: ({ state }) => state,
  now: () => Date.now(),
  setupOf: ({ grid }) => grid.board,
};
