import { CosmoError } from '@games/cosmo-physics';
import * as v from 'valibot';
import { Budget, type SearchLimits } from './budget';

/** What an option must be, in words and as a schema. An error names the whole option, whatever part of it is wrong. */
export type OptionRule = readonly [expected: string, schema: v.GenericSchema];

export const finite = v.pipe(v.number(), v.finite());
export const whole = v.pipe(v.number(), v.integer());

export const pixels: OptionRule = ['a number of pixels from 0 up', v.pipe(finite, v.minValue(0))];
export const flag: OptionRule = ['true or false', v.boolean()];
export const anObject: OptionRule = ['an object', v.object({})];
export const callback: OptionRule = ['a function', v.function()];

export function oneOf(...words: string[]): OptionRule {
  return [`one of ${words.join(', ')}`, v.picklist(words)];
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): OptionRule {
  return [
    `a whole number from ${least} ${most === Number.MAX_SAFE_INTEGER ? 'up' : `to ${most}`}`,
    v.pipe(whole, v.minValue(least), v.maxValue(most)),
  ];
}

export const limitRules = {
  timeLimitMs: ['a number of milliseconds from 0 up', v.pipe(v.number(), v.minValue(0))],
  onProgress: callback,
} satisfies Record<string, OptionRule>;

export function checkValue(value: unknown, [expected, schema]: OptionRule, code: string, path: string): void {
  if (!v.is(schema, value)) throw CosmoError.forValue(code, path, expected, value);
}

/**
 * A copy of the options that are set; null stands for absent. Refuses a wrong value, and an unknown option too, since a
 * misspelt `minMargin` would give a wrong answer.
 */
export function checkOptions<Options extends object>(
  options: Options,
  rules: Record<string, OptionRule>,
  required: readonly string[] = [],
): Options {
  const values = ((options as Options | null) ?? {}) as Record<string, unknown>;
  if (typeof values !== 'object') throw CosmoError.forValue('invalid-option', 'options', 'an object', options);
  for (const name of Object.keys(values)) {
    if (Object.hasOwn(rules, name)) continue;
    throw new CosmoError('invalid-option', name, `one of ${Object.keys(rules).join(', ')}`, 'an unknown option');
  }
  const checked: Record<string, unknown> = {};
  for (const name in rules) {
    const value = values[name];
    if (value == null && !required.includes(name)) continue;
    checkValue(value, rules[name]!, 'invalid-option', name);
    checked[name] = value;
  }
  return checked as Options;
}

/** The budget for a call whose only options are its limits. */
export function budgetFor(limits: SearchLimits): Budget {
  return new Budget(checkOptions(limits, limitRules));
}
