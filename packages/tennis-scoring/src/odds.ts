import { pointChance, winChances } from './chances';
import { checkIsGame } from './check-is-game';
import { show, TennisError } from './error';
import type { TennisGame } from './game';
import type { Pair, TennisState } from './types';

export { MAX_ODDS_POINTS } from './chances';

const GAME_FIELDS = ['players', 'policy', 'firstServer', 'state'];

/** The odds at one score, each within 1e-12. */
export interface Odds {
  /** Each player's chance of winning the game, in the order of `players`. */
  readonly win: Pair<number>;
  /** How much the next point matters: a player's chance after winning it, less that after losing it. 0 after the end. */
  readonly importance: number;
}

/**
 * The odds from the present score. `onServe` holds each player's chance of winning a point on their own serve, in the
 * order of `players`. Throws if the game may well go on beyond `MAX_ODDS_POINTS` more points.
 */
export function odds(game: TennisGame, onServe: readonly number[]): Odds {
  checkIsGame(game, GAME_FIELDS);
  return oddsAt(game, readChances(onServe), game.state);
}

/**
 * The odds before the first point and after each point that stands, for a chart: item `i + 1` belongs to
 * `game.timeline[i]`. An award is not a point, so it does not show here.
 */
export function oddsTimeline(game: TennisGame, onServe: readonly number[]): Odds[] {
  checkIsGame(game, GAME_FIELDS);
  const chances = readChances(onServe);
  const states = [{ points: [0, 0], winner: null } as const, ...game.timeline.map(({ state }) => state)];
  return states.map((state) => oddsAt(game, chances, state));
}

function oddsAt(game: TennisGame, onServe: Pair<number>, state: Pick<TennisState, 'points' | 'winner'>): Odds {
  const { players, policy, firstServer } = game;
  if (state.winner !== null) return { win: state.winner === players[0].id ? [1, 0] : [0, 1], importance: 0 };

  // Turns the order of `players` into the order of sides, and back.
  const reorder = (pair: Pair<number>): Pair<number> => (firstServer === players[0].id ? pair : [pair[1], pair[0]]);
  const bySide = reorder(onServe);
  const [a, b] = reorder(state.points);
  const ifWon = winChances(policy, bySide, a + 1, b);
  const ifLost = winChances(policy, bySide, a, b + 1);
  const chance = pointChance(policy, bySide, a, b);
  const overall = (side: 0 | 1): number => Math.min(chance * ifWon[side] + (1 - chance) * ifLost[side], 1);
  return { win: reorder([overall(0), overall(1)]), importance: ifWon[0] - ifLost[0] };
}

function readChances(onServe: unknown): Pair<number> {
  if (!Array.isArray(onServe) || onServe.length !== 2) {
    throw new TennisError('invalid-argument', 'onServe', 'a list of two chances', show(onServe));
  }
  const chanceAt = (index: number): number => {
    const chance: unknown = onServe[index];
    if (typeof chance === 'number' && chance >= 0 && chance <= 1) return chance;
    throw new TennisError('invalid-argument', `onServe[${index}]`, 'a number from 0 to 1', show(chance));
  };
  return [chanceAt(0), chanceAt(1)];
}
