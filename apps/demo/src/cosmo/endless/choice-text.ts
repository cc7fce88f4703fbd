import type { Choice } from '@games/cosmo-physics';

const NUMBER = String.raw`-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?`;
// Without the space, 165,6 could be one number or two.
const LIST = new RegExp(`^${NUMBER}(, ${NUMBER})*$`);
const RANGE = new RegExp(`^(${NUMBER})(?: to | ?[-–] ?)(${NUMBER})(?: by (${NUMBER}))?$`);

export const CHOICE_FORMS =
  'a number such as 150 or 162.5, a list such as 144, 164, or a range such as 100 to 170 by 10';

export function writeChoice(choice: Choice): string {
  if (typeof choice === 'number') return String(choice);
  if (!('min' in choice)) return choice.join(', ');
  return `${choice.min} to ${choice.max}${choice.step === undefined ? '' : ` by ${choice.step}`}`;
}

/** Undefined for text in none of the forms. */
export function readChoice(typed: string): Choice | undefined {
  const text = typed.trim().toLowerCase().replace(/\s+/g, ' ');
  if (LIST.test(text)) return text.includes(',') ? text.split(',').map(Number) : Number(text);
  const [, min, max, step] = RANGE.exec(text) ?? [];
  return min ? { min: Number(min), max: Number(max), ...(step && { step: Number(step) }) } : undefined;
}

export function leastOf(choice: Choice): number {
  if (typeof choice === 'number') return choice;
  return 'min' in choice ? choice.min : Math.min(...choice);
}

/** `change` must keep the order of values. A range's step is changed by `changeStep`. */
export function mapChoice<Value extends Choice>(
  choice: Value,
  change: (value: number) => number,
  changeStep?: (step: number) => number,
): Value;
export function mapChoice(choice: Choice, change: (value: number) => number, changeStep = change): Choice {
  if (typeof choice === 'number') return change(choice);
  if (!('min' in choice)) return choice.map(change);
  const { min, max, step } = choice;
  return { min: change(min), max: change(max), ...(step && { step: changeStep(step) }) };
}
