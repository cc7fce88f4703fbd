import { check, onlyFields, optional } from '@games/internal';
import { CosmoError } from '../error';
import { size } from '../input/schemas';
import { playFrame, startOf } from '../play/frame';
import { type Reading, readTrace, type Recording } from './read-trace';
import type { Level, State } from '../types';
import { type World, worldOf } from '../play/world';

/** The first point at which a recorded run and the model part. */
export interface TraceDifference {
  /** The row of the trace, which holds the state before that frame. */
  readonly frame: number;
  /** `status` means that one run ended while the other went on, or that they ended differently. */
  readonly field: 'x' | 'y' | 'velocity' | 'status';
  /** The model's value. */
  readonly expected: number | string;
  /** The recorded value. */
  readonly found: number | string;
}

/** Options of `compareTrace`. */
export interface CompareOptions {
  /** Numbers that differ by no more than this agree. 0 by default. */
  readonly tolerance?: number | undefined;
}

export const compareFields = { tolerance: optional(size, 0) };
const optionsSchema = onlyFields(compareFields);

const FIELDS = ['x', 'y', 'velocity', 'status'] as const;

/**
 * Holds the model against a recorded run, and gives null if they agree, by default to the last bit. The run is rows
 * of `{ y, bounce }`, with `x` and `velocity` if known, or `{ trace: rows, end }` with the last state too. It may be a
 * value, JSON, or JSON with a row on each line. An `x` that never changes means that the game scrolls.
 *
 * @example
 * ```ts
 * import { compareTrace } from '@games/cosmo-physics';
 * import { games, sampleLevel } from '@games/cosmo-physics/games';
 *
 * const level = sampleLevel(games['flappy-bird-gymnasium'], { seed: 1, pipes: 3 });
 * const rows = [{ y: 244, bounce: 1 }, { y: 235, bounce: 0 }, { y: 226, bounce: 0 }];
 * console.log(compareTrace(level, rows)); // { frame: 2, field: 'y', expected: 227, found: 226 }
 * ```
 */
export function compareTrace(level: Level, trace: unknown, options: CompareOptions = {}): TraceDifference | null {
  const { tolerance } = check(CosmoError, optionsSchema, options, 'invalid-option');
  return firstDifference(worldOf(level), readTrace(trace), tolerance);
}

export function firstDifference(
  world: World,
  { rows, end, scrolls }: Recording,
  tolerance: number,
): TraceDifference | null {
  const differ = (a: number | string, b: number | string): boolean =>
    typeof a === 'number' ? Math.abs(a - (b as number)) > tolerance : a !== b;
  const compare = (state: State, { x, y, velocity }: Reading, status: string): TraceDifference | null => {
    const model = scrolls ? { ...state, x: world.level.cosmo.x } : state;
    const recorded = { x, y, velocity, status };
    const field = FIELDS.find((name) => recorded[name] != null && differ(recorded[name], model[name]));
    return field ? { frame: state.frameNumber, field, expected: model[field], found: recorded[field]! } : null;
  };
  let state = startOf(world);
  for (const row of rows) {
    const difference = compare(state, row, 'flying');
    if (difference) return difference;
    state = playFrame(world, state, row.bounce);
  }
  return end ? compare(state, end, end.status) : null;
}
