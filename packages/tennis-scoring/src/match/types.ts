import type { Logged } from '@games/internal';
import type { AwardDetails, TennisCommand } from '../commands';
import type { Policy } from '../policy';
import type { TennisSetup } from '../setup';
import type { Pair, TennisState } from '../types';

/** What a match starts from. */
export interface MatchSetup extends Omit<TennisSetup, 'policy'> {
  /** A code of the ITF's Tennis Open Data Standards, such as `SET3-S:6/TB7`. */
  readonly format: string;
  /** The policy of the ordinary games, such as padel's `limitedAd({ deuces: 3 })`. Default: `standard()`. */
  readonly game?: Policy;
}

/** One set, with pairs in the order of `players`. */
export interface SetScore {
  /** A tie-break counts as one game, and so does a match tie-break. */
  readonly games: Pair<number>;
  /** The points of its tie-break, once that is reached. */
  readonly tiebreak?: Pair<number>;
}

/** Where a match stands. It is frozen. `points`, `display`, `gamePoint` and their like are those of the game in play. */
export interface MatchState extends Omit<TennisState, 'serviceTurn'> {
  /** Each set so far, the one in play included. */
  readonly sets: readonly SetScore[];
  /** Such as `6-4 6-7(5) 2-1 30-15`, in the order of `players`. A match tie-break is in square brackets. */
  readonly score: string;
  /** The id of the winner of the match; null until its end. */
  readonly winner: string | null;
  /** `award` if `awardMatch` ended the match. */
  readonly endedBy: 'points' | 'award' | null;
  /** The id of the winner of the game that has just ended; null once the next one has a point. */
  readonly gameWinner: string | null;
  /** The ids that would win the set with the next point. */
  readonly setPoint: readonly string[];
  /** The ids that would win the match with the next point. */
  readonly matchPoint: readonly string[];
  /** Whether the players change ends before the next point. */
  readonly changeEnds: boolean;
  /** Where each of `players` plays the next point. `near` is the end at which the first of them started. */
  readonly ends: Pair<'near' | 'far'>;
}

/** A change to a match as plain JSON. The types are an open set. */
export type MatchCommand = TennisCommand | ({ readonly type: 'award-match'; readonly player: string } & AwardDetails);

/** An accepted command, with its place in the log, from 1, and its time. */
export type MatchEvent = Logged<MatchCommand>;
