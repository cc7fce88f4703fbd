import { TennisError } from './error';
import type { Policy } from './policy';
import type { Score } from './tally';
import type { Pair } from './types';

/** How many points ahead the odds look before they give up on a game. */
export const MAX_ODDS_POINTS = 10_000;

/** The most that may be unresolved at that limit. */
export const TOLERANCE = 1e-12;
/** Short of the limit, go on until the rest is too small to show in a double near 1. */
const SETTLED = 1e-17;
/** A score less likely than this is not followed, which keeps a long race narrow. It counts as unresolved. */
const NEGLIGIBLE = 1e-24;

/** The chance that side 0 wins the next point. `onServe` is by side. */
export function pointChance(policy: Policy, onServe: Pair<number>, a: number, b: number, memory: unknown): number {
  return policy.serviceTurn(a, b, memory) % 2 === 0 ? onServe[0] : 1 - onServe[1];
}

/**
 * Each side's chance of winning from a score. A policy may have no pattern to solve for, so this carries the chance of
 * every open score forward a point at a time, and collects what reaches an end.
 */
export function winChances(policy: Policy, onServe: Pair<number>, start: Score): Pair<number> {
  const { a: startA, b: startB, memory } = start;
  const won: [number, number] = [0, 0];
  // All open scores have the same total. `front[i]` is the chance of the one where side 0 has `lowestA + i` points.
  let front = [1];
  let lowestA = startA;
  let dropped = 0;

  for (let played = 0; ; played++) {
    const next: number[] = [];
    let nextLowestA = 0;
    let open = 0;
    for (let index = 0; index < front.length; index++) {
      const chance = front[index]!;
      if (chance < NEGLIGIBLE) {
        dropped += chance;
        continue;
      }
      const a = lowestA + index;
      const b = startA + startB + played - a;
      const winner = policy.winner(a, b, memory);
      if (winner !== null) {
        won[winner] += chance;
        continue;
      }
      if (next.length === 0) nextLowestA = a;
      const place = a - nextLowestA;
      while (next.length <= place) next.push(0);
      const gained = chance * pointChance(policy, onServe, a, b, memory);
      next[place]! += chance - gained;
      next.push(gained);
      open += chance;
    }

    if (open <= SETTLED) return won;
    // The caller has already played one point ahead.
    if (played + 1 >= MAX_ODDS_POINTS) {
      if (open + dropped <= TOLERANCE) return won;
      throw unresolved(open);
    }
    front = next;
    lowestA = nextLowestA;
  }
}

export function unresolved(chance: number): TennisError {
  const found = `a chance of ${chance.toPrecision(3)} that it goes on`;
  return new TennisError('limit-exceeded', '', `a game that ends within ${MAX_ODDS_POINTS} more points`, found);
}
