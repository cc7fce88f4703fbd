import { type Game, type GameInput, parseGame } from '@games/cosmo-physics';
import { Budget } from '../input/budget';
import { checkOptions } from '../input/options';
import { aSeed, type Hand, handOf, isPerfect, type PlayerOptions, playerRules } from './options';
import { samplePeople } from './sample/people';
import { samplePerfectPlay } from './sample/perfect';
import { type Side, sideOf, Survival } from './sample/survival';

/** Options of `forecast`. */
export interface ForecastOptions extends PlayerOptions {
  /** Chooses the levels that are sampled: a whole number that fits 32 bits, 1 by default. */
  readonly seed?: number | undefined;
}

/** What players will score in a game. A score is the number of pipes passed. Risks and scores have two digits. */
export interface Forecast {
  /** The chance to die at each further pipe in the long run, after the last stage. 0 if it is too small to tell. */
  readonly risk: number;
  /** The greatest score that half of all attempts reach, up to 10,000. */
  readonly medianScore: number;
  /** Whether the game is too easy to measure, so that `medianScore` is only a score that the median is over. */
  readonly isLowerBound: boolean;
  /** `survival[n]` is the chance to reach the score n. It ends below 0.01, or at 10,000. */
  readonly survival: readonly number[];
  /** Where sampling leaves each figure, about 9 times in 10. */
  readonly range: {
    readonly risk: readonly [low: number, high: number];
    readonly medianScore: readonly [low: number, high: number];
    readonly survival: readonly (readonly [low: number, high: number])[];
  };
  /** How many pipes were sampled. */
  readonly pipes: number;
}

/** A greater score would rest on pipes too rare to sample. */
export const MAX_SCORE = 10_000;
/** The risk at which that is the median, to one digit. */
const LEAST_RISK = 0.00007;
const LAST_SHARE = 0.01;

export const forecastRules = { seed: aSeed, ...playerRules };

/**
 * What the player of `passChance` scores in an endless game. That is the best that their timing allows, so real people
 * will score less. At 0 ms it says how often an unbeatable game really kills.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { forecast } from '@games/cosmo-planner/people';
 *
 * const { medianScore, risk } = forecast(games['flappy-bird-gymnasium'], { precisionMs: 61 });
 * console.log(medianScore, risk.toFixed(1)); // 3 0.2
 * ```
 */
export function forecast(game: GameInput, options: ForecastOptions = {}): Forecast {
  const checked = checkOptions(options, forecastRules);
  const parsed = parseGame(game);
  return summarise(sampleGame(parsed, handOf(parsed, checked, 'invalid-game'), checked.seed, 1, new Budget(checked)));
}

export interface Sample {
  readonly curve: Survival;
  readonly pipes: number;
}

/** @param effort The share of a forecast's work to do. */
export function sampleGame(game: Game, hand: Hand, seed = 1, effort: number, budget: Budget): Sample {
  const { tiers, pipes } = isPerfect(hand)
    ? samplePerfectPlay(game, seed, effort, budget)
    : samplePeople(game, hand, seed, effort, budget);
  return { curve: new Survival(tiers), pipes };
}

export function summarise({ curve, pipes }: Sample): Forecast {
  const median = (side: Side): number => curve.scoreReachedBy(0.5, side, MAX_SCORE);
  const [low, high] = [twoDigits(median(-1), Math.floor), twoDigits(median(1), Math.ceil)];
  const isLowerBound = median(0) === MAX_SCORE;
  const risk = (side: Side, round: Rounding): number => {
    const value = Math.min(1, sideOf(curve.risk, side));
    return value >= LEAST_RISK ? twoDigits(value, round) : side === 1 ? LEAST_RISK : 0;
  };
  const length = Math.min(MAX_SCORE, curve.scoreReachedBy(LAST_SHARE, 0, MAX_SCORE) + 1) + 1;
  const chance = (score: number, side: Side): number => Number(curve.chanceOf(score, side).toFixed(3));
  return {
    risk: risk(0, Math.round),
    medianScore: isLowerBound ? low : twoDigits(median(0), Math.round),
    isLowerBound,
    survival: Array.from({ length }, (_, score) => chance(score, 0)),
    range: {
      risk: [risk(-1, Math.floor), risk(1, Math.ceil)],
      medianScore: [low, high],
      survival: Array.from({ length }, (_, score) => [chance(score, -1), chance(score, 1)]),
    },
    pipes,
  };
}

type Rounding = (value: number) => number;

function twoDigits(value: number, round: Rounding): number {
  const [digits, exponent] = value.toExponential(10).split('e');
  return Number(`${round(Number(`${digits}e1`))}e${Number(exponent) - 1}`);
}
