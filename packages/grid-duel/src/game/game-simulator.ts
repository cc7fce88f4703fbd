import { identify, integerFrom, onlyFields } from '@games/internal';
import { Duel } from './duel';
import { DuelError, quote } from '../error';
import { MAX_CELLS } from '../board/grid';
import { contactSchema } from '../board/setup-schema';
import type { Contact, Player } from '../types';
import { validate } from '../validate';

/** The options of the line game. */
export interface GameSimulatorOptions {
  /** The default is `capture`. */
  readonly contact?: Contact;
}

/**
 * The line game: the players start at the two ends of a line of cells, and step by -1, 0 or 1.
 * @example
 * ```ts
 * import { GameSimulator } from '@games/grid-duel';
 *
 * const game = new GameSimulator(3);
 * console.log(game.move(1, 1)); // [ true, false ]
 * console.log(game.move(2, -1)); // [ true, true ]
 * ```
 */
export class GameSimulator {
  protected static readonly brand = /* @__PURE__ */ identify(this, 'GameSimulator');

  /** The game itself, for its state, history and reasons for refusals. */
  readonly duel: Duel;

  /** @throws DuelError unless `size` is an integer from 2 to `MAX_CELLS`. */
  constructor(size: number, options?: GameSimulatorOptions) {
    validate(integerFrom(2), size, 'invalid-setup', 'size');
    if (size > MAX_CELLS) throw new DuelError('limit-exceeded', 'size', `${MAX_CELLS} or less`, quote(size));
    this.duel = new Duel({
      width: size,
      ...validate(onlyFields({ contact: contactSchema }), options ?? {}, 'invalid-setup'),
    });
  }

  /** Plays a move. An invalid one gives `[false, false]` and changes nothing, the turn included. */
  move(player: number, direction: number): [isValid: boolean, gameOver: boolean] {
    const result = this.duel.move(player as Player, [direction, 0]);
    return [result.ok, result.ok && result.state.outcome !== null];
  }

  /** Takes back the last move, and says whether there was one. */
  undo(): boolean {
    return this.duel.undo().ok;
  }
}
