import type { RefusedBatch } from '../changes/types';
import { renumbered, retraced, type Entry } from './displaced';
import { isAlike, keyOf, placeOf, type Keyed } from './identity';
import type { AnyLog } from './kind';

/** The events that a device has set aside. One that turns up in the log, by whatever way, is no longer among them. */
export class SetAside {
  /** Oldest first, each with a number that sorts it. */
  #ranks = new Map<Entry, number>();
  /** Nearly always one entry to an id, but a caller may have given an id to two changes. */
  readonly #byId = new Map<string, Entry[]>();
  /** No entry is among this many events of the log. */
  #searched = 0;
  #version = 0;
  #events: readonly Keyed[] | undefined;

  constructor(
    readonly log: AnyLog,
    readonly undoable: readonly string[],
  ) {}

  /** Rises with each change. */
  get version(): number {
    this.#dropLogged();
    return this.#version;
  }

  get entries(): Entry[] {
    this.#dropLogged();
    return [...this.#ranks.keys()];
  }

  /** A frozen list: the same one until it changes. */
  get events(): readonly Keyed[] {
    this.#dropLogged();
    return (this.#events ??= Object.freeze(this.entries.map(({ event }) => event)));
  }

  reasonFor(id: string): string | undefined {
    this.#dropLogged();
    return this.#byId.get(id)?.[0]?.reason;
  }

  /** Call this when the log's events after the first `count` have been replaced. */
  searchAgainAfter(count: number): void {
    this.#searched = Math.min(this.#searched, count);
  }

  add(displaced: readonly Entry[]): void {
    const added = displaced.filter(({ event }) => !placeOf(this.log, event));
    if (added.length === 0) return;
    const { entries } = this;
    const ids = new Set<unknown>(added.map(({ event }) => event.eventId));
    // After a backup, an event may follow its own correction here. It must be sent before it.
    const dependant = entries.findIndex(({ subject }) => ids.has(subject));
    const place = dependant < 0 ? entries.length : dependant;
    const all = [...entries.slice(0, place), ...added, ...entries.slice(place)];
    this.#ranks = new Map(all.map((entry, rank) => [entry, rank]));
    for (const entry of added) this.#byId.set(entry.event.eventId, [...this.#withId(entry.event.eventId), entry]);
    this.#changed();
  }

  discard(ids: readonly string[]): void {
    for (const id of ids) this.#remove(id, () => true);
  }

  /** The events with these ids for the end of the log, or the first that would mean something else there. */
  toResend(ids: readonly string[]): object[] | RefusedBatch<string, never> {
    this.#dropLogged();
    const refuse = (reason: string, id: string): RefusedBatch<string, never> => ({
      ok: false,
      reason,
      index: ids.indexOf(id),
    });
    const unknown = ids.find((id) => !this.#byId.has(id));
    if (unknown) return refuse('not-set-aside', unknown);

    const chosen = [...new Set(ids)]
      .map((id) => this.#withId(id)[0]!)
      .sort((one, other) => this.#ranks.get(one)! - this.#ranks.get(other)!);
    const subjects = retraced(
      chosen.map(({ event }) => event),
      this.undoable,
    );
    const events = renumbered(this.log, chosen);
    for (const [index, { event, subject }] of chosen.entries()) {
      if (subjects.has(event) && subjects.get(event) !== subject) return refuse('lone-undo', event.eventId);
      if (index === events.length) return refuse('missing-target', event.eventId);
    }
    return events;
  }

  #withId(id: string): Entry[] {
    return this.#byId.get(id) ?? [];
  }

  #dropLogged(): void {
    const { items } = this.log.events;
    for (let index = this.#searched; index < items.length && this.#ranks.size > 0; index++) {
      const logged = items[index]!;
      this.#remove(keyOf(this.log, logged), ({ event }) => isAlike(event, logged));
    }
    this.#searched = items.length;
  }

  #remove(id: string, isGone: (entry: Entry) => boolean): void {
    for (const entry of this.#withId(id).filter(isGone)) {
      this.#ranks.delete(entry);
      const left = this.#withId(id).filter((other) => other !== entry);
      if (left.length > 0) this.#byId.set(id, left);
      else this.#byId.delete(id);
      this.#changed();
    }
  }

  #changed(): void {
    this.#version++;
    this.#events = undefined;
  }
}
