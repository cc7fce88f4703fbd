/** A cell `[x, y]` or a step `[dx, dy]`. */
export type DuelPair = readonly [number, number];

/** The set-up of a duel, with the options and defaults of `@games/grid-duel`. */
export interface DuelSetup {
  readonly width: number;
  readonly height?: number;
  readonly walls?: readonly DuelPair[];
  readonly starts?: readonly [DuelPair, DuelPair];
  readonly diagonal?: boolean;
  readonly stay?: boolean;
  readonly contact?: 'capture' | 'block';
  readonly maxPlies?: number | null;
  readonly firstPlayer?: 1 | 2;
  /** Only `duelReplay` has the history to count them. */
  readonly repetitions?: number | null;
}

/** How a duel ended. */
export interface DuelOutcome {
  readonly winner: 1 | 2 | null;
  readonly by: 'capture' | 'trapped' | 'move-limit' | 'resignation';
}

/** A state of a duel, without its revision. */
export interface DuelPosition {
  readonly positions: readonly [DuelPair, DuelPair];
  readonly turn: 1 | 2;
  readonly ply: number;
  readonly outcome: DuelOutcome | null;
}

/** What best play leads to for the player to move. `plies` is null for a draw. */
export interface DuelValue {
  readonly result: 'win' | 'draw' | 'loss';
  readonly plies: number | null;
}
