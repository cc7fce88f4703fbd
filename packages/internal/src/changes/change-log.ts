import { check } from '../check';
import { describe } from '../describe';
import type { InputError } from '../error';
import { keepInner, signalChange } from '../inner';
import { Listeners } from '../listeners';
import { readJson } from '../read-json';
import { callable, finiteNumber, list, onlyFields, optional, text } from '../schemas';
import { EventList } from './event-list';
import type { Accepted, AcceptedBatch, GameRules, Incoming, Logged, Refused, RefusedBatch } from './types';

type Result<State, Command, Fault> = Accepted<State, Logged<Command>> | Refused<string, Fault>;
type BatchResult<State, Command, Fault> = AcceptedBatch<State, Logged<Command>> | RefusedBatch<string, Fault>;
type News<State, Command> = [state: State, event: Logged<Command>];

const batchSchema = /* @__PURE__ */ (() => optional(onlyFields({ expectedHead: optional(text) }), {}))();

/**
 * The one way to change a game: an append-only log, the position that it leads to, and those who listen. It is the
 * `innerOf` its owner. `caller` is the `this` of the public method: the owner, or a proxy of it.
 */
export class ChangeLog<Position, State, Command extends Incoming, Fault extends InputError> {
  readonly events = new EventList<Command>();
  /** While a host has set this, it is the reason why every change is refused. */
  closed?: string | undefined;
  readonly #owner: object;
  #state: State | undefined;
  #listeners: Listeners<News<State, Command>> | undefined;

  constructor(
    owner: object,
    /** A device wraps them, to see every change. */
    public rules: GameRules<Position, State, Command>,
    public position: Position,
  ) {
    this.#owner = owner;
    keepInner(owner, this);
  }

