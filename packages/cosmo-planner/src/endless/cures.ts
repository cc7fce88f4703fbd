import type { Game } from '@games/cosmo-physics';
import { keepingBest } from '../input/faults';
import { leastJump, turnDial } from '../model/dials';
import { Bracket, type Limited } from './bracket';
import { DEFAULT_SIGHT, type EndlessOptions } from './judge';

/** A change to one number that makes a game safe. */
export interface Cure {
  readonly vary: Limited;
  /** That number as the game starts. Its stages move with it, so a ramp stays a ramp. */
  readonly value: number;
  readonly game: Game;
}

/** Proofs grow dear near the true limit, which `limitsOf` finds. So many bands come within a few pixels of it. */
const MOST_BANDS = 32;

/** About the smallest change of one number that is shown to make a game safe. Null if none is, or only one that pins the top. */
export function cureOf(game: Game, vary: Limited, options: EndlessOptions): Cure | null {
  const bracket = new Bracket(game, vary, options);
  bracket.startAtPresent();
  const cure = (): Cure | null => {
    const value = bracket.limits.safeAt;
    if (value === null || (vary === 'maxJump' && value < leastJump(game))) return null;
    return { vary, value, game: turnDial(game, vary, value) };
  };
  return keepingBest(() => {
    for (let sight = 1; sight <= (options.maxSight ?? DEFAULT_SIGHT) && !cure(); sight++)
      bracket.lowerSafe(sight, MOST_BANDS);
    return cure();
  }, cure);
}
