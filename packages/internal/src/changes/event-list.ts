import { canonical, chain } from './fingerprint';
import type { Incoming, Logged } from './types';

const contentOf = (command: Incoming): string => canonical({ ...command, seq: null, at: null });

/** The events of one game, with what finds a retry among them and what tells one log from another. */
export class EventList<Command extends Incoming> {
  readonly items: Logged<Command>[] = [];
  #byId: Map<string, Logged<Command>> | undefined;
  #frozen: readonly Logged<Command>[] | undefined;
  /** By number of events. It is filled in only when a head is asked for. */
  #hashes: number[] | undefined;

  /** A frozen copy: the same one until the list changes. */
  get frozen(): readonly Logged<Command>[] {
    if (this.#frozen?.length !== this.items.length) this.#frozen = Object.freeze([...this.items]);
    return this.#frozen;
  }

  add(event: Logged<Command>): void {
    this.items.push(event);
    if (event.eventId) (this.#byId ??= new Map()).set(event.eventId, event);
  }

  /** Takes back the events of a failed batch. No copy or head was made of them. */
  truncate(length: number): void {
    for (const { eventId } of this.items.splice(length)) this.#byId?.delete(eventId!);
  }

  /** The event that a command repeats, or why it cannot join the list, or nothing if it may. */
  originalOf(command: Command): Logged<Command> | string | undefined {
    const { eventId, seq } = command;
    const known = eventId && this.#byId?.get(eventId);
    if (known) return contentOf(known) === contentOf(command) ? known : 'event-id-conflict';
    if (!seq || seq > this.items.length) return seq && seq > this.items.length + 1 ? 'stale' : undefined;
    const logged = this.items[seq - 1];
    return canonical(logged) === canonical(command) ? logged : 'stale';
  }

  /** What stands for the set-up and the first `count` events. */
  headAt(count: number, setup: unknown): string {
    const hashes = (this.#hashes ??= [chain(0, setup)]);
    while (hashes.length <= count) hashes.push(chain(hashes.at(-1)!, this.items[hashes.length - 1]));
    return `${count}-${hashes[count]!.toString(36)}`;
  }

  /** How many events the list had at a head, or -1 if it never had that head. */
  countAt(head: string, setup: unknown): number {
    const count = parseInt(head, 10);
    return count >= 0 && count <= this.items.length && this.headAt(count, setup) === head ? count : -1;
  }
}
