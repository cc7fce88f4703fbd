import { isDeepStrictEqual } from 'node:util';
import { type GameName, games, gameSources } from '@games/cosmo-physics/games';
import type { Constants } from './entries';

/** What a verdict on a preset whose box only covers the real hit test says of the game itself. */
export interface Covering {
  readonly game: GameName;
  readonly carriesOver: boolean;
}

/** Undefined unless these are the physics of such a preset. A flight that passes the box passes the game too. */
export function coveringOf(constants: Constants, passes: boolean): Covering | undefined {
  const physics = physicsOf(constants);
  const game = (Object.keys(games) as GameName[]).find(
    (name) => gameSources[name].fit === 'covering' && isDeepStrictEqual(physicsOf(games[name]), physics),
  );
  return game && { game, carriesOver: passes };
}

/** A clause to end a verdict with, or nothing. */
export function describeCovering(covering: Covering | undefined): string {
  if (!covering) return '';
  const outcome = covering.carriesOver ? 'passing carries over to it' : 'this may not carry over to it';
  return `; the real ${covering.game} has a more lenient hit test, so ${outcome}`;
}

function physicsOf({ cosmo, pipeSpeed, pipeWidth, canvasHeight, groundHeight, rules }: Constants): unknown[] {
  const { gravity, bouncePower, width, height } = cosmo;
  return [gravity, bouncePower, width, height, pipeSpeed, pipeWidth, canvasHeight, groundHeight, rules];
}
