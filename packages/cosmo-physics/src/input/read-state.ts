import { check } from '@games/internal';
import { CosmoError } from '../error';
import { stateSchema } from './schemas';
import type { State } from '../types';

/** Checks a state. Only an odd one goes through the schema, since this runs in every frame. */
export function readState(input: unknown): State {
  const state = (input ?? {}) as Partial<State>;
  const { frameNumber, status } = state;
  const isSound =
    (status === 'flying' || status === 'passed' || status === 'crashed') &&
    Number.isInteger(frameNumber) &&
    frameNumber! >= 0 &&
    Number.isFinite(state.x) &&
    Number.isFinite(state.y) &&
    Number.isFinite(state.velocity);
  if (isSound) return state as State;
  const counted = { ...state, frameNumber: frameNumber ?? 0 };
  return { ...state, ...check(CosmoError, stateSchema, counted, 'invalid-state', 'state') };
}
