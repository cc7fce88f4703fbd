import { canonical, chain } from './fingerprint';
import type { Incoming, Logged } from './types';

/** An event with null for its flags that are off, which a table's columns add to every row. `data` is no flag. */
function withoutDefaults(event: object): object {
  for (const key in event) {
    if ((event as Record<string, unknown>)[key] === false && key !== 'data') event = { ...event, [key]: null };
  }
  return event;
}

/** Text that is the same for two events only if they are the same. */
export const textOf = (event: object): string => canonical(withoutDefaults(event));

const contentOf = (command: Incoming): string => textOf({ ...command, seq: null, at: null });

/** The events of one game, with what finds a retry among them and what tells one log from another. */
export class EventList<Command extends Incoming> {
  readonly items: Logged<Command>[] = [];
  /** Made with the first id, since most games have none. */
  byId: Map<string | undefined, Logged<Command>> | undefined;
  #frozen: readonly Logged<Command>[] | undefined;
  /** By number of events, and filled in only when a head is asked for. */
  #hashes: number[] | undefined;

  /** A frozen copy: the same one until the list changes. */
  get frozen(): readonly Logged<Command>[] {
    if (this.#frozen?.length !== this.items.length) this.#frozen = Object.freeze([...this.items]);
    return this.#frozen;
  }

  add(event: Logged<Command>): void {
    this.items.push(event);
    if (event.eventId) (this.byId ??= new Map()).set(event.eventId, event);
  }

  truncate(length: number): void {
    for (const { eventId } of this.items.splice(length)) this.byId?.delete(eventId);
    if (this.#frozen?.[length]) this.#frozen = undefined;
    this.#hashes?.splice(length + 1);
  }

  /** The event that a command repeats, or why it cannot join the list, or nothing if it may. */
  originalOf(command: Command): Logged<Command> | string | undefined {
    const { eventId, seq } = command;
    const known = this.byId?.get(eventId);
    if (known) return contentOf(known) === contentOf(command) ? known : 'event-id-conflict';
    if (!seq || seq > this.items.length) return seq && seq > this.items.length + 1 ? 'stale' : undefined;
    const logged = this.items[seq - 1]!;
    return textOf(logged) === textOf(command) ? logged : 'stale';
  }

  /** What stands for the set-up and the first `count` events. */
  headAt(count: number, setup: unknown): string {
    const hashes = (this.#hashes ??= [chain(0, setup)]);
    while (hashes.length <= count) {
      const event = this.items[hashes.length - 1]!;
      hashes.push(chain(hashes.at(-1)!, withoutDefaults(event)));
    }
    return `${count}-${hashes[count]!.toString(36)}`;
  }

  /** How many events the list had at a head, or -1 if it never had that head. */
  countAt(head: string, setup: unknown): number {
    const count = parseInt(head, 10);
    return count >= 0 && count <= this.items.length && this.headAt(count, setup) === head ? count : -1;
  }
}
