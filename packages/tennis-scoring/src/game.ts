import { ChangeLog, identify, innerOf, list, optional, readJson, type BatchOptions } from '@games/internal';
import type { AwardDetails, ChangeDetails, CorrectionDetails, Incoming, PointDetails } from './commands';
import type { TennisBatchResult, TennisChangeResult, TennisEvent } from './commands';
import { show, TennisError } from './error';
import type { Policy } from './policy';
import { MAX_EVENTS, tennisRules, type Position } from './position';
import { read } from './read';
import { readFactories, readSave, withPolicy, writeSave } from './save';
import type { LoadOptions, SavedTennisGame, StoredSetup } from './save';
import { readSetup, type TennisSetup } from './setup';
import { startOf } from './tally';
import { timelineOf } from './timeline';
import type { Pair, Player, TennisState, TimelineEntry } from './types';

type TennisLog = ChangeLog<Position, TennisState, Incoming, TennisError>;

/** Told of each accepted change: the state after it, and its event. */
type TennisListener = (state: TennisState, event: TennisEvent) => void;

const logOf = innerOf as (game: TennisGame) => TennisLog;

const timelines = new WeakMap<Position, readonly TimelineEntry[]>();

/**
 * One game between two sides: an append-only log of who won each point, read through a policy.
 * @example
 * ```ts
 * import { TennisGame } from '@games/tennis-scoring';
 *
 * const players = [
 *   { id: 'a', name: 'Ana' },
 *   { id: 'b', name: 'Bo' },
 * ];
 * const game = new TennisGame({ players });
 * game.recordPoint('a');
 * console.log(game.state.score); // 15-Love
 * ```
 */
export class TennisGame {
  protected static readonly brand = /* @__PURE__ */ identify(this, 'TennisGame');

  /** Calls `listener` after each accepted change, until the returned function is called. Works unbound. */
  readonly subscribe: (listener: TennisListener) => () => void;

  /** Throws a `TennisError` that names the field if the set-up is malformed. */
  constructor(setup: TennisSetup) {
    const rules = readSetup(setup);
    const start = { rules, tally: startOf(rules.policy), award: null, undos: null, redos: null };
    const log: TennisLog = new ChangeLog(this, tennisRules, start);
    this.subscribe = (listener) => log.subscribe(listener);
  }

  /** Rebuilds a game from its log, or the log's text or bytes. Throws for a gap, a repeat or an impossible event. */
  static fromEvents(setup: StoredSetup, events: unknown, options?: Pick<LoadOptions, 'policies'>): TennisGame {
    const game = new TennisGame(withPolicy(setup, readFactories(options)));
    const items = read(optional(list, []), readJson(TennisError, events), 'invalid-event', 'events');
    if (items.length > MAX_EVENTS) {
      throw new TennisError('limit-exceeded', 'events', `at most ${MAX_EVENTS} events`, show(items));
    }
    logOf(game).replay(items, 'invalid-event');
    return game;
  }

  /** Loads what `toJSON` gave, or its text or bytes. Throws a `TennisError` that names the field or event at fault. */
  static fromJSON(saved: unknown, options?: LoadOptions): TennisGame {
    const factories = readFactories(options);
    try {
      const { setup, events } = readSave(saved, factories);
      return TennisGame.fromEvents({ ...setup, clock: options?.clock }, events);
    } catch (error) {
      // A fault in the set-up or the log is here a fault of the save, at the same path.
      const inPart = error instanceof TennisError && ['invalid-setup', 'invalid-event'].includes(error.code);
      throw inPart ? new TennisError('invalid-save', error.path, error.expected, error.found) : error;
    }
  }

  /** The two players, in the order of the set-up, by their present names. */
  get players(): Pair<Player> {
    const { players } = logOf(this).position.rules;
    // Frozen on the way out, which spares the games that never ask.
    players.forEach(Object.freeze);
    return Object.freeze(players);
  }

  /** The rules, fixed for the life of the game. */
  get policy(): Policy {
    return logOf(this).position.rules.policy;
  }

  /** The id of the player who was set up to serve the first point. `changeServer` leaves it. */
  get firstServer(): string {
    return logOf(this).position.rules.sides[0].id;
  }

