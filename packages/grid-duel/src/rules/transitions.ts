import { DuelError, quote } from '../error';
import type { Grid } from '../board/grid';
import { revisionIn } from './options';
import { STEPS } from '../board/steps';
import type { ChangeOptions, DuelResult, DuelState, Outcome, Player, RefusalReason, Step } from '../types';

const refuse = (reason: RefusalReason): DuelResult => ({ ok: false, reason });

export const playerAt = (grid: Grid, ply: number): Player => ((ply + grid.firstPlayer) % 2 === 1 ? 1 : 2);

const other = (player: Player): Player => (player === 1 ? 2 : 1);

function isStale(state: DuelState, options: ChangeOptions | undefined): boolean {
  return (revisionIn(options) ?? state.revision) !== state.revision;
}

/** The index of a player's cell. Callers of the pure rules may pass a state from some other board. */
export function indexOf(grid: Grid, state: DuelState, player: Player): number {
  if (state.positions === grid.latest[0]) return grid.latest[player];
  const cell = (state as Partial<DuelState>).positions?.[player - 1];
  const path = player === 1 ? 'positions[0]' : 'positions[1]';
  if (!cell) throw new DuelError('invalid-state', path, 'a cell', quote(cell));
  return grid.freeIndex(cell, 'invalid-state', path);
}

/** The index that a step leads to, or why it is refused. */
function destination(grid: Grid, mover: number, opponent: number, code: number): number | RefusalReason {
  const to = grid.target(mover, code);
  return to === opponent && grid.board.contact === 'block' ? 'occupied' : to;
}

function isTrapped(grid: Grid, mover: number, opponent: number): boolean {
  return (
    !grid.board.stay && grid.stepCodes.every((code) => typeof destination(grid, mover, opponent, code) === 'string')
  );
}

function outcomeAt(grid: Grid, mover: number, opponent: number, ply: number): Outcome | null {
  const winner = playerAt(grid, ply + 1);
  if (mover === opponent) return { winner, by: 'capture' };
  if (isTrapped(grid, mover, opponent)) return { winner, by: 'trapped' };
  return ply >= (grid.board.maxPlies ?? Infinity) ? { winner: null, by: 'move-limit' } : null;
}

/** The state with the player to move on one cell and the opponent on another. `outcome` is for an end that the cells do not show. */
export function stateAt(
  grid: Grid,
  mover: number,
  opponent: number,
  ply: number,
  revision: number,
  outcome = outcomeAt(grid, mover, opponent, ply),
): DuelState {
  const turn = playerAt(grid, ply);
  return Object.freeze({
    positions: turn === 1 ? grid.positionsAt(mover, opponent) : grid.positionsAt(opponent, mover),
    turn,
    ply,
    revision,
    outcome: outcome && Object.freeze(outcome),
  });
}

export function initialState(grid: Grid): DuelState {
  const cells = grid.board.starts.map(([x, y]) => y * grid.board.width + x);
  return stateAt(grid, cells[grid.firstPlayer - 1]!, cells[2 - grid.firstPlayer]!, 0, 0);
}

/** The refusals that a move and a resignation share. */
function refusalToAct(state: DuelState, player: unknown, options?: ChangeOptions): RefusalReason | undefined {
  if (isStale(state, options)) return 'stale';
  if (state.outcome) return 'game-over';
  return player === 1 || player === 2 ? undefined : 'unknown-player';
}

export function move(grid: Grid, state: DuelState, player: Player, code: number, options?: ChangeOptions): DuelResult {
  const reason = refusalToAct(state, player, options);
  if (reason) return refuse(reason);
  if (player !== state.turn) return refuse('not-your-turn');
  const opponent = indexOf(grid, state, other(player));
  const to = destination(grid, indexOf(grid, state, player), opponent, code);
  if (typeof to === 'string') return refuse(to);
  return { ok: true, state: stateAt(grid, opponent, to, state.ply + 1, state.revision + 1) };
}

export function resign(grid: Grid, state: DuelState, player: Player, options?: ChangeOptions): DuelResult {
  const reason = refusalToAct(state, player, options);
  if (reason) return refuse(reason);
  return { ok: true, state: ended(grid, state, { winner: other(player), by: 'resignation' }) };
}

/** The same cells and turn with an outcome, by default at the next revision. */
export function ended(grid: Grid, state: DuelState, outcome: Outcome, revision = state.revision + 1): DuelState {
  return stateAt(grid, ...sides(grid, state), state.ply, revision, outcome);
}

/** The indexes of the player to move and of the opponent. */
export function sides(grid: Grid, state: DuelState): [mover: number, opponent: number] {
  return [indexOf(grid, state, state.turn), indexOf(grid, state, other(state.turn))];
}

export function legalMoves(grid: Grid, state: DuelState): Step[] {
  if (state.outcome) return [];
  const [mover, opponent] = sides(grid, state);
  return grid.stepCodes
    .filter((code) => typeof destination(grid, mover, opponent, code) === 'number')
    .map((code) => STEPS[code]!);
}
