import type { TennisPolicySpec } from './types';

export const STANDARD: TennisPolicySpec = { id: 'standard' };
export const NO_AD: TennisPolicySpec = { id: 'no-ad' };
export const SILVER: TennisPolicySpec = { id: 'limited-ad', options: { deuces: 2 } };
export const STAR: TennisPolicySpec = { id: 'limited-ad', options: { deuces: 3 } };
export const TIEBREAK: TennisPolicySpec = { id: 'tiebreak' };
export const TO_TEN: TennisPolicySpec = { id: 'tiebreak', options: { to: 10 } };
export const COMAN: TennisPolicySpec = { id: 'tiebreak', options: { ends: 'coman' } };
export const SHORT: TennisPolicySpec = { id: 'short-tiebreak' };

/** The points of a game that reaches `count`-all with the sides taking turns. */
export const level = (count: number): string => 'ab'.repeat(count);
