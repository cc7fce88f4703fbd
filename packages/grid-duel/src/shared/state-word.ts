import type { Grid } from '../board/grid';
import { sides, stateAt } from '../rules/transitions';
import type { DuelState } from '../types';

// A whole state in 64 bits. The turn and the outcome follow from the rest.
//
//   63             32 31        16 15         0
//   |      ply       |  opponent  |   mover   |
//
// The ply only rises, so a word never comes back, and a compare-and-swap cannot mistake a later state for its own.

/** A shared duel is drawn by `move-limit` at this ply, if not before, so that its ply never wraps. */
export const MAX_SHARED_PLIES = 4_294_967_295;

export function packState(grid: Grid, state: DuelState): bigint {
  const [mover, opponent] = sides(grid, state);
  return BigInt.asIntN(64, (BigInt(state.ply) << 32n) | BigInt(opponent * 0x10000 + mover));
}

export function unpackState(grid: Grid, word: bigint): DuelState {
  const cells = Number(BigInt.asUintN(32, word));
  const ply = Number(BigInt.asUintN(32, word >> 32n));
  return stateAt(grid, cells & 0xffff, cells >>> 16, ply, ply);
}
