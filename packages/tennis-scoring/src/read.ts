import * as v from 'valibot';
import { show, TennisError, type TennisErrorCode } from './error';

// A schema's message is the `expected` of the error. Custom leaves keep both the wording and the bundle short.

export const text = v.custom<string>((value) => typeof value === 'string', 'a string');

export const isFilledText = (value: unknown): value is string => typeof value === 'string' && value !== '';

export const filledText = v.custom<string>(isFilledText, 'a non-empty string');

export const finiteNumber = v.custom<number>(Number.isFinite, 'a finite number');

export const list = v.custom<readonly unknown[]>(Array.isArray, 'a list');

export const callable = v.custom<never>((value) => typeof value === 'function', 'a function');

export const wholeNumber = (least: number): v.GenericSchema<number> =>
  v.custom((value) => Number.isSafeInteger(value) && (value as number) >= least, `a whole number from ${least}`);

export const oneOf = <const T>(...values: T[]): v.GenericSchema<T> =>
  v.custom((value) => values.includes(value as T), values.map(show).join(' or '));

/** The message of an object schema, which also reports fields that are missing or not known. */
export function fields(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === 'Object') return 'an object';
  return issue.expected === 'never' ? 'no such field' : 'a value';
}

/** Checks outside data, and throws for its first fault. `root` is where the data lies in a larger input. */
export function read<T>(schema: v.GenericSchema<unknown, T>, input: unknown, code: TennisErrorCode, root = ''): T {
  const { issues, output } = v.safeParse(schema, input);
  if (!issues) return output;
  const [issue] = issues;
  let path = root;
  let found = input;
  for (const { key, value } of issue.path ?? []) {
    path += typeof key === 'number' ? `[${key}]` : `${path && '.'}${key as string}`;
    found = value;
  }
  throw new TennisError(code, path, issue.message, show(found));
}

/** Parses JSON text, and passes anything else through. */
export function parseIfText(input: unknown): unknown {
  if (typeof input !== 'string') return input;
  try {
    // `trim` also takes off a byte-order mark.
    return JSON.parse(input.trim());
  } catch (error) {
    // The parser quotes the text, line breaks and all.
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    throw new TennisError('invalid-json', '', 'JSON', `${show(input)} (${cause})`);
  }
}
