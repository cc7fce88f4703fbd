import type { CosmoError, GameInput } from '@games/cosmo-physics';
import { oneOf } from '@games/internal';
import { keepingBest } from '../input/faults';
import { readGame } from '../input/read';
import { checkOptions } from '../input/options';
import { withoutRamp } from '../model/dials';
import { Bracket, type Limited } from './bracket';
import { DEFAULT_SIGHT, type EndlessOptions, endlessRules } from './judge';
import { QUICK, THOROUGH } from './killing-run';

/** Where a game turns from unbeatable to safe, in whole pixels. Values between the two are not decided. */
export interface GapLimits {
  /** The widest gap or spacing, or the least `maxJump`, that was shown unbeatable. Null if none was. */
  readonly unbeatableAt: number | null;
  /** The narrowest gap or spacing, or the greatest `maxJump`, that was shown safe. Null if none was. */
  readonly safeAt: number | null;
}

/** The error of a `limitsOf` that ran out of time or memory. */
export interface UnfinishedLimits extends CosmoError {
  /** The limits so far. */
  readonly best: GapLimits;
}

/**
 * How far one number of a game may go, whatever it is now. Each value that is tried replaces it in all stages. A wider gap
 * or a smaller jump than a safe one is safe too; a wider spacing need not be, since it can put pipes out of step with hops.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { limitsOf } from '@games/cosmo-planner/endless';
 *
 * const { safeAt } = limitsOf(games['flappy-bird-gymnasium'], 'gap');
 * console.log(safeAt); // 69
 * ```
 */
export function limitsOf(game: GameInput, name: Limited, options: EndlessOptions = {}): GapLimits {
  checkOptions({ name }, { name: oneOf('gap', 'spacing', 'maxJump') }, ['name']);
  const checked = checkOptions(options, endlessRules);
  const bracket = new Bracket(withoutRamp(readGame(game), name), name, checked);
  const close = (): GapLimits => {
    bracket.raiseUnbeatable(QUICK);
    for (let sight = 1; sight <= (checked.maxSight ?? DEFAULT_SIGHT); sight++) bracket.lowerSafe(sight);
    bracket.raiseUnbeatable(THOROUGH);
    return bracket.limits;
  };
  return keepingBest(close, () => bracket.limits);
}

/**
 * `limitsOf` for the gap.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { gapLimits } from '@games/cosmo-planner/endless';
 *
 * console.log(gapLimits(games['flappy-bird-gymnasium'])); // { unbeatableAt: 68, safeAt: 69 }
 * ```
 */
export function gapLimits(game: GameInput, options: EndlessOptions = {}): GapLimits {
  return limitsOf(game, 'gap', options);
}
