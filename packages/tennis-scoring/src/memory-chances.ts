import { MAX_ODDS_POINTS, pointChance, TOLERANCE, unresolved } from './chances';
import { TennisError } from './error';
import type { Policy } from './policy';
import type { Score } from './tally';
import type { Pair, Side } from './types';

/** For a policy with a memory: the most pairs of a score and a memory that the odds follow after each next point. */
export const MAX_ODDS_STATES = 5_000_000;

/** The most of those that may be open at once. It stops a memory that never forgets before it fills the heap. */
const MAX_OPEN_STATES = 100_000;

// With at most `MAX_ODDS_STATES` states dropped, these two leave less than the tolerance unresolved.
const SETTLED = 1e-14;
const NEGLIGIBLE = 1e-20;

export function scoreAfter(policy: Policy, { a, b, memory }: Score, side: Side): Score {
  return { a: a + 1 - side, b: b + side, memory: policy.next ? policy.next(memory, side, a, b) : memory };
}

/** As `winChances`, for a policy with a memory: two ways to a score are one only if they leave the same memory. */
export function winChancesWithMemory(policy: Policy, onServe: Pair<number>, start: Score): Pair<number> {
  const won: [number, number] = [0, 0];
  // All open scores have the same total, so `a` and the memory tell them apart.
  let front = new Map([['', { score: start, chance: 1 }]]);
  let followed = 0;

  for (let played = 0; ; played++) {
    const next: typeof front = new Map();
    const reach = (score: Score, chance: number): void => {
      const key = `${score.a} ${JSON.stringify(score.memory)}`;
      const known = next.get(key);
      if (known) known.chance += chance;
      else next.set(key, { score, chance });
    };
    let open = 0;
    for (const { score, chance } of front.values()) {
      if (chance < NEGLIGIBLE) continue;
      const winner = policy.winner(score.a, score.b, score.memory);
      if (winner !== null) {
        won[winner] += chance;
        continue;
      }
      const gained = chance * pointChance(policy, onServe, score.a, score.b, score.memory);
      reach(scoreAfter(policy, score, 0), gained);
      reach(scoreAfter(policy, score, 1), chance - gained);
      open += chance;
    }

    if (open <= SETTLED) return won;
    // The caller has already played one point ahead.
    if (played + 1 >= MAX_ODDS_POINTS) {
      if (open + followed * NEGLIGIBLE <= TOLERANCE) return won;
      throw unresolved(open);
    }
    followed += next.size;
    if (followed > MAX_ODDS_STATES || next.size > MAX_OPEN_STATES) {
      const expected = `a memory with at most ${MAX_ODDS_STATES} states ahead, and ${MAX_OPEN_STATES} at once`;
      throw new TennisError('limit-exceeded', 'policy', expected, 'more');
    }
    front = next;
  }
}
