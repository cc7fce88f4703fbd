import { describe, shorten } from './describe';
import type { ErrorClass } from './error';

/** A value that JSON keeps as it is. */
export type Json = string | number | boolean | null | JsonList | { readonly [key: string]: Json };

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Vue's types would unwrap `readonly Json[]` without end.
interface JsonList extends ReadonlyArray<Json> {}

/** How deep lists and objects may nest in a change's `data`. */
export const MAX_DATA_DEPTH = 32;

/** The most characters that a change's `data` may take as JSON text. */
export const MAX_DATA_LENGTH = 65_536;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** A checked and deeply frozen copy. One that is far too long as JSON text is refused without being read to its end. */
export function frozenJson(Fault: ErrorClass, input: unknown, code: string, root: string, maxLength = Infinity): Json {
  const tooLong = (): Error => new Fault('limit-exceeded', root, `at most ${maxLength} characters`, 'more');
  // Never more than the length of the text so far.
  let length = 0;

  function copy(value: unknown, path: string, depth: number): Json {
    length += typeof value === 'string' ? value.length + 1 : 1;
    if (length > maxLength) throw tooLong();
    if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) {
      return value as Json;
    }
    if (depth >= MAX_DATA_DEPTH) throw new Fault('limit-exceeded', path, `at most ${depth} levels`, 'more');
    if (Array.isArray(value)) {
      // A hole, which is what a store leaves of a null, is a null again.
      return Object.freeze(Array.from(value, (item, index) => copy(item ?? null, `${path}[${index}]`, depth + 1)));
    }
    if (!isPlainObject(value)) throw new Fault(code, path, 'a JSON value', describe(value));
    const entries = Object.entries(value)
      .filter(([, item]) => item !== undefined)
      .map(([key, item]) => [key, copy(item, `${path}.${shorten(key)}`, depth + 1)]);
    return Object.freeze(Object.fromEntries(entries) as Json);
  }

  const json = copy(input, root, 0);
  if (JSON.stringify(json).length > maxLength) throw tooLong();
  return json;
}
