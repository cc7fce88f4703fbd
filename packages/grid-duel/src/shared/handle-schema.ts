import { fields, oneOf } from '@games/internal';
import * as v from 'valibot';
import type { Board } from '../types';

/** What another thread needs to open a shared duel. Send it by `postMessage` or `workerData`; JSON cannot carry it. */
export interface SharedDuelHandle {
  /** The version of the buffer's layout. */
  readonly version: number;
  readonly board: Board;
  readonly buffer: SharedArrayBuffer;
}

export const HANDLE_VERSION = 1;
export const BUFFER_BYTES = 8;

// `instanceof` would refuse a buffer from another realm, such as a test runner's sandbox.
const isStateBuffer = (input: unknown): boolean =>
  Object.prototype.toString.call(input) === '[object SharedArrayBuffer]' &&
  (input as SharedArrayBuffer).byteLength === BUFFER_BYTES;

export const handleSchema = fields({
  version: oneOf(HANDLE_VERSION),
  board: v.unknown(),
  buffer: v.custom<SharedArrayBuffer>(isStateBuffer, `a SharedArrayBuffer of ${BUFFER_BYTES} bytes`),
});
