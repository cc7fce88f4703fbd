import { CosmoError } from '../error';
import type { Params, State, Strategy } from '../types';

const CODE = 'invalid-control';

/** Whether an action means a bounce. Anything else is refused, since `'0'` or `{}` would pass for true. */
function readAction(action: unknown, path: string, expected: string): boolean {
  const value = (action as { shouldBounce?: unknown } | null | undefined)?.shouldBounce ?? action;
  if (typeof value === 'boolean' || value === 0 || value === 1) return Boolean(value);
  throw CosmoError.forValue(CODE, path, expected, value);
}

/** The `bounce` of a single step, where nothing means no bounce. */
export function readBounce(action: unknown): boolean {
  return typeof action === 'boolean' ? action : readAction(action ?? false, 'bounce', 'true or false, or 1 or 0');
}

export function followPlan(plan: Iterable<number>): (state: State) => boolean {
  if (typeof plan !== 'object' || !(Symbol.iterator in Object(plan))) {
    throw CosmoError.forValue(CODE, 'control', 'a list of frames or a strategy function', plan);
  }
  const frames = [...plan];
  const bad = frames.findIndex((frame) => !Number.isInteger(frame) || frame < 0);
  if (bad >= 0) throw CosmoError.forValue(CODE, `control[${bad}]`, 'the number of a frame to bounce in', frames[bad]);
  const planned = new Set(frames);
  if (frames.length > planned.size && frames.every((frame) => frame <= 1)) {
    throw new CosmoError(CODE, 'control', 'the numbers of the frames to bounce in', 'a 0 or 1 for each frame');
  }
  return (state) => planned.has(state.frameNumber);
}

export function askStrategy(strategy: Strategy, paramsOf: (state: State) => Params): (state: State) => boolean {
  return (state) =>
    readAction(strategy(paramsOf(state)), 'control', `a boolean or { shouldBounce } in frame ${state.frameNumber}`);
}
