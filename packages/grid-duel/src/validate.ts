import * as v from 'valibot';
import { DuelError, quote, type DuelErrorCode } from './error';

// The message of each schema is the `expected` of the error that it leads to.

export function integerFrom(least: number): v.GenericSchema<number> {
  return v.custom<number>(
    (input) => Number.isSafeInteger(input) && (input as number) >= least,
    `an integer of ${least} or more`,
  );
}

export function oneOf<const Value>(...values: Value[]): v.GenericSchema<Value> {
  return v.custom<Value>((input) => values.includes(input as Value), values.map(quote).join(' or '));
}

export const functionSchema = v.custom((input) => typeof input === 'function', 'a function');

export function isPair(input: unknown): input is readonly [unknown, unknown] {
  return Array.isArray(input) && input.length === 2;
}

/** An object with these fields. Any others are passed over. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, (issue: v.ObjectIssue) => string> {
  return v.object(entries, ({ path }) => (path ? 'a value' : 'an object'));
}

/** An object with no field but these, so that a misspelt option cannot pass for an absent one. */
export function onlyFields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, (issue: v.StrictObjectIssue) => string> {
  return v.strictObject(entries, ({ path, expected }) => {
    if (!path) return 'an object';
    return expected === 'never' ? `a known field (${Object.keys(entries).join(', ')})` : 'a value';
  });
}

/** Gives the checked input, or throws for its first fault. `root` is the path of the input itself. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  code: DuelErrorCode,
  root = '',
): v.InferOutput<Schema> {
  const { issues, output } = v.safeParse(schema, input, { abortEarly: true });
  if (!issues) return output;
  const [{ path = [], message, input: found }] = issues;
  const field = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key as string}`)).join('');
  throw new DuelError(code, root ? root + field : field.slice(1), message, quote(found));
}
