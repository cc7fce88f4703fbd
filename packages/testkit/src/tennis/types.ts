/** A built-in policy as a saved game names it. */
export type TennisPolicySpec =
  | { readonly id: 'standard' | 'no-ad' | 'short-tiebreak'; readonly options?: Record<string, never> }
  | { readonly id: 'limited-ad'; readonly options: { readonly deuces: number } }
  | {
      readonly id: 'tiebreak';
      readonly options?: { readonly to?: number; readonly ends?: 'standard' | 'coman' };
    };

/** The state of a game between the players `a` and `b`, in that order. */
export interface TennisModelState {
  readonly points: readonly [number, number];
  readonly score: string;
  readonly display: {
    readonly kind: string;
    readonly labels: readonly [string, string];
    readonly leader: string | null;
    readonly deuce: number | null;
  };
  readonly winner: string | null;
  readonly endedBy: 'points' | 'award' | null;
  readonly server: string | null;
  readonly serviceTurn: number;
  readonly court: 'deuce' | 'ad' | 'receivers-choice' | null;
  readonly gamePoint: readonly string[];
  readonly breakPoint: boolean;
  readonly decidingPoint: boolean;
  readonly changeEnds: boolean;
}

/** A game between the players `a` and `b`, in that order. */
export interface TennisGameSpec {
  readonly policy: TennisPolicySpec;
  /** The winner of each point, as the letters `a` and `b`. */
  readonly points: string;
  /** Serves the first point. Default: `a`. */
  readonly server?: 'a' | 'b';
  /** Changes of server, in order: `server` serves next once `after` points are played. */
  readonly serverChanges?: readonly { readonly after: number; readonly server: 'a' | 'b' }[];
  /** Default: Ana and Bo. */
  readonly names?: readonly [string, string];
  /** The player who is awarded the game after those points. */
  readonly award?: 'a' | 'b';
}

/** A match between Ana (`a`) and Bo (`b`), in that order. */
export interface TennisMatchSpec {
  /** A code of the ITF's Tennis Open Data Standards, such as `SET3-S:6/TB7`. */
  readonly format: string;
  /** What happened, a character at a time: `a` or `b` wins a point, `A` or `B` is awarded a game, `1` or `2` gives `a` or `b` the serve. */
  readonly steps: string;
  /** Serves the first point. Default: `a`. */
  readonly server?: 'a' | 'b';
  /** The rules of the ordinary games. Default: `standard`. */
  readonly game?: TennisPolicySpec;
  /** The player who is awarded the match after those steps. */
  readonly award?: 'a' | 'b';
}

/** The state of a match between the players `a` and `b`, in that order. */
export interface TennisMatchModelState extends Omit<TennisModelState, 'serviceTurn'> {
  readonly sets: readonly {
    readonly games: readonly [number, number];
    readonly tiebreak?: readonly [number, number];
  }[];
  readonly gameWinner: string | null;
  readonly setPoint: readonly string[];
  readonly matchPoint: readonly string[];
  readonly ends: readonly ['near' | 'far', 'near' | 'far'];
}
