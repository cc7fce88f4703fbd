import { CosmoError, type Game, parseGame } from '@games/cosmo-physics';
import { refuseUnknownRules, unknownRule } from './level';

/** Every field of `endless` that the model and the verifier follow. */
const KNOWN_DRAWS = ['firstPosition', 'spacing', 'every', 'topHeight', 'gap', 'maxJump', 'stages'];
const KNOWN_UNSURE = ['ceiling', 'touching', 'pipeTest', 'shape'];

/** The door for every endless game: checked by the physics, and under rules that mean something without a last pipe. */
export function readGame(input: unknown): Game {
  const game = parseGame(input);
  refuseUnknownRules(game.rules);
  for (const [name, value] of Object.entries(game.endless)) {
    if (!KNOWN_DRAWS.includes(name)) throw unknownRule(`endless.${name}`, value);
  }
  for (const name of game.rules.unsure ?? []) if (!KNOWN_UNSURE.includes(name)) throw unknownRule('rules.unsure', name);
  if (game.rules.pipes === 'individual') {
    const expected = '"uniform", since an endless game draws no widths or offsets for its pipes';
    throw CosmoError.forValue('unsupported-rule', 'rules.pipes', expected, game.rules.pipes);
  }
  return game;
}
