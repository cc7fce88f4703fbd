import { itemsOf, type GameRules, type Stack } from '@games/internal';
import { actor, applyAction, describeActions, resignation, revertAction, type Action } from './actions';
import { readCommand, type Incoming } from './commands';
import { DuelError } from '../error';
import type { Grid } from '../board/grid';
import { STEPS } from '../board/steps';
import { move, resign } from '../rules/transitions';
import type { DuelState, HistoryEntry, RefusalReason } from '../types';

/** All that follows from a duel's events. */
export interface Position {
  readonly grid: Grid;
  readonly state: DuelState;
  /** The actions that stand, the latest on top. */
  readonly done: Stack<Action>;
  /** The actions that can be redone, the next on top. */
  readonly undone: Stack<Action>;
}

function next(position: Position, command: Incoming): Position | RefusalReason {
  const { grid, state, done } = position;
  if ((command.revision ?? state.revision) !== state.revision) return 'stale';
  // A greater revision could not be told from the next, nor loaded.
  if (state.revision === Number.MAX_SAFE_INTEGER) return 'limit-exceeded';
  if (command.type === 'undo' || command.type === 'redo') return retrace(position, command.type, command.player);

  const { player } = command;
  const code = command.type === 'move' ? STEPS.indexOf(command.step) : undefined;
  const result = code === undefined ? resign(grid, state, player) : move(grid, state, player, code);
  if (!result.ok) return result.reason;
  return { grid, state: result.state, done: { top: code ?? resignation(player), rest: done }, undone: null };
}

function retrace(position: Position, type: 'undo' | 'redo', player: number | undefined): Position | RefusalReason {
  const { grid, state, done, undone } = position;
  if (player === 0) return 'unknown-player';
  const from = type === 'undo' ? done : undone;
  if (!from) return `nothing-to-${type}`;
  const { top, rest } = from;
  // The state that the action leads to. It was legal once, so it is again.
  const after = type === 'undo' ? state : (applyAction(grid, state, top) as { state: DuelState }).state;
  if (player && player !== actor(after, top)) return 'not-yours';
  return type === 'undo'
    ? { grid, state: revertAction(grid, state, top), done: rest, undone: { top, rest: undone } }
    : { grid, state: after, done: { top, rest: done }, undone: rest };
}

/** The moves and any resignation that stand, oldest first, followed by those in `more`. */
export function historyOf({ grid, done }: Position, more: Stack<Action> = null): HistoryEntry[] {
  return describeActions(grid, [...itemsOf(done).reverse(), ...itemsOf(more)]);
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
