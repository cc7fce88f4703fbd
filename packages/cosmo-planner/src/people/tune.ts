import { CosmoError, type Game, type GameInput } from '@games/cosmo-physics';
import { integerFrom, oneOf } from '@games/internal';
import { examine } from '../endless/judge';
import { Budget } from '../input/budget';
import { readGame } from '../input/read';
import { checkOptions } from '../input/options';
import { type Dial, DIALS, readDial, turnDial, turnIfValid, widestJump } from '../model/dials';
import { doubting } from '../model/endless/unsure';
import { describeScore } from './describe';
import { type Forecast, type ForecastOptions, forecastRules, MAX_SCORE, sampleGame, summarise } from './forecast';
import { findRoot, type Scale, type Trial } from './root';
import type { Curve } from './sample/survival';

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
  /** Absent if every value that was tried leaves the game unbeatable. */
  readonly nearest?: Tuning;
}

const RULES = { vary: oneOf(...DIALS), medianScore: integerFrom(1, MAX_SCORE), ...forecastRules };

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
/** From a value that is unbeatable, these shares of the way to a better one are tried. */
const RETREATS = [0, 0.06, 0.15, 0.3, 0.6, 1];

/**
 * Changes one number of a game so that its `forecast` has a chosen median score. It never gives a game that is shown
 * unbeatable. If no other value meets the goal, it throws `out-of-reach`, with the `nearest` that it found.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { tune } from '@games/cosmo-planner/people';
 *
 * const { value } = tune(games['flappy-bird-gymnasium'], { vary: 'gap', medianScore: 25, precisionMs: 48 });
 * console.log(value); // 113
 * ```
 */
export function tune(game: GameInput, options: TuneOptions): Tuning {
  const checked = checkOptions(options, RULES, ['vary', 'medianScore']);
  const { vary, medianScore: goal } = checked;
  const parsed = readGame(game);
  const budget = new Budget(checked);
  const scale = scaleOf(parsed, vary);
  const measure = (value: number, isRough: boolean): (Trial & { curve: Curve }) | undefined => {
    const turned = turnIfValid(parsed, vary, value);
    if (!turned) return undefined;
    // Every value gets the same seed, so that sampling moves them all alike.
    const curve = sampleGame(turned, checked, isRough ? ROUGH_EFFORT : 1, budget);
    // The median is the goal when half the players are left between that score and the next.
    const excess = Math.log(-Math.log2(curve.chanceOf(goal + 0.5, 0)));
    return { value, curve, excess: Math.max(-FAR, Math.min(FAR, excess)) };
  };
  const isBeatable = (value: number): boolean => {
    const turned = turnIfValid(parsed, vary, value);
    return !!turned && !('runs' in examine(doubting(turned, []), { maxSight: 1 }, budget));
  };

  const root = findRoot(scale, measure);
  const isHarder = (scale.present - root.value) * scale.easier > 0;
  const refuges = [...(isHarder ? [scale.present] : []), scale.easier > 0 ? scale.most : scale.least];
  const retreats = refuges.flatMap((end) =>
    RETREATS.map((share) => scale.round(root.value + share * (end - root.value))),
  );
  const value = [...new Set([root.value, ...retreats])].find(isBeatable);
  const span = `a ${vary} from ${scale.least} to ${scale.most}`;
  if (value === undefined) {
    throw new CosmoError('out-of-reach', 'vary', `${span} that can be beaten`, 'a killing run for each that was tried');
  }
  const held = vary === 'pipeSpeed' && ({ held: parsed.endless.every ? 'every' : 'spacing' } as const);
  const { curve } = value === root.value ? root : measure(value, false)!;
  const tuning = { game: turnDial(parsed, vary, value), value, ...held, forecast: summarise(curve) };
  const { medianScore, range } = tuning.forecast;
  const isInRange = range.medianScore[0] <= goal && goal <= range.medianScore[1];
  if (isInRange || Math.abs(medianScore - goal) <= TOLERANCE * goal) return tuning;
  const expected = `a score that ${span} gives in a game that can be beaten; the nearest is ${describeScore(tuning.forecast)}, at ${value}`;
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
