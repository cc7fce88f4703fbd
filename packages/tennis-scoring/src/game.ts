import {
  readCommand,
  type AwardDetails,
  type ChangeDetails,
  type Incoming,
  type PointDetails,
  type TennisCommand,
  type TennisEvent,
} from './commands';
import { show, TennisError } from './error';
import { History } from './history';
import { Listeners, type TennisListener } from './listeners';
import type { Policy } from './policy';
import { parseIfText } from './read';
import { replay } from './replay';
import { readFactories, readSave, writeSave, type LoadOptions, type SavedTennisGame } from './save';
import { readSetup, type Rules, type TennisSetup } from './setup';
import { stateOf } from './state';
import type { Pair, Player, TennisResult, TennisState, TimelineEntry } from './types';

/** One game between two sides: an append-only log of who won each point, read through a policy. */
export class TennisGame {
  readonly #rules: Rules;
  readonly #history: History;
  #listeners: Listeners | undefined;
  // Built when first read, and kept until the game changes.
  #state: TennisState | undefined;
  #events: readonly TennisEvent[] | undefined;
  #timeline: readonly TimelineEntry[] | undefined;

  /** Throws a `TennisError` that names the field if the set-up is malformed. */
  constructor(setup: TennisSetup) {
    this.#rules = readSetup(setup);
    this.#history = new History(this.#rules);
  }

  /** Rebuilds a game from its log or the log's JSON text. Throws for a gap, a repeat or an impossible event. */
  static fromEvents(setup: TennisSetup, events: readonly TennisEvent[] | string): TennisGame {
    const game = new TennisGame(setup);
    replay(game.#history, parseIfText(events));
    return game;
  }

  /** Loads what `toJSON` gave, or its JSON text. Throws a `TennisError` that names the field or the event at fault. */
  static fromJSON(saved: unknown, options: LoadOptions = {}): TennisGame {
    const factories = readFactories(options);
    try {
      const { setup, events } = readSave(saved, factories);
      return TennisGame.fromEvents({ ...setup, clock: options.clock }, events);
    } catch (error) {
      // A fault in the set-up or the log is here a fault of the save, at the same path.
      const inPart = error instanceof TennisError && ['invalid-setup', 'invalid-event'].includes(error.code);
      throw inPart ? new TennisError('invalid-save', error.path, error.expected, error.found) : error;
    }
  }

  /** The two players, in the order of the set-up. */
  get players(): Pair<Player> {
    const { players } = this.#rules;
    // Frozen on the way out, which spares the games that never ask.
    players.forEach(Object.freeze);
    return Object.freeze(players);
  }

  /** The rules, fixed for the life of the game. */
  get policy(): Policy {
    return this.#rules.policy;
  }

  /** The id of the player who serves, or served, the first point. */
  get firstServer(): string {
    return this.#rules.sides[0].id;
  }

  /** Where the game stands: the same object until the game changes. */
  get state(): TennisState {
    return (this.#state ??= stateOf(this.#rules, this.#history.tally));
  }

  /** The audit trail: one event for every accepted change, undos included. */
  get events(): readonly TennisEvent[] {
    return (this.#events ??= Object.freeze(this.#history.events.map((event) => Object.freeze(event))));
  }

  /** The `seq` of the last event, or 0: the value for `expectedSeq`. */
  get lastSeq(): number {
    return this.#history.events.length;
  }

  /** The points that stand, each with the score after it. */
  get timeline(): readonly TimelineEntry[] {
    return (this.#timeline ??= Object.freeze(this.#history.timeline()));
  }

  /** Whether there is a point, an award or a correction to take back. */
  get canUndo(): boolean {
    return this.#history.undos.length > 0;
  }

  /** Whether there is an undone change to put back. */
  get canRedo(): boolean {
    return this.#history.redos.length > 0;
  }

  /** Calls `listener` after each accepted change, until the returned function is called. Works unbound. */
  readonly subscribe = (listener: TennisListener): (() => void) => (this.#listeners ??= new Listeners()).add(listener);

  /** Gives the next point to the player with this id. */
  recordPoint(id: string, details?: PointDetails): TennisResult {
    if (details !== undefined) return this.apply({ ...details, type: 'point', player: id });
    // There is nothing for the schema to check. An event that is born with all its fields is smaller and quicker.
    return this.#change({ type: 'point', player: id, seq: undefined, at: undefined });
  }

  /** Ends the game in favour of the player with this id, by penalty or retirement. */
  awardGame(id: string, details?: AwardDetails): TennisResult {
    return this.apply({ ...details, type: 'award', player: id });
  }

  /** Gives the point recorded as event `seq` to the player with this id, or strikes it if `id` is null. */
  correct(seq: number, id: string | null, details?: ChangeDetails): TennisResult {
    return this.apply({ ...details, type: 'correct', target: seq, player: id });
  }

  /** Takes back the latest point, award or correction that is in force. */
  undo(details?: ChangeDetails): TennisResult {
    return this.apply({ ...details, type: 'undo' });
  }

  /** Puts back what was last undone. Any change but an undo or a redo drops the redo list. */
  redo(details?: ChangeDetails): TennisResult {
    return this.apply({ ...details, type: 'redo' });
  }

  /** Makes a change from a command, another device's event, or the JSON text of either. */
  apply(command: TennisCommand | TennisEvent | string): TennisResult {
    let checked: Incoming;
    try {
      checked = readCommand(parseIfText(command), 'invalid-command');
    } catch (error) {
      if (error instanceof TennisError) return { ok: false, reason: 'invalid-command', error };
      throw error;
    }
    return this.#change(checked);
  }

  /** The set-up and the log as plain JSON, for `fromJSON`. `JSON.stringify(game)` calls it. */
  toJSON(): SavedTennisGame {
    return writeSave(this.#rules, this.#history.events);
  }

  /** Takes ownership of `command`, which becomes the event. */
  #change(command: Incoming): TennisResult {
    const history = this.#history;
    const step = history.plan(command);
    if (step === null) return { ok: true, state: this.state };
    if (typeof step === 'string') return { ok: false, reason: step };

    // The caller's policy and clock run before anything is written, so one that throws leaves the game as it was.
    const state = stateOf(this.#rules, history.tallyAfter(step));
    const { clock } = this.#rules;
    const at = command.at ?? clock();
    if (!Number.isFinite(at)) throw new TennisError('invalid-setup', 'clock', 'a finite number', show(at));
    const event = command as Incoming & { seq: number; at: number };
    event.seq = this.lastSeq + 1;
    event.at = at;

    history.commit(event, step);
    this.#state = state;
    this.#events = this.#timeline = undefined;
    this.#listeners?.tell(state, Object.freeze(event));
    return { ok: true, state };
  }
}
