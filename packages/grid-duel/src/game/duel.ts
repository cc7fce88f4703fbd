import { ChangeLog, identify, innerOf, type BatchOptions } from '@games/internal';
import { ownStep, readCommand, type Incoming } from './commands';
import type { ChangeDetails, DuelBatchResult, DuelChangeResult, DuelEvent, Ruling, UndoDetails } from './commands';
import { createGrid } from '../board/grid';
import { revisionIn } from '../rules/options';
import { duelRules, historyOf, startOf, type Position } from './position';
import { readSave, restore, writeSave, type DuelLog, type SavedDuel } from './save';
import { legalMoves } from '../rules/transitions';
import type { Board, DuelOptions, DuelState, HistoryEntry, Player, Step } from '../types';

const logOf = innerOf as (duel: Duel) => DuelLog;

const histories = new WeakMap<Position, readonly HistoryEntry[]>();

const DETAILS = ['eventId', 'note', 'data', 'at'];
const UNDO_DETAILS = [...DETAILS, 'player'];
const RULING_DETAILS = [...DETAILS, 'winner', 'reason'];

/** Makes the change that a method stands for. Bad details are the caller's own slip, so they throw. */
function change(duel: Duel, command: Incoming, details: ChangeDetails | undefined, known = DETAILS): DuelChangeResult {
  if (details == null) return logOf(duel).change(command, duel);
  const revision = revisionIn(details, known);
  // A revision alone is the usual case, and needs no schema.
  if (known.some((key) => key in details)) {
    command = readCommand({ ...details, ...command, at: details.at, revision: null }, 'invalid-argument', 'options');
  }
  return logOf(duel).change(revision === undefined ? command : { ...command, revision }, duel);
}

/**
 * A game on a line or a grid. Every change goes into an append-only log, which gives undo, safe retries and saving.
 * @example
 * ```ts
 * import { Duel } from '@games/grid-duel';
 *
 * const duel = new Duel({ width: 5, height: 4, stay: false });
 * duel.move(1, [1, 0]);
 * console.log(duel.state.positions); // [ [ 1, 0 ], [ 4, 3 ] ]
 * console.log(duel.move(2, [1, 0])); // { ok: false, reason: 'off-board' }
 * ```
 */
export class Duel {
  protected static readonly brand = /* @__PURE__ */ identify(this, 'Duel');

  /**
   * Calls `listener` after each change, and gives a function that stops the calls. Works unbound.
   * If a listener throws, the change stands, the others are told, and then the error reaches whoever made the change.
   */
  readonly subscribe: (listener: (state: DuelState, event: DuelEvent) => void) => () => void;

  /** @throws DuelError for a bad set-up. */
  constructor(options: DuelOptions) {
    const log: DuelLog = new ChangeLog(this, duelRules, startOf(createGrid(options)));
    // Not an arrow function, for the reason given in `keepInner`.
    this.subscribe = log.subscribe.bind(log);
  }

  /**
   * Opens what `toJSON` gave, or its text or bytes. The duel goes on as the saved one would.
   * @throws DuelError for a damaged save, an impossible move or a newer version.
   */
  static fromJSON(saved: unknown): Duel {
    const save = readSave(saved);
    const duel = new Duel(createGrid(save.board, 'invalid-save', 'board').board);
    restore(logOf(duel), save, duel);
    return duel;
  }

  /** The set-up, with its defaults filled in. It can start another duel, or be solved. */
  get board(): Board {
    return logOf(this).position.grid.board;
  }

  /** The present state. It is the same object until the game changes. */
  get state(): DuelState {
    return logOf(this).position.state;
  }

  /** The moves and any resignation that stand, oldest first. It is the same list until the game changes. */
  get history(): readonly HistoryEntry[] {
    const { position } = logOf(this);
    if (!histories.has(position)) histories.set(position, Object.freeze(historyOf(position)));
    return histories.get(position)!;
  }

  /** One event for every accepted change, undo and redo included. It is the same list until the game changes. */
  get events(): readonly DuelEvent[] {
    return logOf(this).events.frozen;
  }

  /** Stands for the board and the whole log, alike on every device. It detects accidents and does not authenticate. */
  get head(): string {
    return logOf(this).head;
  }

  /** Whether there is a move, a resignation or a ruling to take back. */
  get canUndo(): boolean {
    return logOf(this).position.done !== null;
  }

  /** Whether there is an undone change to play again. */
  get canRedo(): boolean {
    return logOf(this).position.undone !== null;
  }

  /** Exactly the steps that `move` accepts from the player to move; none after the end. */
  legalMoves(): Step[] {
    const { grid, state } = logOf(this).position;
    return legalMoves(grid, state);
  }

  /** Plays a step and drops the redo list, or says why not and changes nothing. */
  move(player: Player, step: Step, options?: ChangeDetails): DuelChangeResult {
    return change(this, { type: 'move', player, step: ownStep(step), seq: undefined, at: undefined }, options);
  }

  /** Ends the game in the other player's favour, on either turn. It can be undone. */
  resign(player: Player, options?: ChangeDetails): DuelChangeResult {
    return change(this, { type: 'resign', player }, options);
  }

  /** Ends the game by a ruling. It belongs to no player, so it is not in `history`, and `undo({ player })` leaves it. */
  end(ruling: Ruling): DuelChangeResult {
    return change(
      this,
      { type: 'end' } as Incoming,
      { winner: undefined, ...(ruling as ChangeDetails) } as ChangeDetails,
      RULING_DETAILS,
    );
  }

  /** Takes back the last move, resignation or ruling, even after the end. With `player`, only if it is theirs. */
  undo(options?: UndoDetails): DuelChangeResult {
    return change(this, { type: 'undo' }, options, UNDO_DETAILS);
  }

  /** Plays again what was last undone. With `player`, only if it is theirs. */
  redo(options?: UndoDetails): DuelChangeResult {
    return change(this, { type: 'redo' }, options, UNDO_DETAILS);
  }

  /** Makes a change from a `DuelCommand` or a `DuelEvent`, as a value, as JSON text or as bytes. */
  apply(command: unknown): DuelChangeResult {
    return logOf(this).apply(command, this);
  }

  /** What `apply` would give, with nothing changed and no listener told. */
  preview(command: unknown): DuelChangeResult {
    return logOf(this).apply(command);
  }

  /** Makes all of the changes or none. Listeners hear of each one once all are accepted. */
  applyAll(commands: unknown, options?: BatchOptions): DuelBatchResult {
    return logOf(this).applyAll(commands, options, this);
  }

  /** The events after a `head`, or null if this log never had it, which means that the two have parted. */
  eventsSince(head: string): DuelEvent[] | null {
    return logOf(this).eventsSince(head);
  }

  /** The whole game as plain JSON, for `Duel.fromJSON`. `JSON.stringify(duel)` calls it. */
  toJSON(): SavedDuel {
    return writeSave(logOf(this));
  }
}
