import * as v from 'valibot';
import { describe } from './describe';

// Each message is what an error gives as `expected`.

export const text = v.string('a string');

export const callable = v.function('a function');

export const filledText = v.message(v.pipe(v.string(), v.nonEmpty()), 'a non-empty string');

export const finiteNumber = v.message(v.pipe(v.number(), v.finite()), 'a finite number');

export const flag = v.boolean('true or false');

/** Unlike `v.array`, it does not walk a list before its length can be refused. */
export const list = v.custom<readonly unknown[]>(Array.isArray, 'a list');

export function integerFrom(least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  const expected = `an integer ${most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`}`;
  return v.message(v.pipe(v.number(), v.safeInteger(), v.minValue(least), v.maxValue(most)), expected);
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
