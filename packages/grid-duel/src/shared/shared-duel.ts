import { identify, innerOf, keepInner, oneOf, onlyFields, optional } from '@games/internal';
import * as v from 'valibot';
import { DuelError, quote } from '../error';
import { createGrid, withoutHistory, type Grid } from '../board/grid';
import { BUFFER_BYTES, HANDLE_VERSION, handleSchema, type SharedDuelHandle } from './handle-schema';
import { sleepAsync, sleepBudget } from './sleep';
import { MAX_SHARED_PLIES, packState, unpackState } from './state-word';
import { stepCode } from '../board/steps';
import { initialState, legalMoves, move } from '../rules/transitions';
import type { Board, ChangeOptions, DuelOptions, DuelResult, DuelState, Player, Step } from '../types';
import { validate } from '../validate';

/** The options of a wait for a turn. */
export interface WaitOptions {
  /** How long to wait, in milliseconds. The default is for ever. */
  readonly timeoutMs?: number;
}

const playerSchema = oneOf(1, 2);

const waitSchema = onlyFields({
  timeoutMs: optional(
    v.custom<number>((input) => typeof input === 'number' && input >= 0, 'a number of 0 or more'),
    Infinity,
  ),
});

/** The same board with a move limit that the ply's 32 bits can count to. */
function withPlyLimit(grid: Grid): Grid {
  const maxPlies = grid.board.maxPlies ?? MAX_SHARED_PLIES;
  if (maxPlies > MAX_SHARED_PLIES) {
    throw new DuelError('limit-exceeded', 'maxPlies', `${MAX_SHARED_PLIES} or less`, quote(maxPlies));
  }
  return { ...grid, board: { ...grid.board, maxPlies } };
}

/** One thread's view of the shared memory. */
interface View {
  readonly handle: SharedDuelHandle;
  readonly grid: Grid;
  readonly words: BigInt64Array;
  /** The word that this thread saw last, and the state that it stands for. */
  seen: bigint;
  state: DuelState;
}

const viewOf = innerOf as (duel: SharedDuel) => View;

function look(view: View): DuelState {
  const word = Atomics.load(view.words, 0);
  if (word !== view.seen) {
    view.state = unpackState(view.grid, word);
    view.seen = word;
  }
  return view.state;
}

/** Yields the milliseconds to sleep before each new look at the state, and returns the answer of the wait. */
function* sleepsUntilTurn(view: View, player: Player, options?: WaitOptions): Generator<number, DuelState | null> {
  validate(playerSchema, player, 'invalid-argument', 'player');
  const nextSleepMs = sleepBudget(validate(waitSchema, options ?? {}, 'invalid-argument').timeoutMs);
  for (;;) {
    const state = look(view);
    if (state.outcome || state.turn === player) return state;
    const ms = nextSleepMs();
    if (ms <= 0) return null;
    yield ms;
  }
}

/**
 * A duel in shared memory that any number of threads read and play at once. A move is one compare-and-swap, so there
 * is no lock to hold and no state to see half written. It has no history, and its `revision` equals its `ply`.
 * @example
 * ```ts
 * import { SharedDuel } from '@games/grid-duel/shared';
 *
 * const here = SharedDuel.create({ width: 5 });
 * const there = SharedDuel.attach(here.handle); // Usually in a worker
 * here.move(1, [1, 0]);
 * console.log(there.state.turn); // 2
 * ```
 */
export class SharedDuel {
  protected static readonly brand = /* @__PURE__ */ identify(this, 'SharedDuel');

  private constructor(grid: Grid, buffer: SharedArrayBuffer) {
    const state = initialState(grid);
    keepInner(this, {
      handle: Object.freeze({ version: HANDLE_VERSION, board: grid.board, buffer }),
      grid: withPlyLimit(withoutHistory(grid)),
      words: new BigInt64Array(buffer),
      seen: packState(grid, state),
      state,
    } satisfies View);
  }

  /**
   * Starts a duel. Send its `handle` to the other threads.
   * @throws DuelError for a bad set-up, one with `repetitions`, or where there is no shared memory.
   */
  static create(options: DuelOptions): SharedDuel {
    if (typeof SharedArrayBuffer === 'undefined') {
      const expected = 'SharedArrayBuffer, which a browser gives only to a cross-origin isolated page';
      throw new DuelError('unsupported-runtime', '', expected, 'none');
    }
    const duel = new SharedDuel(createGrid(options), new SharedArrayBuffer(BUFFER_BYTES));
    const { words, seen } = viewOf(duel);
    Atomics.store(words, 0, seen);
    return duel;
  }

  /**
   * Opens the duel of a `handle`, in any thread.
   * @throws DuelError for anything but a handle.
   */
  static attach(handle: SharedDuelHandle): SharedDuel {
    const { board, buffer } = validate(handleSchema, handle, 'invalid-handle');
    return new SharedDuel(createGrid(board, 'invalid-handle', 'board'), buffer);
  }

  /** What `SharedDuel.attach` needs. */
  get handle(): SharedDuelHandle {
    return viewOf(this).handle;
  }

  /** The set-up, with its defaults filled in. */
  get board(): Board {
    return viewOf(this).handle.board;
  }

  /** The present state, read in one piece. It is the same object until some thread moves. */
  get state(): DuelState {
    return look(viewOf(this));
  }

  /** The steps that `move` accepts at this moment. For those of a state that you hold, use `createRules`. */
  legalMoves(): Step[] {
    return legalMoves(viewOf(this).grid, this.state);
  }

  /** Plays a step, or says why not. Of the threads that move against one revision, exactly one is accepted. */
  move(player: Player, step: Step, options?: ChangeOptions): DuelResult {
    const view = viewOf(this);
    const code = stepCode(step);
    for (;;) {
      const state = look(view);
      const before = view.seen;
      const result = move(view.grid, state, player, code, options);
      if (!result.ok) return result;
      const after = packState(view.grid, result.state);
      // A swap fails only because another thread moved; the step is then judged against the new state.
      if (Atomics.compareExchange(view.words, 0, before, after) !== before) continue;
      view.seen = after;
      view.state = result.state;
      Atomics.notify(view.words, 0);
      return result;
    }
  }

  /** Resolves to the state once it is the player's turn or the game is over, or to null when the time is up. */
  async waitForTurn(player: Player, options?: WaitOptions): Promise<DuelState | null> {
    const view = viewOf(this);
    const sleeps = sleepsUntilTurn(view, player, options);
    let next = sleeps.next();
    for (; !next.done; next = sleeps.next()) await sleepAsync(view.words, view.seen, next.value);
    return next.value;
  }

  /** As `waitForTurn`, but blocks the thread, which a browser allows only in a worker. */
  waitForTurnSync(player: Player, options?: WaitOptions): DuelState | null {
    const view = viewOf(this);
    const sleeps = sleepsUntilTurn(view, player, options);
    let next = sleeps.next();
    for (; !next.done; next = sleeps.next()) Atomics.wait(view.words, 0, view.seen, next.value);
    return next.value;
  }
}
