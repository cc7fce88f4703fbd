import { type Game, type Level, sampleLevel } from '@games/cosmo-physics';
import { mersenne } from 'pure-rand/generator/mersenne';
import { readLevel } from '../../input/level';

/** Makes a function that deals one level of a game after another. The same seed gives the same levels. */
export function dealerOf(game: Game, seed: number): (pipes: number) => Level {
  const seeds = mersenne(seed | 0);
  return (pipes) => readLevel(sampleLevel(game, { seed: seeds.next(), pipes }));
}
