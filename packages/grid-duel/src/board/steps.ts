import type { Step } from '../types';
import { isPair } from '../validate';

/**
 * Every step, at the index that is its code:
 *
 *     0 1 2
 *     3 4 5
 *     6 7 8
 */
export const STEPS: readonly Step[] = [-1, 0, 1].flatMap((dy) =>
  [-1, 0, 1].map((dx) => Object.freeze([dx, dy] as const)),
);

export const STAY = 4;

const isUnit = (part: unknown): part is number => part === 0 || part === 1 || part === -1;

/** The code of a step, or -1 for anything else. */
export function stepCode(step: unknown): number {
  if (!isPair(step)) return -1;
  const dx = step[0];
  const dy = step[1];
  return isUnit(dx) && isUnit(dy) ? STAY + dx + 3 * dy : -1;
}