  get state(): State {
    return (this.#state ??= this.rules.stateOf(this.position));
  }

  get head(): string {
    return this.events.headAt(this.events.items.length, this.rules.setupOf(this.position));
  }

  eventsSince(head: string): Logged<Command>[] | null {
    const count = this.countAt(check(this.rules.Fault, text, head, 'invalid-argument', 'head'));
    return count < 0 ? null : this.events.items.slice(count);
  }

  subscribe(listener: (...news: News<State, Command>) => void): () => void {
    check(this.rules.Fault, callable, listener, 'invalid-argument', 'listener');
    return (this.#listeners ??= new Listeners()).add(listener);
  }

  /** Makes the change of a checked command, which becomes the event. */
  change(command: Command, caller: object): Result<State, Command, Fault> {
    const result = this.#attempt(command, true);
    const isWatched = this.#listeners ?? caller !== this.#owner;
    if (isWatched && result.ok && !result.repeated) this.announce(caller, [[result.state, result.event]]);
    return result;
  }

  /** Makes the change of an unchecked command or, with no `caller`, only previews it. */
  apply(input: unknown, caller?: object): Result<State, Command, Fault> {
    const command = this.#read(input);
    if (command instanceof Error) return { ok: false, reason: 'invalid-command', error: command };
    return caller ? this.change(command, caller) : this.#attempt(command, false);
  }

  /** Makes all of the changes or none. With no `caller`, it only previews them. */
  applyAll(input: unknown, options?: unknown, caller?: object): BatchResult<State, Command, Fault> {
    const { Fault } = this.rules;
    const { expectedHead } = check(Fault, batchSchema, options, 'invalid-argument', 'options');
    const inputs = this.#caught(() => check(Fault, list, readJson(Fault, input), 'invalid-command'));
    if (inputs instanceof Error) return { ok: false, reason: 'invalid-command', error: inputs, index: 0 };

    const { position, state } = this;
    const { length } = this.events.items;
    const base = expectedHead == null ? length : this.countAt(expectedHead);
    const events: Logged<Command>[] = [];
    const news: News<State, Command>[] = [];
    const refusal = (reason: string): RefusedBatch<string, never> => ({ ok: false, reason, index: events.length });
    if (base !== length && inputs.length === 0) return refusal('stale');
    try {
      for (const each of inputs) {
        const command = this.#read(each);
        if (command instanceof Error) return { ...refusal('invalid-command'), error: command };
        const result = this.#attempt(command, base === length);
        // On a log that has parted, only an id proves a retry: another change may look the same in the same place.
        const isRetry = result.ok && result.repeated && (base >= 0 || command.eventId);
        if (base !== length && !isRetry) return refusal('stale');
        if (!result.ok) return refusal(result.reason);
        events.push(result.event);
        if (!result.repeated) news.push([result.state, result.event]);
      }
    } finally {
      // A preview, a refusal, or an error from the caller's own policy or clock.
      if (!caller || events.length < inputs.length) this.rewind(length, position, state);
    }
    const last = news.at(-1);
    if (caller && last) this.announce(caller, news);
    return { ok: true, state: last?.[0] ?? state, events, repeated: events.length > 0 && !last };
  }

  /** Goes back to the position after `length` events, and tells nobody. */
  rewind(length: number, position: Position, state?: State): void {
    this.events.truncate(length);
    this.position = position;
    this.#state = state;
  }

  /** Plays stored events on, through the same rules as a live change, and tells nobody. Throws for the first bad one. */
  replay(events: readonly unknown[], code: string, afterEach?: () => void): void {
    const { Fault, read, next, logged } = this.rules;
    for (let index = 0; index < events.length; index++) {
      const path = `events[${index}]`;
      const event = read(events[index], code, path);
      const seq = this.events.items.length + 1;
      if (event.seq !== seq) throw new Fault(code, `${path}.seq`, `${seq}`, describe(event.seq));
      check(Fault, finiteNumber, event.at, code, `${path}.at`);
      if (this.events.originalOf(event)) {
        throw new Fault(code, `${path}.eventId`, 'an id of its own', describe(event.eventId));
      }
      const position = next(this.position, event, this.events.items);
      if (typeof position === 'string') {
        throw new Fault(code, path, 'a change that the rules allow', `"${event.type}", refused as ${position}`);
      }
      this.events.add(Object.freeze(logged?.(event) ?? event) as Logged<Command>);
      this.position = position;
      this.#state = undefined;
      afterEach?.();
    }
  }

  #attempt(command: Command, keep: boolean): Result<State, Command, never> {
    const { rules, events } = this;
    const draft = rules.logged?.(command) ?? command;
    const original = events.originalOf(draft);
    if (typeof original === 'object') return { ok: true, state: this.state, event: original, repeated: true };
    const position = original ?? this.closed ?? rules.next(this.position, command, events.items);
    if (typeof position === 'string') return { ok: false, reason: position };

    // The caller's policy and clock run before anything is written, so one that throws leaves the game as it was.
    const state = rules.stateOf(position);
    draft.seq = events.items.length + 1;
    draft.at ??= rules.now(position);
    const event = Object.freeze(draft) as Logged<Command>;
    if (keep) {
      events.add(event);
      this.position = position;
      this.#state = state;
    }
    return { ok: true, state, event, repeated: false };
  }

  announce(caller: object, news: News<State, Command>[]): void {
    // The listeners come first, so that they hear of this change before any that a reactive effect makes.
    try {
      this.#listeners?.tell(news);
    } finally {
      if (caller !== this.#owner) signalChange(caller, this);
    }
  }

  countAt(head: string): number {
    return this.events.countAt(head, this.rules.setupOf(this.position));
  }

  #read(input: unknown): Command | Fault {
    const { Fault, read } = this.rules;
    return this.#caught(() => read(readJson(Fault, input), 'invalid-command'));
  }

  /** What comes over a network may be anything, so a malformed command is a refusal and not an exception. */
  #caught<Value>(read: () => Value): Value | Fault {
    try {
      return read();
    } catch (error) {
      if (error instanceof this.rules.Fault) return error as Fault;
      throw error;
    }
  }
}
