import { textOf } from '../changes/event-list';
import type { RefusedBatch } from '../changes/types';
import type { AnyEvent, AnyLog } from './kind';

/** A device's event that has no place in the log. */
export interface Entry {
  readonly event: AnyEvent;
  readonly reason: string;
  /** The key of the event that it corrects, annotates, undoes or redoes. A `seq` would name another in the next log. */
  readonly subject: string | null;
}

const keyOf = (event: AnyEvent): string => event.eventId ?? textOf(event);

/** What stays of an event when it is sent again. */
const essenceOf = (event: AnyEvent): string =>
  textOf({ ...event, seq: null, at: null, target: null, expectedSeq: null });

/** For each undo and redo that acts on another of these events, the key of that one. */
function retraced(events: readonly AnyEvent[], undoable: readonly string[]): Map<AnyEvent, string | undefined> {
  const subjects = new Map<AnyEvent, string | undefined>();
  const done: (string | undefined)[] = [];
  let undone: typeof done = [];
  for (const event of events) {
    if (undoable.includes(event.type)) {
      done.push(keyOf(event));
      undone = [];
    } else if (event.type === 'undo' || event.type === 'redo') {
      const [from, to] = event.type === 'undo' ? [done, undone] : [undone, done];
      to.push(from.pop());
      subjects.set(event, to.at(-1));
    }
  }
  return subjects;
}

/** The events that a device has set aside. One that turns up in the log, by whatever way, is no longer among them. */
export class SetAside {
  #entries: readonly Entry[];
  #events: readonly AnyEvent[] | undefined;

  constructor(
    readonly log: AnyLog,
    readonly undoable: readonly string[],
    entries: readonly Entry[],
  ) {
    this.#entries = entries;
  }

  get entries(): readonly Entry[] {
    this.#remove(({ event }) => {
      const logged = this.log.events.byId?.get(event.eventId);
      return !!logged && essenceOf(logged) === essenceOf(event);
    });
    return this.#entries;
  }

  /** A frozen list: the same one until it changes. */
  get events(): readonly AnyEvent[] {
    const { entries } = this;
    return (this.#events ??= Object.freeze(entries.map(({ event }) => event)));
  }

  /** Entries for the events after the first `count`. Make them while the log still has what they refer to. */
  entriesAfter(count: number, refusal: string): Entry[] {
    const { items } = this.log.events;
    const events: AnyEvent[] = items.slice(count);
    const subjects = retraced(events, this.undoable);
    return events.map((event, index) => ({
      event,
      reason: index === 0 ? refusal : 'stale',
      subject: event.target ? keyOf(items[event.target - 1]!) : (subjects.get(event) ?? null),
    }));
  }

  add(entries: readonly Entry[]): void {
    if (entries.length === 0) return;
    const keys = new Set<unknown>(entries.map(({ event }) => keyOf(event)));
    // After a backup, an event may follow its own correction here. It must be sent before it.
    const dependant = this.#entries.findIndex(({ subject }) => keys.has(subject));
    const place = dependant < 0 ? this.#entries.length : dependant;
    this.#entries = [...this.#entries.slice(0, place), ...entries, ...this.#entries.slice(place)];
    this.#events = undefined;
  }

  discard(ids: readonly string[]): void {
    const unwanted = new Set(ids);
    this.#remove(({ event }) => unwanted.has(keyOf(event)));
  }

  /** The events with these ids as commands for the end of the log, or the first that would mean something else there. */
  commandsFor(ids: readonly string[]): { eventId?: string }[] | RefusedBatch<string, never> {
    const wanted = new Set(ids);
    const chosen = this.entries.filter(({ event }) => wanted.delete(keyOf(event)));
    const refuse = (reason: string, id: string): RefusedBatch<string, never> => ({
      ok: false,
      reason,
      index: ids.indexOf(id),
    });
    for (const id of wanted) return refuse('not-set-aside', id);

    const { items } = this.log.events;
    const subjects = retraced(
      chosen.map(({ event }) => event),
      this.undoable,
    );
    const seqs = new Map<unknown, number>(items.map((event) => [keyOf(event), event.seq]));
    const commands = [];
    for (const { event, subject } of chosen) {
      if (subjects.has(event) && subjects.get(event) !== subject) return refuse('lone-undo', keyOf(event));
      if (event.target && !seqs.has(subject)) return refuse('missing-target', keyOf(event));
      commands.push({ ...event, seq: null, expectedSeq: null, target: event.target && seqs.get(subject) });
      seqs.set(keyOf(event), items.length + commands.length);
    }
    return commands;
  }

  #remove(isGone: (entry: Entry) => boolean): void {
    if (!this.#entries.some(isGone)) return;
    this.#entries = this.#entries.filter((entry) => !isGone(entry));
    this.#events = undefined;
  }
}
