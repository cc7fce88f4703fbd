import { type Game, type Level, parseGame } from '@games/cosmo-physics';
import { type GameName, games, sampleLevel } from '@games/cosmo-physics/games';
import { Draft } from '../../storage/draft';
import { gameStoreHook } from '../../storage/use-game-store';
import { sameJson } from '../../ui/same-json';
import { isolated, listed } from '../../ui/words';
import { asWritten, viewableLevel } from '../levels';
import { describeChanges } from './changes';
import { writeChoice } from './choice-text';

/** How many of a game's pipes are rated, and flown by hand. */
export const SAMPLED_PIPES = 20;

/** Enough to tell one earlier game from another, in two lines on a phone. */
const MOST_NAMED_CHANGES = 4;

export const GAME_NAMES = Object.keys(games) as GameName[];

/** Plain constants, to start from. */
export const OWN_GAME = parseGame({
  cosmo: { x: 60, y: 200, velocity: 0, gravity: 0.5, bouncePower: -8, width: 30, height: 24 },
  pipeSpeed: 3,
  pipeWidth: 50,
  canvasHeight: 500,
  groundHeight: 60,
  frameTime: 1000 / 60,
  rules: { bounce: 'immediate' },
  endless: { firstPosition: 401, spacing: 210, topHeight: { min: 60, max: 240, step: 20 }, gap: 130 },
});

export function presetOf(game: Game): GameName | undefined {
  return GAME_NAMES.find((name) => sameJson(games[name], game));
}

export function nameOf({ original, canUndo }: Draft<Game>): string {
  const name = presetOf(original) ?? original.mapName;
  return name ? `${isolated(name)}${canUndo ? ', edited' : ''}` : 'Your game';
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

export function readGame(input: unknown): Game {
  const game = viewableGame(input);
  asWritten.set(game, input);
  return game;
}

function describeGame(draft: Draft<Game>): string {
  const gap = `gap ${writeChoice(draft.value.endless.gap)}`;
  const changes = describeChanges(draft.original, draft.value).filter((change) => change !== gap);
  return `${nameOf(draft)}, ${listed([gap, ...changes], MOST_NAMED_CHANGES)}`;
}

export const useEndlessStore = gameStoreHook({
  noun: 'game',
  key: 'games:save:endless',
  create: () => new Draft(games['flappy-bird-gymnasium']),
  load: (saved) => Draft.fromJSON(saved, viewableGame),
  holdsWork: (draft) => draft.hasSteps || !(presetOf(draft.original) ?? sameJson(draft.original, OWN_GAME)),
  describe: describeGame,
});
