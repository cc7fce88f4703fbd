import type { Court, Side } from './types';

// Every built-in game is a race to a target, by two, which a deciding point may cut short.

export function leaderOf(a: number, b: number): Side | null {
  if (a === b) return null;
  return a > b ? 0 : 1;
}

/** `decider` is the level count at which the next point wins, or Infinity. */
export function raceWinner(a: number, b: number, target: number, decider: number): Side | null {
  const most = Math.max(a, b);
  return most > decider || (most >= target && Math.abs(a - b) >= 2) ? leaderOf(a, b) : null;
}

export function raceCourt(a: number, b: number, decider: number): Court {
  if (a === decider && b === decider) return 'receivers-choice';
  return (a + b) % 2 === 0 ? 'deuce' : 'ad';
}
