import type { GameInput, Level } from '@games/cosmo-physics';
import { Budget, type SearchLimits } from '../input/budget';
import { readGame } from '../input/game';
import { compileGame } from '../model/endless/endless-game';
import { checkOptions, limitRules, wholeNumber } from '../input/options';
import { type EndlessProof, MAX_SIGHT } from '../proof/endless-format';
import { findKillingRun, QUICK, THOROUGH } from './killing-run';
import { type Attempt, proveSafe } from './prove-safe';

/** Options of `judgeEndless` and `gapLimits`. */
export interface EndlessOptions extends SearchLimits {
  /** The most pipes that a pilot may need to see, from 1 to 8. 3 by default. */
  readonly maxSight?: number | undefined;
}

/** A pilot who sees the next `sight` pipes never dies, whatever the game draws. */
export interface Safe {
  readonly verdict: 'safe';
  /** The least sight for which that could be shown. */
  readonly sight: number;
  /** For `verifyEndless` and `createEndlessPilot`. */
  readonly proof: EndlessProof;
}

/** The game can draw `level`, and no flight passes it. */
export interface Unbeatable {
  readonly verdict: 'unbeatable';
  readonly level: Level;
}

/** Neither a proof of safety nor a killing run was found. */
export interface Undecided {
  readonly verdict: 'undecided';
  /** How the search for a proof ended at each sight. */
  readonly tried: readonly Attempt[];
}

/** What `judgeEndless` found. It is plain data, so a worker can post it. */
export type Judgement = Safe | Unbeatable | Undecided;

export const DEFAULT_SIGHT = 3;
export const endlessRules = { maxSight: wholeNumber(1, MAX_SIGHT), ...limitRules };

/**
 * Whether a game that draws pipes for ever can always be beaten. `safe` and `unbeatable` each rest on a proof that an
 * independent verifier has accepted.
 *
 * @example
 * ```ts
 * import { judgeEndless } from '@games/cosmo-planner/endless';
 *
 * const game = {
 *   cosmo: { x: 60, y: 200, velocity: 0, gravity: 0.5, bouncePower: -8, width: 30, height: 24 },
 *   pipeSpeed: 3,
 *   pipeWidth: 50,
 *   canvasHeight: 500,
 *   groundHeight: 60,
 *   endless: { firstPosition: 400, spacing: 210, topHeight: { min: 60, max: 240 }, gap: 130 },
 * };
 * console.log(judgeEndless(game).verdict); // safe
 * console.log(judgeEndless({ ...game, endless: { ...game.endless, gap: 40 } }).verdict); // unbeatable
 * ```
 */
export function judgeEndless(game: GameInput, options: EndlessOptions = {}): Judgement {
  const { maxSight = DEFAULT_SIGHT, ...limits } = checkOptions(options, endlessRules);
  const budget = new Budget(limits);
  const compiled = compileGame(readGame(game));
  const tried: Attempt[] = [];
  for (let sight = 1; sight <= maxSight; sight++) {
    const result = proveSafe(compiled, sight, budget);
    if ('format' in result) return { verdict: 'safe', sight, proof: result };
    tried.push(result);
    const level = sight === 1 && findKillingRun(compiled, QUICK, budget);
    if (level) return { verdict: 'unbeatable', level };
  }
  const level = findKillingRun(compiled, THOROUGH, budget);
  return level ? { verdict: 'unbeatable', level } : { verdict: 'undecided', tried };
}
