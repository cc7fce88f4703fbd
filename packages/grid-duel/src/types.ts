/** Player 1 moves first, unless `firstPlayer` says otherwise. */
export type Player = 1 | 2;

/** A cell, counted from `[0, 0]` at the top left. */
export type Cell = readonly [x: number, y: number];

/** A move, as the change of cell. Each part is -1, 0 or 1, and `[0, 1]` is one cell down. */
export type Step = readonly [dx: number, dy: number];

/** Whether entering the opponent's cell wins (`capture`) or is refused (`block`). */
export type Contact = 'capture' | 'block';

/** The set-up of a duel. */
export interface DuelOptions {
  /** Cells across. A board has from 2 to `MAX_CELLS` cells. */
  readonly width: number;
  /** Cells down. The default, 1, makes a line. */
  readonly height?: number;
  /** Cells that nobody may enter. */
  readonly walls?: readonly Cell[];
  /** Where players 1 and 2 start. The default is the top left and the bottom right. */
  readonly starts?: readonly [Cell, Cell];
  /** Allows diagonal steps, for which only the target cell must be free. The default is false. */
  readonly diagonal?: boolean;
  /** Whether `[0, 0]` is a move. The default is true. */
  readonly stay?: boolean;
  /** The default is `capture`. */
  readonly contact?: Contact;
  /** The game is drawn after this many moves, unless the last one wins. The default, null, sets no limit. */
  readonly maxPlies?: number | null;
  /** Who makes the first move. The default is 1. */
  readonly firstPlayer?: Player;
  /**
   * The game is drawn when the same cells and turn stand for this many times, 2 or more. The default, null, never draws.
   * Only `Duel` has the history to count them: `createRules`, `solveDuel` and `SharedDuel` refuse it.
   */
  readonly repetitions?: number | null;
}

/**
 * A checked set-up with each wall listed once, in reading order. Every default is filled in, but for those of
 * `firstPlayer` and `repetitions`, which would change the `head` of every stored game.
 */
export type Board = Required<Omit<DuelOptions, 'firstPlayer' | 'repetitions'>> &
  Pick<DuelOptions, 'firstPlayer' | 'repetitions'>;

/** How a game ended. Later releases may add to the values of `by`. */
export interface Outcome {
  /** Null for a draw. */
  readonly winner: Player | null;
  readonly by: 'capture' | 'trapped' | 'move-limit' | 'repetition' | 'resignation' | 'ruling' | (string & {});
}

/** One moment of a game, as frozen plain data. */
export interface DuelState {
  /** The cells of players 1 and 2. A capture leaves both on one cell. */
  readonly positions: readonly [Cell, Cell];
  /** The first player at an even `ply` and the other at an odd one, even after the end. */
  readonly turn: Player;
  /** The number of moves that led here. */
  readonly ply: number;
  /** Rises by one with every change, undo and redo included. */
  readonly revision: number;
  /** Null while the game goes on. */
  readonly outcome: Outcome | null;
}

/** Why a change was refused. Later releases may add reasons. */
export type RefusalReason =
  | 'stale'
  | 'game-over'
  | 'unknown-player'
  | 'not-your-turn'
  | 'illegal-step'
  | 'off-board'
  | 'wall'
  | 'occupied'
  | 'nothing-to-undo'
  | 'nothing-to-redo'
  | 'not-yours'
  | 'event-id-conflict'
  | 'invalid-command'
  | 'limit-exceeded'
  | (string & {});

/** The answer to a change: the state that it led to, or the reason why nothing changed. */
export type DuelResult =
  { readonly ok: true; readonly state: DuelState } | { readonly ok: false; readonly reason: RefusalReason };

/** What every change accepts as its last argument. */
export interface ChangeOptions {
  /** The revision that the caller saw. If the game is at any other, the change is refused as `stale`. */
  readonly revision?: number;
}

/** A move or a resignation that stands. Later releases may add types. */
export type HistoryEntry =
  | { readonly type: 'move'; readonly player: Player; readonly step: Step; readonly from: Cell; readonly to: Cell }
  | { readonly type: 'resign'; readonly player: Player };
