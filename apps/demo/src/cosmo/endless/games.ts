import { type Game, type Level, parseGame } from '@games/cosmo-physics';
import { type GameName, games, sampleLevel } from '@games/cosmo-physics/games';
import { sameJson } from '../../ui/same-json';
import { viewableLevel } from '../levels';

/** How many of a game's pipes are shown, and flown by hand. */
export const SAMPLED_PIPES = 20;

export const GAME_NAMES = Object.keys(games) as GameName[];

/** Plain constants, to start from. */
export const OWN_FILE = {
  cosmo: { x: 60, y: 200, velocity: 0, gravity: 0.5, bouncePower: -8, width: 30, height: 24 },
  pipeSpeed: 3,
  pipeWidth: 50,
  canvasHeight: 500,
  groundHeight: 60,
  frameTime: 1000 / 60,
  rules: { bounce: 'immediate' },
  endless: { firstPosition: 401, spacing: 210, topHeight: { min: 60, max: 240, step: 20 }, gap: 130 },
} as const;
export const OWN_GAME = parseGame(OWN_FILE);

export function presetOf(game: Game): GameName | undefined {
  return GAME_NAMES.find((name) => sameJson(games[name], game));
}

export function sampleOf(game: Game): Level {
  return viewableLevel(sampleLevel(game, { seed: 1, pipes: SAMPLED_PIPES }));
}

/** Checks a game, and that the page can show its pipes. */
export function viewableGame(input: unknown): Game {
  const game = parseGame(input);
  sampleOf(game);
  return game;
}
