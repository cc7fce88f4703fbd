import { CosmoError, type Level, MAX_MAGNITUDE, type State } from '@games/cosmo-physics';
import { travelOf } from '../../model/pipes/travel';
import { checkState } from '../flights/start';

/** A state for an advisor. Either of `frameNumber` and `x` says which frame it is on, so a game that scrolls needs no `x`. */
export type AdvisedState = Pick<State, 'y' | 'velocity'> & Partial<State>;

const CODE = 'invalid-state';
/** How far an x may be from the frame's, as when it was worked out by multiplying or written with fewer digits. */
const X_TOLERANCE = 1e-3;

/** Makes a function that checks a state, and places it exactly on one of the level's frames. */
export function stateReader(level: Level, frames: number): (state: AdvisedState) => State {
  const xs = new Float64Array(frames);
  const travel = travelOf(level);
  for (let frame = 0, x = level.cosmo.x; frame < frames; x += travel.speedIn(frame++)) xs[frame] = x;

  return (state) => {
    if (typeof state !== 'object' || (state as unknown) === null)
      throw CosmoError.forValue(CODE, '', 'a state object', state);
    const { x, y, velocity, phase, status } = state;
    if (x != null) checkNumber(x, 'x');
    checkNumber(y, 'y');
    checkNumber(velocity, 'velocity');
    const frameNumber = state.frameNumber ?? (x == null ? undefined : Math.round(travel.framesFor(x - level.cosmo.x)));
    if (status != null && status !== 'flying') return checkState({ ...state, frameNumber } as State, CODE, 'state');

    const frameX = typeof frameNumber === 'number' ? xs[frameNumber] : undefined;
    if (frameX === undefined) {
      const [path, value] = state.frameNumber == null && x != null ? ['x', x] : ['frameNumber', frameNumber];
      throw CosmoError.forValue(CODE, path, `one of the level's frames, 0 to ${frames - 1}`, value);
    }
    if (x != null && Math.abs(x - frameX) > X_TOLERANCE) {
      const expected = `${frameX}, the x of frame ${frameNumber!}, or no x at all if the game scrolls`;
      throw CosmoError.forValue(CODE, 'x', expected, x);
    }
    return { frameNumber: frameNumber!, x: frameX, y, velocity, phase, status: 'flying' };
  };
}

function checkNumber(value: unknown, path: string): void {
  if (typeof value === 'number' && Math.abs(value) <= MAX_MAGNITUDE) return;
  throw CosmoError.forValue(CODE, path, `a number within ±${MAX_MAGNITUDE}`, value);
}
