import type { Policy } from '../policy';
import type { Link } from '../scoring';
import type { Rules } from '../setup';
import { serverAt, startOf, tallyAfter, winnerAt, type Tally } from '../tally';
import type { Pair, Side } from '../types';
import type { Format } from './format';
import { withSet } from './score-text';
import { afterGame, hasWon, isForSet, isTiebreak, plusOne, policyAt, type Standing } from './standing';
import type { SetScore } from './types';

// Sides are counted in three ways. The log's 0 serves first in the match, a standing's is the first of `players`, and a
// game's serves first in that game. Each differs from a standing's by an exclusive or.

/** Here `policy` is that of the ordinary games. */
export interface MatchRules extends Rules {
  readonly code: string;
  readonly format: Format;
}

/** What stays the same throughout one game of a match. */
export interface Stage {
  readonly standing: Standing;
  readonly policy: Policy;
  readonly finishedSets: readonly SetScore[];
  readonly finishedText: string;
  /** The sets as the state shows them, once they have been worked out. */
  shown?: { readonly sets: readonly SetScore[]; readonly text: string };
}

/** The score of a match after a point, an award or a change of server. */
export interface MatchTally extends Link {
  /** Of the game in play or, after the end, of the last game. */
  readonly stage: Stage;
  readonly game: Tally;
  /** These two are places in `players`. */
  readonly winner: Side | null;
  readonly gameWinner: Side | null;
  readonly changeEnds: boolean;
  /** Whether the players have changed ends an odd number of times, counting a change that is due now. */
  readonly hasCrossed: boolean;
}

/** The place in `players` of the first server of the match. */
export const firstServerOf = ({ sides, players }: Rules): Side => (sides[0] === players[0] ? 0 : 1);

export const flip = (side: Side, by: number): Side => (side ^ (by & 1)) as Side;

export function startOfMatch(rules: MatchRules): MatchTally {
  const standing: Standing = { sets: [0, 0], games: [0, 0], server: firstServerOf(rules) };
  const policy = policyAt(rules.format, standing);
  return {
    seq: 0,
    type: '',
    side: null,
    before: null,
    stage: { standing, policy, finishedSets: [], finishedText: '' },
    game: startOf(policy),
    winner: null,
    gameWinner: null,
    changeEnds: false,
    hasCrossed: false,
  };
}

/** The set in play, with `games` for its games. */
export function setScoreOf(format: Format, { standing }: Stage, { a, b }: Tally, games: Pair<number>): SetScore {
  const tiebreak = isTiebreak(format, standing) && Object.freeze<Pair<number>>(standing.server === 0 ? [a, b] : [b, a]);
  return Object.freeze({ games: Object.freeze(games), ...(tiebreak && { tiebreak }) });
}

/** The standing as `changeServer` has left it. The order of service stays as altered (rule 27). */
export function alteredStanding({ standing }: Stage, game: Tally): Standing {
  return { ...standing, server: flip(standing.server, game.handovers) };
}

export function matchTallyAfter(
  rules: MatchRules,
  before: MatchTally,
  type: string,
  side: Side,
  seq: number,
): MatchTally {
  const { format } = rules;
  let { stage, game, winner, gameWinner, changeEnds, hasCrossed } = before;
  const { standing, policy } = stage;
  const player = flip(side, firstServerOf(rules));
  const endsMatch = type === 'award-match';
  game = tallyAfter(policy, game, endsMatch ? 'award' : type, flip(player, standing.server), seq);

  if (type !== 'server') {
    const won = winnerAt(policy, game);
    gameWinner = won === null || endsMatch ? null : flip(won, standing.server);
    if (endsMatch) winner = player;
    changeEnds = won === null && policy.changeEnds(game.a, game.b, game.memory);

    if (gameWinner !== null) {
      const games = plusOne(standing.games, gameWinner);
      const next = afterGame(format, alteredStanding(stage, game), gameWinner);
      let { finishedSets, finishedText } = stage;
      if (isForSet(format, standing, gameWinner)) {
        const set = setScoreOf(format, stage, game, games);
        finishedText = withSet(finishedText, format[finishedSets.length]!, set, true);
        finishedSets = [...finishedSets, set];
      }
      if (hasWon(format, next, gameWinner)) {
        winner = gameWinner;
        stage = { standing, policy, finishedSets, finishedText };
      } else {
        stage = { standing: next, policy: policyAt(format, next), finishedSets, finishedText };
        game = startOf(stage.policy);
        // After each odd game of a set, be it the last (rule 10).
        changeEnds = (games[0] + games[1]) % 2 === 1;
      }
    }
    hasCrossed = hasCrossed !== changeEnds;
  }
  return { seq, type, side, before, stage, game, winner, gameWinner, changeEnds, hasCrossed };
}

export function matchServerAt(rules: MatchRules, { stage, game }: MatchTally): Side {
  return flip(serverAt(stage.policy, game), stage.standing.server + firstServerOf(rules));
}
