import { check } from '@games/internal';
import type * as v from 'valibot';
import { show, TennisError, type TennisErrorCode } from './error';

/** Checks outside data, and throws for its first fault. `root` is where the data lies in a larger input. */
export function read<T>(schema: v.GenericSchema<unknown, T>, input: unknown, code: TennisErrorCode, root?: string): T {
  return check(TennisError, schema, input, code, root, show);
}
