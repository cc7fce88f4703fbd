import * as v from 'valibot';
import { indexOf } from './pipe-index';
import { readJson } from './read-json';
import { checkWith } from './schema-check';
import { initialState, playFrame } from './step';
import type { Level, State } from './types';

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

const number = v.pipe(v.number('a number'), v.finite('a finite number'));
const motion = { x: number, y: number, velocity: number };
const recordingSchema = v.object(
  {
    trace: v.pipe(
      v.array(v.object({ ...motion, bounce: v.boolean('true or false') }, 'an object'), 'a list of rows'),
      v.minLength(1, 'at least one row'),
    ),
    end: v.nullish(v.object({ ...motion, status: v.string('text') }, 'an object')),
  },
  'a list of rows, or an object with one under "trace"',
);

const FIELDS = ['x', 'y', 'velocity', 'status'] as const;

/**
 * Holds the model against a recorded run: rows of `{ x, y, velocity, bounce }`, or `{ trace: rows, end }` with the
 * last state too, as a value or as JSON. Null if they agree to the last bit.
 */
export function compareTrace(level: Level, trace: unknown): TraceDifference | null {
  const index = indexOf(level);
  const value = readJson(trace);
  const recording = checkWith(recordingSchema, Array.isArray(value) ? { trace: value } : value, 'invalid-trace');
  let state = initialState(index.level);
  for (const row of recording.trace) {
    const difference = differenceFrom(state, { ...row, status: 'flying' });
    if (difference) return difference;
    state = playFrame(index, state, row.bounce);
  }
  return recording.end ? differenceFrom(state, recording.end) : null;
}

function differenceFrom(
  state: State,
  recorded: Record<TraceDifference['field'], number | string>,
): TraceDifference | null {
  const field = FIELDS.find((name) => state[name] !== recorded[name]);
  return field ? { frame: state.frameNumber, field, expected: state[field], found: recorded[field] } : null;
}
