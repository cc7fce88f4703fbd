import * as v from 'valibot';
import { describe } from './describe';

// Valibot's own schemas, each with the words that an error gives as `expected`.

export const text = v.string('a string');

export const filledText = v.pipe(v.string('a non-empty string'), v.nonEmpty('a non-empty string'));

export const finiteNumber = v.pipe(v.number('a finite number'), v.finite('a finite number'));

export const callable = v.function('a function');

/** A list whose items are checked later. `v.array` would walk one that is too long before its length could be refused. */
export const list = v.custom<readonly unknown[]>(Array.isArray, 'a list');

export function integerFrom(least: number): v.GenericSchema<number> {
  const expected = `an integer of ${least} or more`;
  return v.pipe(v.number(expected), v.safeInteger(expected), v.minValue(least, expected));
}

export function oneOf<const Value extends string | number | boolean>(...values: Value[]): v.GenericSchema<Value> {
  return v.picklist(values as string[], values.map(describe).join(' or ')) as v.GenericSchema as v.GenericSchema<Value>;
}

/**
 * A field that may be absent or null, which mean the same: `optional(schema, fallback?)`. Stores drop empty lists and
 * objects too, so one that may be empty is `optional(schema, [])` or `optional(schema, {})`.
 */
export { nullish as optional } from 'valibot';

/** An object with these fields. Any others are passed over. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
  expected = 'an object',
): v.ObjectSchema<Entries, string> {
  return v.object(entries, expected);
}

/**
 * An object with no field but these, so that a misspelt option cannot pass for an absent one. Another field that is
 * null says nothing and is let through, so take the fields by name or use `withoutNulls`.
 */
export function onlyFields<const Entries extends v.ObjectEntries>(
  entries: Entries,
  expected = 'an object',
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, string>>> & { readonly entries: Entries } {
  return v.objectWithRest(entries, v.nullish(v.never(`a known field (${Object.keys(entries).join(', ')})`)), expected);
}

/** A copy without the fields that are null or undefined. */
export function withoutNulls<Value extends object>(value: Value): { [Key in keyof Value]: NonNullable<Value[Key]> } {
  const copy: Partial<Value> = {};
  for (const key in value) if (value[key] != null) copy[key] = value[key];
  return copy as never;
}
