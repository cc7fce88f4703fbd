import type { Game, GameInput } from '@games/cosmo-physics';
import { firstThat } from '@games/internal';
import { Budget } from '../input/budget';
import { readGame } from '../input/read';
import { aSeed, checkOptions } from '../input/options';
import { audienceOf, frameTimeOf, type PlayerOptions, playerRules } from './options';
import { coarsePlayerOf } from './sample/coarse';
import { Ladder } from './sample/ladder';
import { PipeSurvey } from './sample/people';
import { samplePerfectPlay } from './sample/perfect';
import { type Curve, curveOf, type Side } from './sample/survival';

/** Options of `forecast`. */
export interface ForecastOptions extends PlayerOptions {
  /** Chooses the levels that are sampled: a whole number that fits 32 bits, 1 by default. */
  readonly seed?: number | undefined;
}

/** What players will score in a game. A score is the number of pipes passed. Risks and scores have two digits. */
export interface Forecast {
  /**
   * For an audience, the share of all pipes flown that end an attempt: one over the mean score plus one. For one player, the
   * chance to die at each further pipe after the last stage, which is 0 if it is too small to tell.
   */
  readonly risk: number;
  /** The greatest score that half of all attempts reach, up to 10,000. */
  readonly medianScore: number;
  /** Whether the game is too easy to measure, so that `medianScore` is only a score that the median is over. */
  readonly isLowerBound: boolean;
  /** `survival[n]` is the chance to reach the score n. It ends below 0.01, or at 10,000. */
  readonly survival: readonly number[];
  /** Where sampling, and the scores of a calibrated audience, leave each figure, about 9 times in 10. */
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
/** For one player: the pipes to deal, over how many frames a tap lands each way, and how closely to measure. */
const [DEALT_PIPES, REACH] = [40_000, 5];
const CARE = { work: 60e6, share: 0.04, baseRisk: LEAST_RISK / 3 };

export const forecastRules = { seed: aSeed, ...playerRules };

/**
 * What an audience, or one player, will score in an endless game. With a `precisionMs` of 0 it says how often an unbeatable game really kills.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { forecast } from '@games/cosmo-planner/people';
 *
 * const game = games['flappy-bird-gymnasium'];
 * console.log(forecast(game).medianScore, forecast(game, { audience: 'regulars' }).medianScore); // 1 3
 * ```
 */
export function forecast(game: GameInput, options: ForecastOptions = {}): Forecast {
  const checked = checkOptions(options, forecastRules);
  return summarise(sampleGame(readGame(game), checked, 1, new Budget(checked)));
}

/** @param effort The share of a forecast's work to do. */
export function sampleGame(game: Game, options: ForecastOptions, effort: number, budget: Budget): Curve {
  const { precisionMs = 0, control, seed = 1 } = options;
  const [audience, holds] = [audienceOf(options), control === 'hold'];
  frameTimeOf(game, 'invalid-game');
  if (audience) return new Ladder(game, holds, seed, effort).curveOf(audience, budget);
  if (precisionMs === 0) return curveOf(samplePerfectPlay(game, seed, effort, budget));
  const [player, care] = [coarsePlayerOf(game, precisionMs, holds, REACH), { ...CARE, work: effort * CARE.work }];
  return curveOf(new PipeSurvey(game, seed, DEALT_PIPES).sample(player, care, budget));
}

export function summarise(curve: Curve): Forecast {
  const reachedBy = (share: number, side: Side): number =>
    firstThat((score) => !(curve.chanceOf(score + 1, side) >= share), 0, MAX_SCORE);
  const median = (side: Side): number => reachedBy(0.5, side);
  const [low, high] = [twoDigits(median(-1), Math.floor), twoDigits(median(1), Math.ceil)];
  const isLowerBound = median(0) === MAX_SCORE;
  const risk = (side: Side, round: Rounding): number => {
    const value = curve.riskOf(side);
    return value >= LEAST_RISK ? twoDigits(value, round) : side === 1 ? LEAST_RISK : 0;
  };
  const length = Math.min(MAX_SCORE, reachedBy(LAST_SHARE, 0) + 1) + 1;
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
    pipes: curve.pipes,
  };
}

type Rounding = (value: number) => number;

function twoDigits(value: number, round: Rounding): number {
  const [digits, exponent] = value.toExponential(10).split('e');
  return Number(`${round(Number(`${digits}e1`))}e${Number(exponent) - 1}`);
}
