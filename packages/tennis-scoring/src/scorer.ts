import { ChangeLog, identify, innerOf, type BatchOptions, type GameRules } from '@games/internal';
import type { AwardDetails, ChangeDetails, CorrectionDetails, Incoming, PointDetails } from './commands';
import type { TennisBatchResult, TennisChangeResult } from './commands';
import type { TennisError } from './error';
import type { Position } from './position';
import type { Link } from './scoring';
import type { Rules } from './setup';
import { timelineOf } from './timeline';
import type { Pair, Player, TimelineEntry } from './types';

/** The log of a game or a match, with its own types of state and event. */
export const logOf = innerOf as <State, Event>(
  game: Scorer<State, Event>,
) => ChangeLog<Position, State, Event & Incoming, TennisError>;

const timelines = new WeakMap<Position, readonly TimelineEntry<unknown>[]>();

/** What a game and a match have in common: their commands and their log. */
export abstract class Scorer<State, Event> {
  protected static readonly brand = /* @__PURE__ */ identify(this, 'Scorer');

  /** Calls `listener` after each accepted change, until the returned function is called. Works unbound. */
  readonly subscribe: (listener: (state: State, event: Event) => void) => () => void;

  /** The arguments are private to the package. Their types are left out, so that they stay out of its declarations. */
  protected constructor(logRules: unknown, rules: unknown, tally: unknown) {
    const start = { rules: rules as Rules, tally: tally as Link, undos: null, redos: null };
    const log = new ChangeLog(this, logRules as GameRules<Position, State, Event & Incoming>, start);
    // Not an arrow function, for the reason given in `keepInner`.
    this.subscribe = log.subscribe.bind(log);
  }

  /** The two players, in the order of the set-up, by their present names. */
  get players(): Pair<Player> {
    const { players } = logOf(this).position.rules;
    // Frozen on the way out, which spares the games that never ask.
    players.forEach(Object.freeze);
    return Object.freeze(players);
  }

  /** The id of the player who was set up to serve the first point. `changeServer` leaves it. */
  get firstServer(): string {
    return logOf(this).position.rules.sides[0].id;
  }

  /** Where play stands: the same object until something changes. */
  get state(): State {
    return logOf(this).state;
  }

  /** The audit trail: one event for every accepted change, undos included. */
  get events(): readonly Event[] {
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
  get timeline(): readonly TimelineEntry<State>[] {
    const { position, events } = logOf(this);
    if (!timelines.has(position)) timelines.set(position, Object.freeze(timelineOf(position, events.items)));
    return timelines.get(position) as TimelineEntry<State>[];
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
  recordPoint(id: string, details?: PointDetails): TennisChangeResult<State, Event> {
    if (details !== undefined) return this.apply({ ...details, type: 'point', player: id });
    // There is nothing for the schema to check. An event that is born with all its fields is smaller and quicker.
    return logOf(this).change({ type: 'point', player: id, seq: undefined, at: undefined } as never, this);
  }

  /** Gives the game in play to the player with this id, as for a penalty. */
  awardGame(id: string, details?: AwardDetails): TennisChangeResult<State, Event> {
    return this.apply({ ...details, type: 'award', player: id });
  }

  /** Gives the point recorded as event `seq` to the player with this id, or strikes it if `id` is null. */
  correct(seq: number, id: string | null, details?: CorrectionDetails): TennisChangeResult<State, Event> {
    return this.apply({ ...details, type: 'correct', target: seq, player: id });
  }

  /** Puts right a serve out of turn. The points keep their server, `id` serves next, and the order goes on from there. */
  changeServer(id: string, details?: ChangeDetails): TennisChangeResult<State, Event> {
    return this.apply({ ...details, type: 'server', player: id });
  }

  /** Replaces the `note` or the `data`, or both, that `timeline` shows for the point recorded as event `seq`. */
  annotate(seq: number, details: ChangeDetails): TennisChangeResult<State, Event> {
    return this.apply({ ...details, type: 'annotate', target: seq });
  }

  /** Gives the player with this id another name. Like `annotate`, it leaves the undo and redo lists alone. */
  rename(id: string, name: string, details?: ChangeDetails): TennisChangeResult<State, Event> {
    return this.apply({ ...details, type: 'rename', player: id, name });
  }

  /** Takes back the latest point, award, correction or change of server that is in force. */
  undo(details?: ChangeDetails): TennisChangeResult<State, Event> {
    return this.apply({ ...details, type: 'undo' });
  }

  /** Puts back what was last undone. Any new change that can be undone drops the redo list. */
  redo(details?: ChangeDetails): TennisChangeResult<State, Event> {
    return this.apply({ ...details, type: 'redo' });
  }

  /** Makes a change from a command or an event, as a value, as JSON text or as bytes. */
  apply(command: unknown): TennisChangeResult<State, Event> {
    return logOf(this).apply(command, this);
  }

  /** What `apply` would give, with nothing changed and no listener told. */
  preview(command: unknown): TennisChangeResult<State, Event> {
    return logOf(this).apply(command);
  }

  /** Makes all of the changes or none. Listeners hear of each one once all are accepted. */
  applyAll(commands: unknown, options?: BatchOptions): TennisBatchResult<State, Event> {
    return logOf(this).applyAll(commands, options, this);
  }

  /** The events after a `head`, or null if this log never had it, which means that the two have parted. */
  eventsSince(head: string): Event[] | null {
    return logOf(this).eventsSince(head);
  }
}
