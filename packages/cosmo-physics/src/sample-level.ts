import { check, integerFrom, onlyFields } from '@games/internal';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { nearDrawer, valueAt } from './choices';
import { CosmoError } from './error';
import { parseGame } from './input/game';
import { parseLevel } from './input/level';
import { MAX_PIPES } from './input/limits';
import type { Endless, GameInput, Level, Pipe } from './types';

/** Options of `sampleLevel`. */
export interface SampleOptions {
  /** A whole number that fits 32 bits. The same seed gives the same pipes, and asking for more only adds to them. */
  readonly seed: number;
  /** How many pipes. */
  readonly pipes: number;
}

const optionsSchema = onlyFields({ seed: integerFrom(-(2 ** 31), 2 ** 32 - 1), pipes: integerFrom(1, MAX_PIPES) });

/**
 * A level as an endless game would make it, with every value that it may draw equally likely. It need not be passable.
 * Its rules are the game's as they are written, whatever is `unsure`.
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
  const pipes = deal(endless, settings.pipeSpeed, count, () => uniformFloat64(generator));
  try {
    return parseLevel({ ...settings, rules: { ...settings.rules, unsure: undefined }, pipes });
  } catch (error) {
    // The game is sound, so only the level's length can be at fault.
    const { expected, found } = error as CosmoError;
    throw new CosmoError('limit-exceeded', 'pipes', `few enough pipes for ${expected}`, found);
  }
}

/** Each pipe takes its spacing, top and gap from `roll` in that order, whatever their form, so that seeds keep their pipes. */
function deal(endless: Endless, speed: number, count: number, roll: () => number): Pipe[] {
  const pipes: Pipe[] = [];
  const stages = [{ after: 0 }, ...(endless.stages ?? [])];
  let draws = endless;
  for (let index = 0; pipes.length < count; index++) {
    const stage = stages[index]!;
    draws = { ...draws, ...('spacing' in stage && { every: undefined }), ...stage };
    const { spacing, every, topHeight, gap, maxJump } = draws;
    const distance = (): number => (every === undefined ? valueAt(spacing!, roll()) : valueAt(every, roll()) * speed);
    const near = maxJump === undefined ? undefined : nearDrawer(topHeight, maxJump);
    for (const end = Math.min(count, stages[index + 1]?.after ?? count); pipes.length < end;) {
      const last = pipes.at(-1);
      pipes.push({
        position: last ? last.position + distance() : endless.firstPosition,
        topHeight: last && near ? near(last.topHeight, roll()) : valueAt(topHeight, roll()),
        gap: valueAt(gap, roll()),
      });
    }
  }
  return pipes;
}
