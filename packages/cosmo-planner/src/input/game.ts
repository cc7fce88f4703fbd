import { CosmoError, type Game, parseGame } from '@games/cosmo-physics';
import { refuseUnknownRules } from './level';

/** The door for every endless game: checked by the physics, and under rules that mean something without a last pipe. */
export function readGame(input: unknown): Game {
  const game = parseGame(input);
  refuseUnknownRules(game.rules);
  if (game.rules.pipes === 'individual') {
    const expected = '"uniform", since an endless game draws no widths or offsets for its pipes';
    throw CosmoError.forValue('unsupported-rule', 'rules.pipes', expected, game.rules.pipes);
  }
  return game;
}
