import type { GameInput, Level } from '@games/cosmo-physics';
import { Budget, type SearchLimits } from '../input/budget';
import { readGame } from '../input/game';
import { type FlightLimits, flightRules } from '../input/flight-limits';
import { compileGame, type EndlessGame } from '../model/endless/endless-game';
import { checkOptions, limitRules, wholeNumber } from '../input/options';
import { type EndlessProof, MAX_SIGHT } from '../proof/endless-format';
import type { Proof } from '../proof/format';
import { verifyProof } from '../proof/verify';
import { proveImpassable } from '../questions/blocks/prove';
import { limitsWithin } from './effort';
import { findKillingRun, QUICK, THOROUGH } from './killing-run';
import { type Attempt, findSafeStates, REJECTED, verified } from './prove-safe';
import { Situations } from './situations';
import { withTraps } from './trap';

/** Options of `judgeEndless`, `limitsOf` and `gapLimits`. */
export interface EndlessOptions extends SearchLimits, FlightLimits {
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
  /** For `verifyProof`. Absent if `minMargin` or `minBounceInterval` narrows the flights, which no such proof covers. */
  readonly proof?: Proof;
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
export const endlessRules = { maxSight: wholeNumber(1, MAX_SIGHT), ...flightRules, ...limitRules };

/**
 * Whether a game that draws pipes for ever can always be beaten. A verdict's proof has been accepted by an
 * independent verifier.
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
  const checked = checkOptions(options, endlessRules);
  const budget = new Budget(checked);
  const compiled = compileGame(readGame(game), checked, budget);
  const found = examine(compiled, checked, budget);
  if (found instanceof Situations)
    return { verdict: 'safe', sight: found.outlook.sight, proof: verified(found, budget) };
  if (found.verdict === 'undecided') return { ...found, tried: withTraps(compiled, found.tried, budget) };
  if (compiled.margin > 0 || compiled.interval > 1) return found;
  const proof = proveImpassable(found.level, limitsWithin(budget));
  if (!proof || !verifyProof(found.level, proof, limitsWithin(budget))) throw new Error(REJECTED);
  return { ...found, proof };
}

/** The safe states of a game, or else its verdict. No verifier has seen either yet. */
export function examine(
  game: EndlessGame,
  options: EndlessOptions,
  budget: Budget,
): Situations | Unbeatable | Undecided {
  const tried: Attempt[] = [];
  for (let sight = 1; sight <= (options.maxSight ?? DEFAULT_SIGHT); sight++) {
    const found = findSafeStates(game, sight, budget);
    if (found instanceof Situations) return found;
    tried.push(found);
    const level = sight === 1 && findKillingRun(game, QUICK, budget);
    if (level) return { verdict: 'unbeatable', level };
  }
  const level = findKillingRun(game, THOROUGH, budget);
  return level ? { verdict: 'unbeatable', level } : { verdict: 'undecided', tried };
}
