import { fields, integerFrom, oneOf } from '@games/internal';
import type { Grid } from '../board/grid';
import { cellPairSchema } from '../board/setup-schema';
import { playerAt, sides } from './transitions';
import type { DuelState } from '../types';
import { validate } from '../validate';

const stateSchema = fields({ positions: cellPairSchema, ply: integerFrom(0) });

/** Throws unless a state, which may have come from another thread or from storage, fits the board. */
export function checkState(grid: Grid, state: DuelState): DuelState {
  const { ply } = validate(stateSchema, state, 'invalid-state');
  validate(oneOf(playerAt(grid, ply)), state.turn, 'invalid-state', 'turn');
  sides(grid, state);
  return state;
}
