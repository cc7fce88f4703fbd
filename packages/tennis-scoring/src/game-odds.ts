import { pointChance, winChances } from './chances';
import { scoreAfter, winChancesWithMemory } from './memory-chances';
import type { Policy } from './policy';
import type { Score } from './tally';
import type { Pair } from './types';

/** Each side's chance of a game, and how far the next point moves that of side 0. */
export interface GameChances {
  readonly win: Pair<number>;
  readonly swing: number;
}

/** For a game that goes on. `onServe` is by side, and `isInTurn` is false if `changeServer` has turned the order round. */
export function gameChances(policy: Policy, onServe: Pair<number>, score: Score, isInTurn: boolean): GameChances {
  // Out of turn, each side receives in the turns that the policy calls its own.
  const bySide: Pair<number> = isInTurn ? onServe : [1 - onServe[1], 1 - onServe[0]];
  const chancesFrom = policy.next ? winChancesWithMemory : winChances;
  const ifWon = chancesFrom(policy, bySide, scoreAfter(policy, score, 0));
  const ifLost = chancesFrom(policy, bySide, scoreAfter(policy, score, 1));
  const chance = pointChance(policy, bySide, score.a, score.b, score.memory);
  const overall = (side: 0 | 1): number => Math.min(chance * ifWon[side] + (1 - chance) * ifLost[side], 1);
  return { win: [overall(0), overall(1)], swing: ifWon[0] - ifLost[0] };
}
