import { CosmoError, type Level, parseLevel, type State } from '@games/cosmo-physics';
import { check, integerFrom, oneOf } from '@games/internal';

/** A state whose `status` may be left out while it is flying. */
export type StartState = State | Omit<State, 'status'>;

const [FRAME, STATUS] = [integerFrom(0), oneOf('flying', 'passed', 'crashed')];

/** Checks the fields of a state that no level holds. `path` names it in errors. */
export function checkState(from: StartState, code: string, path: string): State {
  const state: State = { ...from, status: (from as Partial<State>).status ?? 'flying' };
  check(CosmoError, FRAME, state.frameNumber, code, `${path}.frameNumber`);
  check(CosmoError, STATUS, state.status, code, `${path}.status`);
  return state;
}

/** The level that starts in a state. */
export function startingFrom(level: Level, { x, y, velocity, phase }: StartState, code: string, path: string): Level {
  try {
    return parseLevel({ ...level, cosmo: { ...level.cosmo, x, y, velocity, phase } });
  } catch (error) {
    // The level itself was sound, so the fault is in the state.
    const { path: field, expected, found } = error as CosmoError;
    const blamed = field.startsWith('cosmo.') ? field.replace('cosmo', path) : `${path}.x`;
    throw new CosmoError(code, blamed, expected, found);
  }
}
