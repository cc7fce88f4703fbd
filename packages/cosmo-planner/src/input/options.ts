import { CosmoError } from '@games/cosmo-physics';
import { Budget, type SearchLimits } from './budget';

/** What an option must be, in words, and the test for it. */
export type OptionRule = readonly [expected: string, accepts: (value: unknown) => boolean];

export const pixels: OptionRule = [
  'a number of pixels from 0 up',
  (value) => Number.isFinite(value) && (value as number) >= 0,
];
export const flag: OptionRule = ['true or false', (value) => typeof value === 'boolean'];
export const anObject: OptionRule = ['an object', (value) => typeof value === 'object' && value !== null];
export const callback: OptionRule = ['a function', (value) => typeof value === 'function'];

export function oneOf(...words: string[]): OptionRule {
  return [`one of ${words.join(', ')}`, (value) => words.includes(value as string)];
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): OptionRule {
  return [
    `a whole number from ${least} ${most === Number.MAX_SAFE_INTEGER ? 'up' : `to ${most}`}`,
    (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
  ];
}

export const limitRules = {
  timeLimitMs: ['a number of milliseconds from 0 up', (value) => typeof value === 'number' && value >= 0],
  onProgress: callback,
} satisfies Record<string, OptionRule>;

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
    const [expected, accepts] = rules[name]!;
    if (!accepts(value)) throw CosmoError.forValue('invalid-option', name, expected, value);
    checked[name] = value;
  }
  return checked as Options;
}

/** The budget for a call whose only options are its limits. */
export function budgetFor(limits: SearchLimits): Budget {
  return new Budget(checkOptions(limits, limitRules));
}
