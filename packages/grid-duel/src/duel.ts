import { applyAction, describeActions, resignation, revertAction, type Action } from './actions';
import { DuelError, quote } from './error';
import { createGrid, type Grid } from './grid';
import { createListeners } from './listeners';
import { FORMAT, readSave, VERSION, type SavedDuel } from './save-schema';
import { stepCode } from './steps';
import { initialState, isStale, legalMoves, move, refuse, resign } from './transitions';
import type { Board, ChangeOptions, DuelOptions, DuelResult, DuelState, HistoryEntry, Player, Step } from './types';

/** A game on a line or a grid, with undo, redo, revisions and saving. */
export class Duel {
  readonly #grid: Grid;
  readonly #listeners = createListeners();
  /** The first `#done` actions stand; those from there up to `#count` can be redone. */
  readonly #log: Action[] = [];
  #done = 0;
  #count = 0;
  #state: DuelState;
  #history: readonly HistoryEntry[] | undefined;

  /** @throws DuelError for a bad set-up. */
  constructor(options: DuelOptions) {
    this.#grid = createGrid(options);
    this.#state = initialState(this.#grid);
  }

  /**
   * Opens what `toJSON` gave, or its text. The duel goes on as the saved one would, with its revision and redo list.
   * @throws DuelError for a damaged save, an impossible move or a newer version.
   */
  static fromJSON(saved: unknown): Duel {
    const { board, log, undone, revision } = readSave(saved);
    const duel = new Duel(createGrid(board, 'invalid-save', 'board').board);
    log.forEach(({ type, player, step }, at) => {
      const result = type === 'move' ? duel.move(player, step as Step) : duel.resign(player);
      if (result.ok) return;
      const found = `${type === 'move' ? quote(step) : 'a resignation'} by player ${player} (${result.reason})`;
      throw new DuelError('invalid-save', `log[${at}]`, 'a legal move', found);
    });
    for (let left = undone; left > 0; left--) duel.undo();
    duel.#state = Object.freeze({ ...duel.#state, revision });
    return duel;
  }

  /** The set-up, with its defaults filled in. It can start another duel, or be solved. */
  get board(): Board {
    return this.#grid.board;
  }

  /** The present state. It is the same object until the game changes. */
  get state(): DuelState {
    return this.#state;
  }

  /** The moves and any resignation that stand, oldest first. It is the same list until the game changes. */
  get history(): readonly HistoryEntry[] {
    return (this.#history ??= Object.freeze(describeActions(this.#grid, this.#log.slice(0, this.#done))));
  }

  /** Whether there is a move or a resignation to take back. */
  get canUndo(): boolean {
    return this.#done > 0;
  }

  /** Whether there is an undone move or resignation to play again. */
  get canRedo(): boolean {
    return this.#done < this.#count;
  }

  /** Exactly the steps that `move` accepts from the player to move; none after the end. */
  legalMoves(): Step[] {
    return legalMoves(this.#grid, this.#state);
  }

  /** Plays a step and drops the redo list, or says why not and changes nothing. */
  move(player: Player, step: Step, options?: ChangeOptions): DuelResult {
    const code = stepCode(step);
    return this.#record(move(this.#grid, this.#state, player, code, options), code);
  }

  /** Ends the game in the other player's favour, on either turn. It can be undone. */
  resign(player: Player, options?: ChangeOptions): DuelResult {
    const result = resign(this.#grid, this.#state, player, options);
    return result.ok ? this.#record(result, resignation(player)) : result;
  }

  /** Takes back the last move or resignation, even after the end. */
  undo(options?: ChangeOptions): DuelResult {
    if (isStale(this.#state, options)) return refuse('stale');
    if (!this.canUndo) return refuse('nothing-to-undo');
    return this.#commit({ ok: true, state: revertAction(this.#grid, this.#state, this.#log[--this.#done]!) });
  }

  /** Plays again what was last undone. */
  redo(options?: ChangeOptions): DuelResult {
    if (isStale(this.#state, options)) return refuse('stale');
    if (!this.canRedo) return refuse('nothing-to-redo');
    return this.#commit(applyAction(this.#grid, this.#state, this.#log[this.#done++]!));
  }

  /**
   * Calls `listener` with the new state after each change, and gives a function that stops the calls. Works unbound.
   * If a listener throws, the change stands, the others are told, and then the error reaches whoever made the change.
   */
  readonly subscribe: (listener: (state: DuelState) => void) => () => void = this.#listeners.add;

  /** The whole game as plain JSON, for `Duel.fromJSON`. `JSON.stringify(duel)` calls it. */
  toJSON(): SavedDuel {
    const entries = describeActions(this.#grid, this.#log.slice(0, this.#count));
    return {
      format: FORMAT,
      version: VERSION,
      board: this.board,
      revision: this.#state.revision,
      count: this.#count,
      undone: this.#count - this.#done,
      log: entries.map((entry) =>
        entry.type === 'move' ? { type: entry.type, player: entry.player, step: entry.step } : entry,
      ),
    };
  }

  #record(result: DuelResult, action: Action): DuelResult {
    if (result.ok) {
      this.#log[this.#done] = action;
      this.#count = ++this.#done;
    }
    return this.#commit(result);
  }

  #commit(result: DuelResult): DuelResult {
    if (result.ok) {
      this.#state = result.state;
      this.#history = undefined;
      this.#listeners.tell(result.state);
    }
    return result;
  }
}
