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
