import { parseGame } from './input/game';
import constants from './games.json';
import type { Game } from './types';

export { sampleLevel, type SampleOptions } from './sample-level';

/** The name of one of `games`. Later releases may add names. */
export type GameName =
  | 'flappy-bird-gymnasium'
  | 'pygame-learning-environment'
  | 'flappy-learning'
  | 'coding-train'
  | 'deep-learning-flappy-bird'
  | 'flappybird'
  | 'floppybird'
  | 'fifty-bird';

/** Whose game a preset describes, and how closely. */
export interface GameSource {
  /** Where its authors publish it. */
  readonly url: string;
  /**
   * `exact`: heights and crashes are the game's. `covering`: the game tests pixels or a turned sprite, and the preset's
   * box contains that shape. "Passable" and "safe" then carry over to the game; "impassable" and "unbeatable" may not.
   */
  readonly fit: 'exact' | 'covering';
  /** What to know when handing over the game's own numbers. */
  readonly note?: string;
}

function source(repository: string, fit: GameSource['fit'], note?: string): GameSource {
  return Object.freeze({ url: `https://github.com/${repository}`, fit, ...(note && { note }) });
}

/**
 * The credit for each of `games`, and whether its preset is exact.
 *
 * @example
 * ```ts
 * import { gameSources } from '@games/cosmo-physics/games';
 *
 * console.log(gameSources['flappy-bird-gymnasium'].fit); // exact
 * ```
 */
export const gameSources: Readonly<Record<GameName, GameSource>> = Object.freeze({
  'flappy-bird-gymnasium': source(
    'markub3327/flappy-bird-gymnasium',
    'exact',
    "Round a pipe's position down, as the game's hit test does. Leave out a pipe that it reports as (288, 0, 512): that is off the screen.",
  ),
  'pygame-learning-environment': source(
    'ntasfi/PyGame-Learning-Environment',
    'exact',
    "A pipe's position is the game's x, which is its centre, less 26. A second tap straight after a first cancels the climb, hence the motion table. reset_game() keeps the last velocity, so zero it, or the preset fits only the first episode.",
  ),
  'flappy-learning': source('xviniette/FlappyLearning', 'exact'),
  'coding-train': source('CodingTrain/Flappy-Bird-Clone', 'exact', 'No flight fits through its gaps.'),
  'deep-learning-flappy-bird': source('yenchenlin/DeepLearningFlappyBird', 'covering'),
  flappybird: source(
    'sourabhv/FlapPyBird',
    'covering',
    'The game starts anywhere from y 242.5 to 274.5, and the preset at 244. Each half pixel of that range is safe too.',
  ),
  floppybird: source(
    'nebez/floppybird',
    'covering',
    "A pipe's position is the edge that the game tests. In Chrome its timer runs at 16 ms, so pipes move 2.133 px a frame there, not 2.222. That is safe too.",
  ),
  'fifty-bird': source(
    'games50/fifty-bird',
    'exact',
    'The game run at a fixed 60 frames a second. Its heights were compared with a recording, but no crash was.',
  ),
});

/**
 * Eight public Flappy Bird games. The constants are what each one's code tests, which is not always its sprite's size.
 *
 * @example
 * ```ts
 * import { games, gameSources } from '@games/cosmo-physics/games';
 *
 * console.log(games.flappybird.endless.gap, gameSources.flappybird.fit); // 120 covering
 * ```
 */
export const games: Readonly<Record<GameName, Game>> = Object.freeze(
  Object.fromEntries(Object.keys(gameSources).map((name) => [name, parseGame(constants[name as GameName])])) as Record<
    GameName,
    Game
  >,
);
