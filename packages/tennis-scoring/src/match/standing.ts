import type { Policy } from '../policy';
import type { Pair, Side } from '../types';
import type { Format, SetRules } from './format';

/** A match at the start of a game. Here a side is a place in `players`. */
export interface Standing {
  readonly sets: Pair<number>;
  /** In the set in play. */
  readonly games: Pair<number>;
  /** Who serves first in the game. */
  readonly server: Side;
}

export const other = (side: Side): Side => (1 - side) as Side;

export const plusOne = ([a, b]: Pair<number>, side: Side): Pair<number> => [a + 1 - side, b + side];

export const setInPlay = (format: Format, { sets }: Standing): SetRules => format[sets[0] + sets[1]]!;

export function isTiebreak(format: Format, standing: Standing): boolean {
  const at = setInPlay(format, standing).tiebreak?.at;
  return standing.games[0] === at && standing.games[1] === at;
}

export function policyAt(format: Format, standing: Standing): Policy {
  const { game, tiebreak } = setInPlay(format, standing);
  return isTiebreak(format, standing) ? tiebreak!.policy : game;
}

export const hasWon = (format: Format, { sets }: Standing, side: Side): boolean => 2 * sets[side] > format.length;

/** Whether this side wins the set with the game. */
export function isForSet(format: Format, standing: Standing, side: Side): boolean {
  const { games } = standing;
  const isEnough = games[side] + 1 >= setInPlay(format, standing).to && games[side] > games[other(side)];
  return isEnough || isTiebreak(format, standing);
}

/** Whoever received first in a game serves first in the next, after a tie-break and in a new set too (rules 5b and 14). */
export function afterGame(format: Format, standing: Standing, winner: Side): Standing {
  const { sets, games } = standing;
  const server = other(standing.server);
  return isForSet(format, standing, winner)
    ? { sets: plusOne(sets, winner), games: [0, 0], server }
    : { sets, games: plusOne(games, winner), server };
}