  /** Where the game stands: the same object until the game changes. */
  get state(): TennisState {
    return logOf(this).state;
  }

  /** The audit trail: one event for every accepted change, undos included. */
  get events(): readonly TennisEvent[] {
    return logOf(this).events.frozen;
  }

  /** The `seq` of the last event, or 0: the value for `expectedSeq`. */
  get lastSeq(): number {
    return logOf(this).events.items.length;
  }

  /** Stands for the set-up and the whole log, alike on every device. It detects accidents and does not authenticate. */
  get head(): string {
    return logOf(this).head;
  }

  /** The points that stand, each with the score after it. */
  get timeline(): readonly TimelineEntry[] {
    const { position, events } = logOf(this);
    if (!timelines.has(position)) timelines.set(position, Object.freeze(timelineOf(position, events.items)));
    return timelines.get(position)!;
  }

  /** Whether there is a point, an award, a correction or a change of server to take back. */
  get canUndo(): boolean {
    return logOf(this).position.undos !== null;
  }

  /** Whether there is an undone change to put back. */
  get canRedo(): boolean {
    return logOf(this).position.redos !== null;
  }

  /** Gives the next point to the player with this id. */
  recordPoint(id: string, details?: PointDetails): TennisChangeResult {
    if (details !== undefined) return this.apply({ ...details, type: 'point', player: id });
    // There is nothing for the schema to check. An event that is born with all its fields is smaller and quicker.
    return logOf(this).change({ type: 'point', player: id, seq: undefined, at: undefined }, this);
  }

  /** Ends the game in favour of the player with this id, by penalty or retirement. */
  awardGame(id: string, details?: AwardDetails): TennisChangeResult {
    return this.apply({ ...details, type: 'award', player: id });
  }

  /** Gives the point recorded as event `seq` to the player with this id, or strikes it if `id` is null. */
  correct(seq: number, id: string | null, details?: CorrectionDetails): TennisChangeResult {
    return this.apply({ ...details, type: 'correct', target: seq, player: id });
  }

  /** Puts right a serve out of turn. The points keep their server, `id` serves next, and the order goes on from there. */
  changeServer(id: string, details?: ChangeDetails): TennisChangeResult {
    return this.apply({ ...details, type: 'server', player: id });
  }

  /** Replaces the `note` or the `data`, or both, that `timeline` shows for the point recorded as event `seq`. */
  annotate(seq: number, details: ChangeDetails): TennisChangeResult {
    return this.apply({ ...details, type: 'annotate', target: seq });
  }

  /** Gives the player with this id another name. Like `annotate`, it leaves the undo and redo lists alone. */
  rename(id: string, name: string, details?: ChangeDetails): TennisChangeResult {
    return this.apply({ ...details, type: 'rename', player: id, name });
  }

  /** Takes back the latest point, award, correction or change of server that is in force. */
  undo(details?: ChangeDetails): TennisChangeResult {
    return this.apply({ ...details, type: 'undo' });
  }

  /** Puts back what was last undone. Any new change that can be undone drops the redo list. */
  redo(details?: ChangeDetails): TennisChangeResult {
    return this.apply({ ...details, type: 'redo' });
  }

  /** Makes a change from a `TennisCommand` or a `TennisEvent`, as a value, as JSON text or as bytes. */
  apply(command: unknown): TennisChangeResult {
    return logOf(this).apply(command, this);
  }

  /** What `apply` would give, with nothing changed and no listener told. */
  preview(command: unknown): TennisChangeResult {
    return logOf(this).apply(command);
  }

  /** Makes all of the changes or none. Listeners hear of each one once all are accepted. */
  applyAll(commands: unknown, options?: BatchOptions): TennisBatchResult {
    return logOf(this).applyAll(commands, options, this);
  }

  /** The events after a `head`, or null if this log never had it, which means that the two have parted. */
  eventsSince(head: string): TennisEvent[] | null {
    return logOf(this).eventsSince(head);
  }

  /** The set-up and the log as plain JSON, for `fromJSON`. `JSON.stringify(game)` calls it. */
  toJSON(): SavedTennisGame {
    const { position, events } = logOf(this);
    return writeSave(position.rules, events.items);
  }
}
