import { CosmoError, type Game, type GameInput, parseGame } from '@games/cosmo-physics';
import { Budget } from '../input/budget';
import { checkOptions, oneOf, wholeNumber } from '../input/options';
import { type Dial, DIALS, readDial, turnDial, widestJump } from '../model/dials';
import { describeScore } from './describe';
import { type Forecast, type ForecastOptions, forecastRules, MAX_SCORE, sampleGame, summarise } from './forecast';
import { handOf } from './options';
import { findRoot, type Scale } from './root';

/** Options of `tune`. */
export interface TuneOptions extends ForecastOptions {
  /** The number to change. Its stages, and its other values if it has several, move with it. */
  readonly vary: 'gap' | 'spacing' | 'maxJump' | 'pipeSpeed' | 'gravity';
  /** The goal: a whole number from 1 to 10,000. */
  readonly medianScore: number;
}

/** A game with one number changed. */
export interface Tuning {
  readonly game: Game;
  /** That number as the game starts, or the least of them if it draws from several. */
  readonly value: number;
  /** Where the speed was varied, what stayed as it was: the distance between pipes, or their timer. */
  readonly held?: 'spacing' | 'every';
  readonly forecast: Forecast;
}

/** The error of a `tune` whose goal is out of reach. */
export interface MissedTuning extends CosmoError {
  readonly nearest: Tuning;
}

const RULES = { vary: oneOf(...DIALS), medianScore: wholeNumber(1, MAX_SCORE), ...forecastRules };

/** The share of a forecast's work that goes into each value, until the search is near. */
const ROUGH_EFFORT = 0.2;
/** The goal is missed if the median is further from it than this share, and its range does not hold it. */
const TOLERANCE = 0.25;
/** A game with a speed, a gravity or a spacing further than this factor from its own would be another game. */
const WIDEST_FACTOR = 4;
/** Lengths are rounded to a power of ten, of which the screen is at least this many high: whole pixels, as a rule. */
const STEPS_A_SCREEN = 200;
/** A hazard further than this from the goal's, in powers of e, is only "far": it may be 0. */
const FAR = 12;

/**
 * Changes one number of a game so that its `forecast` has a chosen median score. If no value does, it throws
 * `out-of-reach`, with the `nearest` that it found.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { tune } from '@games/cosmo-planner/people';
 *
 * const { value } = tune(games['flappy-bird-gymnasium'], { vary: 'gap', medianScore: 25 });
 * console.log(value); // 112
 * ```
 */
export function tune(game: GameInput, options: TuneOptions): Tuning {
  const checked = checkOptions(options, RULES, ['vary', 'medianScore']);
  const { vary, medianScore: goal, seed } = checked;
  const parsed = parseGame(game);
  const hand = handOf(parsed, checked, 'invalid-game');
  const budget = new Budget(checked);
  const scale = scaleOf(parsed, vary);

  const { value, sample } = findRoot(scale, (value, isRough) => {
    const turned = turnIfValid(parsed, vary, value);
    if (!turned) return undefined;
    // Every value gets the same seed, so that sampling moves them all alike.
    const sample = sampleGame(turned, hand, seed, isRough ? ROUGH_EFFORT : 1, budget);
    // The median is the goal when half the players are left between that score and the next.
    const excess = Math.log(sample.curve.hazardTo(goal + 0.5).value / Math.LN2);
    return { value, sample, excess: Math.max(-FAR, excess) };
  });
  const held = vary === 'pipeSpeed' && ({ held: parsed.endless.every ? 'every' : 'spacing' } as const);
  const tuning = { game: turnDial(parsed, vary, value), value, ...held, forecast: summarise(sample) };
  const { medianScore, range } = tuning.forecast;
  const isInRange = range.medianScore[0] <= goal && goal <= range.medianScore[1];
  if (isInRange || Math.abs(medianScore - goal) <= TOLERANCE * goal) return tuning;
  const expected = `a score that a ${vary} from ${scale.least} to ${scale.most} gives; the nearest is ${describeScore(tuning.forecast)}, at ${value}`;
  throw Object.assign(CosmoError.forValue('out-of-reach', 'medianScore', expected, goal), { nearest: tuning });
}

function scaleOf(game: Game, dial: Dial): Scale {
  const present = readDial(game, dial);
  const decimals = -Math.floor(Math.log10(game.canvasHeight / STEPS_A_SCREEN));
  const isLength = dial !== 'pipeSpeed' && dial !== 'gravity';
  const round = (value: number): number =>
    Number(isLength ? value.toFixed(Math.max(0, decimals)) : value.toPrecision(3));
  const [least, most] =
    dial === 'gap'
      ? [game.cosmo.height, game.canvasHeight]
      : dial === 'maxJump'
        ? [0, widestJump(game)]
        : [present / WIDEST_FACTOR, present * WIDEST_FACTOR];
  const easier = dial === 'gap' || dial === 'spacing' ? 1 : -1;
  return { present, least: round(Math.min(least, present)), most: round(Math.max(most, present)), easier, round };
}

/** Some values make no game, such as a gravity so weak that a fall is too long. */
function turnIfValid(game: Game, dial: Dial, value: number): Game | undefined {
  try {
    return turnDial(game, dial, value);
  } catch (error) {
    if (error instanceof CosmoError) return undefined;
    throw error;
  }
}
