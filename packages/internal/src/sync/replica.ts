import type { Incoming } from '../changes/types';
import { describe } from '../describe';
import { extend, type AnyEvent, type AnyLog, type News } from './kind';
import { idMaker } from './new-id';
import { bytesOf, MAX_CHANGE_BYTES } from './size';

/** The position after a number of events. */
interface Mark {
  readonly count: number;
  readonly position: unknown;
}

/** A device's log: every change made on it gets an id and fits in a request, and its end can give way to the host's. */
export class Replica {
  // Going back plays the events again from one of these two. Keeping every position would take quadratic memory, since
  // a correction shares little with the position before it.
  readonly #start: Mark;
  #latest: Mark;
  #isReplaying = false;

  /** `log` has no events yet. */
  constructor(readonly log: AnyLog) {
    this.#start = this.#latest = { count: 0, position: log.position };
    const newId = idMaker();
    const { next, logged = (command: Incoming): Incoming => command } = log.rules;
    log.rules = {
      ...log.rules,
      next: (position, command, events) => {
        const after = next(position, command, events);
        if (this.#isReplaying || typeof after === 'string') return after;
        return bytesOf(JSON.stringify(command)) > MAX_CHANGE_BYTES ? 'limit-exceeded' : after;
      },
      logged: (command) => logged(this.#isReplaying || command.eventId ? command : { ...command, eventId: newId() }),
    };
  }

  /** Plays events on just as they are. Throws for the first bad one. */
  replay(events: readonly unknown[], code: string): void {
    this.#replaying(() => this.log.replay(events, code));
  }

  /** Notes that the host has the whole log, which makes this the likeliest place to come back to. */
  markAgreed(): void {
    this.#latest = { count: this.log.events.items.length, position: this.log.position };
  }

  /** Puts the host's events after the first `count`, or throws and stays as it was. Gives what there is to tell. */
  follow(count: number, events: readonly unknown[], head: string): News[] {
    const { log } = this;
    const code = 'invalid-reply';
    const own = log.events.items.slice(count);
    this.#goBackTo(count);
    const rollback: News[] = [];
    if (own.length > 0) {
      const event: AnyEvent = { type: 'rollback', seq: count, at: log.events.items.at(-1)?.at ?? 0 };
      rollback.push([log.state, Object.freeze(event)]);
    }
    try {
      const news = this.#replaying(() => extend(log, events, code));
      if (log.head !== head) throw new log.rules.Fault(code, 'reply.head', 'the head of its events', describe(head));
      this.markAgreed();
      return [...rollback, ...news];
    } catch (error) {
      this.#goBackTo(count);
      this.replay(own, code);
      throw error;
    }
  }

  /** Adds events and gives what there is to tell, or gives null if the rules refuse any of them. */
  requeue(events: readonly object[]): News[] | null {
    try {
      return this.#replaying(() => extend(this.log, events, 'invalid-event'));
    } catch {
      return null;
    }
  }

  #goBackTo(count: number): void {
    const { items } = this.log.events;
    if (count === items.length) return;
    const from = this.#latest.count <= count ? this.#latest : this.#start;
    const kept = items.slice(from.count, count);
    this.log.rewind(from.count, from.position);
    this.replay(kept, 'invalid-event');
    this.markAgreed();
  }

  #replaying<Result>(work: () => Result): Result {
    this.#isReplaying = true;
    try {
      return work();
    } finally {
      this.#isReplaying = false;
    }
  }
}
