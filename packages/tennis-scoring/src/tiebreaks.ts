import { integerFrom, oneOf, onlyFields, optional } from '@games/internal';
import { sealPolicy, type Policy } from './policy';
import { leaderOf, raceCourt, raceWinner } from './race';
import { read } from './read';

/** The options of `tiebreak`. */
export interface TiebreakOptions {
  /** The target. Default: 7. */
  readonly to?: number;
  /** Ends change every six points (`standard`, the default), or after points 1, 5, 9 and so on (`coman`). */
  readonly ends?: 'standard' | 'coman';
}

const tiebreakSchema = onlyFields({
  to: optional(integerFrom(1), 7),
  ends: optional(oneOf('standard', 'coman'), 'standard'),
});

const display: Policy['display'] = (a, b) => ({
  kind: 'tiebreak',
  labels: [`${a}`, `${b}`],
  leader: leaderOf(a, b),
  deuce: null,
});

/**
 * To 7 or another target, by two. The serve goes A, BB, AA, BB.
 * @example
 * ```ts
 * import { tiebreak, TennisGame } from '@games/tennis-scoring';
 *
 * const players = [
 *   { id: 'a', name: 'Ana' },
 *   { id: 'b', name: 'Bo' },
 * ];
 * const game = new TennisGame({ players, policy: tiebreak({ to: 10 }) });
 * for (const id of 'aaaaaaab') game.recordPoint(id);
 * console.log(game.state.score); // 7-1
 * ```
 */
export function tiebreak(options?: TiebreakOptions): Policy {
  const { to, ends } = read(tiebreakSchema, options ?? {}, 'invalid-setup', 'policy.options');
  return sealPolicy({
    id: 'tiebreak',
    options: { to, ends },
    winner: (a, b) => raceWinner(a, b, to, Infinity),
    display,
    serviceTurn: (a, b) => Math.ceil((a + b) / 2),
    court: (a, b) => raceCourt(a, b, Infinity),
    changeEnds: (a, b) => (ends === 'coman' ? (a + b) % 4 === 1 : a + b > 0 && (a + b) % 6 === 0),
  });
}

/**
 * The Fast4 tie-break: to 5, with a deciding point at 4-4. The serve goes AA, BB, AA, BB, then B.
 * @example
 * ```ts
 * import { shortTiebreak, TennisGame } from '@games/tennis-scoring';
 *
 * const players = [
 *   { id: 'a', name: 'Ana' },
 *   { id: 'b', name: 'Bo' },
 * ];
 * const game = new TennisGame({ players, policy: shortTiebreak() });
 * for (const id of 'ababababb') game.recordPoint(id);
 * console.log(game.state.score); // Game Bo
 * ```
 */
export function shortTiebreak(): Policy {
  return sealPolicy({
    id: 'short-tiebreak',
    options: {},
    winner: (a, b) => raceWinner(a, b, 5, 4),
    display,
    serviceTurn: (a, b) => Math.min(Math.floor((a + b) / 2), 3),
    court: (a, b) => raceCourt(a, b, 4),
    changeEnds: (a, b) => a + b === 4,
  });
}
