import { check, onlyFields } from '@games/internal';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import * as v from 'valibot';
import { CosmoError } from './error';
import { parseGame } from './input/game';
import { parseLevel } from './input/level';
import { MAX_PIPES } from './input/limits';
import type { Choice, GameInput, Level, Pipe } from './types';

/** Options of `sampleLevel`. */
export interface SampleOptions {
  /** A whole number that fits 32 bits. The same seed gives the same pipes, and asking for more only adds to them. */
  readonly seed: number;
  /** How many pipes. */
  readonly pipes: number;
}

/** A range's `max` counts as one of its steps if it misses by no more than this share of a step, as 0.3 does of 0.1. */
const STEP_TOLERANCE = 1e-9;

function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  const fits = (value: unknown): boolean =>
    Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
  return v.custom(fits, `a whole number from ${least} to ${most}`);
}

const optionsSchema = onlyFields({ seed: wholeNumber(-(2 ** 31), 2 ** 32 - 1), pipes: wholeNumber(1, MAX_PIPES) });

/**
 * A level as an endless game would make it, with every choice equally likely. It need not be passable.
 *
 * @example
 * ```ts
 * import { games, sampleLevel } from '@games/cosmo-physics/games';
 *
 * const level = sampleLevel(games['flappy-learning'], { seed: 7, pipes: 3 });
 * console.log(level.pipes.map(({ position }) => position)); // [ 503, 773, 1043 ]
 * ```
 */
export function sampleLevel(game: GameInput, options: SampleOptions): Level {
  const { endless, ...settings } = parseGame(game);
  const { seed, pipes: count } = check(CosmoError, optionsSchema, options, 'invalid-option');
  const generator = mersenne(seed | 0);
  const draw = (choice: Choice): number => valueAt(choice, uniformFloat64(generator));
  const pipes: Pipe[] = [];
  for (let position = endless.firstPosition; pipes.length < count; position += draw(endless.spacing)) {
    pipes.push({ position, topHeight: draw(endless.topHeight), gap: draw(endless.gap) });
  }
  try {
    return parseLevel({ ...settings, pipes });
  } catch (error) {
    // The game is sound, so only the level's length can be at fault.
    const { expected, found } = error as CosmoError;
    throw new CosmoError('limit-exceeded', 'pipes', `few enough pipes for ${expected}`, found);
  }
}

/** The value at `share` of the way through a choice, from 0 up to but not including 1. */
function valueAt(choice: Choice, share: number): number {
  if (typeof choice === 'number') return choice;
  if (!('min' in choice)) return choice[Math.floor(share * choice.length)]!;
  const { min, max, step } = choice;
  if (step === undefined) return Math.min(max, min + share * (max - min));
  return min + step * Math.floor(share * (Math.floor((max - min) / step + STEP_TOLERANCE) + 1));
}
