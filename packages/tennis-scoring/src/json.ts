import { shorten } from '@games/internal';
import * as v from 'valibot';
import { show, TennisError, type TennisErrorCode } from './error';

/** A value that JSON keeps as it is. */
export type Json = string | number | boolean | null | JsonList | { readonly [key: string]: Json };

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Vue's types would unwrap `readonly Json[]` without end.
interface JsonList extends ReadonlyArray<Json> {}

/** How deep lists and objects may nest in a policy's options and in its memory. */
export const MAX_OPTIONS_DEPTH = 32;

/** How deep lists and objects may nest in a change's `data`. */
export const MAX_DATA_DEPTH = MAX_OPTIONS_DEPTH;

/** The most characters that a change's `data` may take as JSON text. */
export const MAX_DATA_LENGTH = 65_536;

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

export const plainObject = v.custom<Readonly<Record<string, Json>>>(isPlainObject, 'an object');

/** A checked and deeply frozen copy. One that is far too long as JSON text is refused without being read to its end. */
export function frozenJson(input: unknown, code: TennisErrorCode, root: string, maxLength = Infinity): Json {
  const tooLong = (): TennisError => new TennisError('limit-exceeded', root, `at most ${maxLength} characters`, 'more');
  // Never more than the length of the text so far.
  let length = 0;

  function copy(value: unknown, path: string, depth: number): Json {
    length += typeof value === 'string' ? value.length + 1 : 1;
    if (length > maxLength) throw tooLong();
    if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) {
      return value as Json;
    }
    if (depth >= MAX_OPTIONS_DEPTH) throw new TennisError('limit-exceeded', path, `at most ${depth} levels`, 'more');
    if (Array.isArray(value)) {
      // A hole, which is what a store leaves of a null, is a null again.
      return Object.freeze(Array.from(value, (item, index) => copy(item ?? null, `${path}[${index}]`, depth + 1)));
    }
    if (!isPlainObject(value)) throw new TennisError(code, path, 'a JSON value', show(value));
    const entries = Object.entries(value)
      .filter(([, item]) => item !== undefined)
      .map(([key, item]) => [key, copy(item, `${path}.${shorten(key)}`, depth + 1)]);
    return Object.freeze(Object.fromEntries(entries) as Json);
  }

  const json = copy(input, root, 0);
  if (JSON.stringify(json).length > maxLength) throw tooLong();
  return json;
}
