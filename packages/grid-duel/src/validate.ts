import { check } from '@games/internal';
import type * as v from 'valibot';
import { DuelError, quote, type DuelErrorCode } from './error';

export function isPair(input: unknown): input is readonly [unknown, unknown] {
  return Array.isArray(input) && input.length === 2;
}

/** Gives the checked input, or throws for its first fault. `root` is the path of the input itself. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  code: DuelErrorCode,
  root?: string,
): v.InferOutput<Schema> {
  return check(DuelError, schema, input, code, root, quote);
}
