import { CosmoError } from '@games/cosmo-physics';

/** What an option must be, in words, and the test for it. */
export type OptionRule = readonly [expected: string, accepts: (value: unknown) => boolean];

export const pixels: OptionRule = [
  'a number of pixels from 0 up',
  (value) => Number.isFinite(value) && (value as number) >= 0,
];
export const flag: OptionRule = ['true or false', (value) => typeof value === 'boolean'];
export const anObject: OptionRule = ['an object', (value) => typeof value === 'object' && value !== null];
export const objective: OptionRule = ['"any" or "safest"', (value) => value === 'any' || value === 'safest'];

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): OptionRule {
  return [
    `a whole number from ${least} ${most === Number.MAX_SAFE_INTEGER ? 'up' : `to ${most}`}`,
    (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
  ];
}

export const limitRules = {
  timeLimitMs: ['a number of milliseconds from 0 up', (value) => typeof value === 'number' && value >= 0],
  onProgress: ['a function', (value) => typeof value === 'function'],
} satisfies Record<string, OptionRule>;

/** Refuses a wrong value, and an unknown option too, since a misspelt `minMargin` would give a wrong answer. */
export function checkOptions(
  options: unknown,
  rules: Record<string, OptionRule>,
  required: readonly string[] = [],
): void {
  if (!anObject[1](options)) throw CosmoError.forValue('invalid-option', 'options', 'an object', options);
  const values = options as Record<string, unknown>;
  for (const name of [...required, ...Object.keys(values)]) {
    if (!Object.hasOwn(rules, name)) {
      throw new CosmoError('invalid-option', name, `one of ${Object.keys(rules).join(', ')}`, 'an unknown option');
    }
    const [expected, accepts] = rules[name]!;
    if (values[name] === undefined ? required.includes(name) : !accepts(values[name])) {
      throw CosmoError.forValue('invalid-option', name, expected, values[name]);
    }
  }
}
