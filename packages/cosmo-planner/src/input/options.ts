import { CosmoError } from '@games/cosmo-physics';
import { callable, check, finiteNumber, integerFrom, oneOf, onlyFields, withoutNulls } from '@games/internal';
import * as v from 'valibot';
import { Budget, type SearchLimits } from './budget';

export const pixels = v.message(v.pipe(finiteNumber, v.minValue(0)), 'a number of pixels from 0 up');
export const anObject = v.looseObject({}, 'an object');
export const limitRules = {
  timeLimitMs: v.message(v.pipe(v.number(), v.minValue(0)), 'a number of milliseconds from 0 up'),
  onProgress: callable,
};

export const aSeed = integerFrom(-(2 ** 31), 2 ** 32 - 1);
export const aControl = oneOf('tap', 'hold');
export const anObjective = oneOf('any', 'safest', 'fewest');

/** An option that is passed on as it is, and named as a whole whatever part of it is wrong. */
export function asWhole(expected: string, schema: v.GenericSchema): v.GenericSchema {
  return v.custom((value) => v.is(schema, value), expected);
}

/** A copy of the options that are set. An unknown one is refused, since a misspelt `minMargin` would give a wrong answer. */
export function checkOptions<Options extends object>(
  options: Options,
  rules: Record<string, v.GenericSchema>,
  required: readonly string[] = [],
): Options {
  const entries: v.ObjectEntries = {};
  for (const name in rules) entries[name] = required.includes(name) ? rules[name]! : v.nullish(rules[name]!);
  return withoutNulls(
    check(CosmoError, onlyFields(entries, 'options'), (options as Options | null) ?? {}, 'invalid-option'),
  ) as Options;
}

/** The budget for a call whose only options are its limits. */
export function budgetFor(limits: SearchLimits): Budget {
  return new Budget(checkOptions(limits, limitRules));
}

/** What narrows the flights that count. */
export interface FlightLimits {
  /** Only flights that keep this many pixels from everything fatal count. */
  readonly minMargin?: number | undefined;
  /** Only flights whose bounces are at least this many frames apart count. */
  readonly minBounceInterval?: number | undefined;
}

export const flightRules = { minMargin: pixels, minBounceInterval: integerFrom(0) };
