import { integerFrom, onlyFields } from '@games/internal';
import { sealPolicy, type Policy, type PolicyDisplay } from './policy';
import { leaderOf, raceCourt, raceWinner } from './race';
import { read } from './read';

const LABELS = ['Love', '15', '30', '40'];
const FORTY = 3;

/** A game that one side serves throughout, and that is decided at the deuce numbered `lastDeuce`. */
function serviceGame(id: string, options: Policy['options'], lastDeuce: number): Policy {
  const decider = FORTY + lastDeuce - 1;
  const winner: Policy['winner'] = (a, b) => raceWinner(a, b, FORTY + 1, decider);

  function display(a: number, b: number): PolicyDisplay {
    const leader = leaderOf(a, b);
    const least = Math.min(a, b);
    const over = winner(a, b) !== null;
    const label = (own: number): string => {
      if (own > FORTY && own > least) return over ? 'Game' : 'AD';
      return LABELS[Math.min(own, FORTY)]!;
    };
    const labels = [label(a), label(b)] as const;
    if (over || least < FORTY) return { kind: over ? 'game' : 'points', labels, leader, deuce: null };
    return { kind: a === b ? 'deuce' : 'advantage', labels, leader, deuce: least - FORTY + 1 };
  }

  return sealPolicy({
    id,
    options,
    winner,
    display,
    serviceTurn: () => 0,
    court: (a, b) => raceCourt(a, b, decider),
    changeEnds: () => false,
  });
}

const STANDARD = /* @__PURE__ */ serviceGame('standard', {}, Infinity);
const NO_AD = /* @__PURE__ */ serviceGame('no-ad', {}, 1);

/**
 * Four points, by two.
 * @example
 * ```ts
 * import { standard, TennisGame } from '@games/tennis-scoring';
 *
 * const players = [
 *   { id: 'a', name: 'Ana' },
 *   { id: 'b', name: 'Bo' },
 * ];
 * const game = new TennisGame({ players, policy: standard() });
 * for (const id of 'abababa') game.recordPoint(id);
 * console.log(game.state.score); // Advantage Ana
 * ```
 */
export function standard(): Policy {
  return STANDARD;
}

/**
 * The first deuce decides, and the receiver picks the court: padel's golden point.
 * @example
 * ```ts
 * import { noAd, TennisGame } from '@games/tennis-scoring';
 *
 * const players = [
 *   { id: 'a', name: 'Ana' },
 *   { id: 'b', name: 'Bo' },
 * ];
 * const game = new TennisGame({ players, policy: noAd() });
 * for (const id of 'abababa') game.recordPoint(id);
 * console.log(game.state.score); // Game Ana
 * ```
 */
export function noAd(): Policy {
  return NO_AD;
}

/** The options of `limitedAd`. */
export interface LimitedAdOptions {
  /** The deuce that decides: 2 is the silver point, 3 is padel's star point. */
  readonly deuces: number;
}

const limitedAdSchema = onlyFields({ deuces: integerFrom(1) });

/**
 * Advantage is played until the deuce numbered `deuces`, which decides. The receiver then picks the court.
 * @example
 * ```ts
 * import { limitedAd, TennisGame } from '@games/tennis-scoring';
 *
 * const players = [
 *   { id: 'a', name: 'Ana' },
 *   { id: 'b', name: 'Bo' },
 * ];
 * const game = new TennisGame({ players, policy: limitedAd({ deuces: 2 }) });
 * for (const id of 'ababababa') game.recordPoint(id);
 * console.log(game.state.score); // Game Ana
 * ```
 */
export function limitedAd(options: LimitedAdOptions): Policy {
  const { deuces } = read(limitedAdSchema, options, 'invalid-setup', 'policy.options');
  return serviceGame('limited-ad', { deuces }, deuces);
}
