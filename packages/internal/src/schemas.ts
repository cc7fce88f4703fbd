import * as v from 'valibot';
import { describe } from './describe';

// Custom leaves keep both the wording and the bundle short. They have no JSON Schema.

export const text = /* @__PURE__ */ v.custom<string>((value) => typeof value === 'string', 'a string');

export const isFilledText = (value: unknown): value is string => typeof value === 'string' && value !== '';

export const filledText = /* @__PURE__ */ v.custom<string>(isFilledText, 'a non-empty string');

export const finiteNumber = /* @__PURE__ */ v.custom<number>((value) => Number.isFinite(value), 'a finite number');

export const callable = /* @__PURE__ */ v.custom<never>((value) => typeof value === 'function', 'a function');

/** A list whose items are checked later, one at a time or after its length. */
export const list = /* @__PURE__ */ v.custom<readonly unknown[]>((value) => Array.isArray(value), 'a list');

export function integerFrom(least: number): v.GenericSchema<number> {
  return v.custom(
    (value) => Number.isSafeInteger(value) && (value as number) >= least,
    `an integer of ${least} or more`,
  );
}

export function oneOf<const Value>(...values: Value[]): v.GenericSchema<Value> {
  return v.custom((value) => values.includes(value as Value), values.map(describe).join(' or '));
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
