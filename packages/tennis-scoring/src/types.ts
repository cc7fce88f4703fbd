import type { Json } from '@games/internal';

/** One value for each side. */
export type Pair<T> = readonly [T, T];

/** A side as a policy sees it: 0 serves the first point of the game and 1 receives it. */
export type Side = 0 | 1;

/** A player, or a doubles team. */
export interface Player {
  /** Any non-empty string. It alone tells the players apart. */
  readonly id: string;
  /** Shown in scores and calls. Both players may have the same. */
  readonly name: string;
}

/** The half of the court that the next serve goes to. */
export type Court = 'deuce' | 'ad' | 'receivers-choice';

/** How a score is read. An open set: show a kind that you do not know as its two labels. */
export type ScoreKind = 'points' | 'deuce' | 'advantage' | 'tiebreak' | 'game' | (string & {});

/** The score as data, for a scoreboard. */
export interface Display {
  readonly kind: ScoreKind;
  /** In the order of `players`: `Love`, `15`, `30`, `40`, `AD` or `Game`, and in a tie-break the count. */
  readonly labels: Pair<string>;
  /** The id of the player who is ahead or has won; null when level. */
  readonly leader: string | null;
  /** At deuce and advantage, which deuce this is, from 1; otherwise null. */
  readonly deuce: number | null;
}

/** Where a game stands. It is frozen, and says nothing of how it came about. */
export interface TennisState {
  /** Points won, in the order of `players`. */
  readonly points: Pair<number>;
  /** `15-Love`, `Deuce`, `Advantage Ana`, `5-3`, `Game Ana`. The first server's side comes first. */
  readonly score: string;
  readonly display: Display;
  /** The winner's id; null until the end. */
  readonly winner: string | null;
  readonly endedBy: 'points' | 'award' | null;
  /** The id of the player who serves the next point; null after the end. */
  readonly server: string | null;
  /** How often the serve has changed hands in this game, by the rules or by `changeServer`. */
  readonly serviceTurn: number;
  /** Where the next serve goes; null after the end. */
  readonly court: Court | null;
  /** The ids that would win the game with the next point, in the order of `players`. */
  readonly gamePoint: readonly string[];
  /** Whether the receiver would win the game with the next point. Never in a tie-break. */
  readonly breakPoint: boolean;
  /** Whether either player would win the game with the next point. */
  readonly decidingPoint: boolean;
  /** Whether the players change ends before the next point of this game. */
  readonly changeEnds: boolean;
}

/** A point that stands, with any correction applied. */
export interface TimelineEntry<State = TennisState> {
  /** The event that recorded the point: the number to give to `correct`. */
  readonly seq: number;
  /** The id of the player who holds the point. */
  readonly player: string;
  /** Whether it was given as a penalty, to the player who still holds it. */
  readonly penalty: boolean;
  /** The id of the player who served it. */
  readonly server: string;
  /** When it was recorded. */
  readonly at: number;
  /** The note that it was recorded with, or the latest from `annotate`. */
  readonly note?: string;
  /** The data that it was recorded with, or the latest from `annotate`. */
  readonly data?: Json;
  /** The score after the point. */
  readonly score: string;
  /** The whole state after the point. */
  readonly state: State;
}

/** Why a change was refused. An open set. */
export type RefusalReason =
  | 'game-over'
  | 'unknown-player'
  | 'nothing-to-undo'
  | 'nothing-to-redo'
  | 'unknown-point'
  | 'no-change'
  | 'would-end-earlier'
  | 'event-id-conflict'
  | 'stale'
  | 'invalid-command'
  | 'limit-exceeded'
  | (string & {});
