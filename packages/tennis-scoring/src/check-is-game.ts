import { show, TennisError } from './error';

/** Catches the easy slip of passing `game.state`, or a saved game, where the game itself is wanted. */
export function checkIsGame(game: unknown, fields: readonly string[]): void {
  const missing = fields.find((field) => !(field in Object(game)));
  if (missing) throw new TennisError('invalid-argument', 'game', 'a game', `${show(game)} with no \`${missing}\``);
}
