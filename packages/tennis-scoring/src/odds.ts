import { innerOf } from '@games/internal';
import { checkIsGame } from './check-is-game';
import { show, TennisError } from './error';
import type { TennisGame } from './game';
import { gameChances } from './game-odds';
import type { TennisMatch } from './match';
import { matchOddsFor, type MatchOdds } from './match/chances';
import type { MatchRules, MatchTally } from './match/tally';
import { scoreAfter } from './memory-chances';
import { linksAfter } from './scoring';
import type { Score } from './tally';
import type { Pair } from './types';

export { MAX_ODDS_POINTS } from './chances';
export type { MatchOdds } from './match/chances';
export { MAX_ODDS_STATES } from './memory-chances';

const GAME_FIELDS = ['players', 'policy', 'firstServer', 'state'];

/** The odds at one score, each within 1e-12. */
export interface Odds {
  /** Each player's chance of winning the game, in the order of `players`. */
  readonly win: Pair<number>;
  /** How much the next point matters: a player's chance after winning it, less that after losing it. 0 after the end. */
  readonly importance: number;
}

type Scored = TennisGame | TennisMatch;

type OddsOf<Game extends Scored> = Game extends TennisMatch ? MatchOdds : Odds;

/**
 * The odds of a game or a match from the present score. `onServe` holds each player's chance of winning a point on their own serve, in the
 * order of `players`. Throws if the game may well go on beyond `MAX_ODDS_POINTS` more points.
 * @example
 * ```ts
 * import { TennisGame } from '@games/tennis-scoring';
 * import { odds } from '@games/tennis-scoring/odds';
 *
 * const players = [
 *   { id: 'a', name: 'Ana' },
 *   { id: 'b', name: 'Bo' },
 * ];
 * console.log(odds(new TennisGame({ players }), [0.6, 0.55]).win[0].toFixed(3)); // 0.736
 * ```
 */
export function odds<Game extends Scored>(game: Game, onServe: readonly number[]): OddsOf<Game>;
export function odds(game: Scored, onServe: readonly number[]): Odds {
  if (isMatch(game)) {
    const { rules, tally } = positionOf(game);
    return matchOddsFor(rules.format, readChances(onServe))(tally);
  }
  checkIsGame(game, GAME_FIELDS);
  const { policy, state } = game;
  // Only a memory needs the order of the points.
  const [a, b] = reorder(game, state.points);
  const score = policy.next ? scoresOf(game).at(-1)! : { a, b, memory: policy.start as unknown };
  return oddsAt(game, readChances(onServe), score, state.winner, nextServerOf(game));
}

/**
 * The odds before the first point and after each point that stands, for a chart: item `i + 1` belongs to
 * `game.timeline[i]`. The award of a single game, or of a whole match, does not show here.
 * @example
 * ```ts
 * import { TennisGame } from '@games/tennis-scoring';
 * import { oddsTimeline } from '@games/tennis-scoring/odds';
 *
 * const players = [
 *   { id: 'a', name: 'Ana' },
 *   { id: 'b', name: 'Bo' },
 * ];
 * const game = new TennisGame({ players });
 * game.recordPoint('b');
 * console.log(oddsTimeline(game, [0.6, 0.55]).map(({ win }) => win[0].toFixed(2))); // [ '0.74', '0.58' ]
 * ```
 */
export function oddsTimeline<Game extends Scored>(game: Game, onServe: readonly number[]): OddsOf<Game>[];
export function oddsTimeline(game: Scored, onServe: readonly number[]): Odds[] {
  if (isMatch(game)) {
    const { rules, tally } = positionOf(game);
    return talliesForChart(tally).map(matchOddsFor(rules.format, readChances(onServe)));
  }
  checkIsGame(game, GAME_FIELDS);
  const chances = readChances(onServe);
  const { timeline } = game;
  return scoresOf(game).map((score, index) =>
    oddsAt(
      game,
      chances,
      score,
      timeline[index - 1]?.state.winner ?? null,
      timeline[index]?.server ?? nextServerOf(game),
    ),
  );
}

const isMatch = (game: Scored): game is TennisMatch => 'awardMatch' in Object(game);

const positionOf = (match: TennisMatch): { rules: MatchRules; tally: MatchTally } =>
  (innerOf(match) as { position: ReturnType<typeof positionOf> }).position;

/** The tally before each point and the last, so that each has any change of server or awarded game since the point before. */
function talliesForChart(last: MatchTally): MatchTally[] {
  const points = linksAfter(last).filter(({ type }) => type === 'point');
  return [...points.map(({ before }) => before!), last.type === 'award-match' ? last.before! : last];
}

/** Who serves next, or would have but for an award. */
function nextServerOf({ players, firstServer, state }: TennisGame): string {
  return state.serviceTurn % 2 === 0 ? firstServer : players.find(({ id }) => id !== firstServer)!.id;
}

/** The score before the first point and after each point that stands. */
function scoresOf({ policy, firstServer, timeline }: TennisGame): Score[] {
  const scores: Score[] = [{ a: 0, b: 0, memory: policy.start }];
  for (const { player } of timeline) scores.push(scoreAfter(policy, scores.at(-1)!, player === firstServer ? 0 : 1));
  return scores;
}

/** Turns the order of `players` into the order of sides, and back. */
function reorder({ firstServer, players }: TennisGame, pair: Pair<number>): Pair<number> {
  return firstServer === players[0].id ? pair : [pair[1], pair[0]];
}

function oddsAt(game: TennisGame, onServe: Pair<number>, score: Score, winner: string | null, server: string): Odds {
  const { players, policy } = game;
  if (winner !== null) return { win: winner === players[0].id ? [1, 0] : [0, 1], importance: 0 };

  const isInTurn = (policy.serviceTurn(score.a, score.b, score.memory) % 2 === 0) === (server === game.firstServer);
  const { win, swing } = gameChances(policy, reorder(game, onServe), score, isInTurn);
  return { win: reorder(game, win), importance: swing };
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
