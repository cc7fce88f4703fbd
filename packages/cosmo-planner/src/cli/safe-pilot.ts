import { CosmoError, type Game, type LevelInput, type Pipe } from '@games/cosmo-physics';
import { createEndlessPilot } from '../endless';
import { Draws } from '../model/endless/draws';
import { complain, type Io } from './io';

/** The first line waits for the verdict, so a game that takes longer goes to the ordinary pilot. */
const JUDGING_MS = 20_000;
const SIZES = ['pipeSpeed', 'pipeWidth', 'canvasHeight', 'groundHeight'] as const;
const COSMO_CONSTANTS = ['gravity', 'bouncePower', 'width', 'height'] as const;

/**
 * The endless pilot of a game, if that is shown safe. It leaves unanswered a line that its proof says nothing about: one
 * with other constants, or with pipes that are higher, lower or narrower than the game draws.
 */
export function safePilot(
  game: Game,
  source: string,
  io: Io,
): ((params: LevelInput) => boolean | undefined) | undefined {
  let pilot: ReturnType<typeof createEndlessPilot>;
  try {
    pilot = createEndlessPilot(game, { timeLimitMs: JUDGING_MS });
  } catch (error) {
    if (!(error instanceof CosmoError)) throw error;
    complain(io, `${source}: warning: the game is not shown safe, so the pilot may die; see cosmo endless`);
    return undefined;
  }
  const [tops, gaps] = [new Draws(game.endless.topHeight), new Draws(game.endless.gap)];
  const isDrawn = (pipe: Pipe | null): boolean =>
    pipe !== null && pipe.topHeight >= tops.least && pipe.topHeight <= tops.greatest && pipe.gap >= gaps.least;
  const isSameGame = (params: LevelInput): boolean =>
    SIZES.every((name) => params[name] === game[name]) &&
    COSMO_CONSTANTS.every((name) => params.cosmo[name] === game.cosmo[name]) &&
    (params.rules === game.rules || JSON.stringify(params.rules) === JSON.stringify(game.rules));
  return (params) =>
    isSameGame(params) && Array.isArray(params.pipes) && params.pipes.every(isDrawn) ? pilot(params) : undefined;
}
