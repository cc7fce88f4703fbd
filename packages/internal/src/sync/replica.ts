import type { Incoming } from '../changes/types';
import { describe } from '../describe';
import type { AnyEvent, AnyLog } from './kind';
import type { Agreement } from './messages';

declare const crypto: { getRandomValues(words: Uint32Array): Uint32Array };

/** 128 random bits. `randomUUID` is missing from a page on plain HTTP, such as a club's own network. */
function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36).padStart(7, '0')).join('');
}

/** A device's log: every change made on it gets an id, and its end can give way to the host's. */
export class Replica {
  /** By number of events. Positions share what they can, so this is what makes going back cheap. */
  readonly #positions: unknown[] = [];
  #isReplaying = false;

  /** `log` has no events yet. */
  constructor(readonly log: AnyLog) {
    const { next, logged = (command: Incoming): Incoming => command } = log.rules;
    log.rules = {
      ...log.rules,
      next: (position, command, events) => next((this.#positions[events.length] = position), command, events),
      logged: (command) => logged(this.#isReplaying || command.eventId ? command : { ...command, eventId: newId() }),
    };
  }

  /** Plays events on just as they are. Throws for the first bad one. */
  replay(events: readonly unknown[], code: string): void {
    this.#isReplaying = true;
    try {
      this.log.replay(events, code);
    } finally {
      this.#isReplaying = false;
    }
  }

  /** Goes over to the host's log and tells nobody, or throws and stays as it was. */
  follow({ agreed, events, head }: Agreement): void {
    const { log } = this;
    const code = 'invalid-reply';
    const own = log.events.items.slice(agreed);
    const position = this.#positionAt(agreed);
    try {
      log.rewind(agreed, position);
      this.replay(events, code);
      if (log.head !== head) throw new log.rules.Fault(code, 'reply.head', 'the head of its events', describe(head));
    } catch (error) {
      log.rewind(agreed, position);
      this.replay(own, code);
      throw error;
    }
  }

  /** What the game's listeners are to hear of the events after the first `count`. */
  newsAfter(count: number): [unknown, AnyEvent][] {
    const { events, rules } = this.log;
    return events.items
      .slice(count)
      .map((event) => [
        event.seq === events.items.length ? this.log.state : rules.stateOf(this.#positionAt(event.seq)),
        event,
      ]);
  }

  #positionAt(count: number): unknown {
    return count < this.log.events.items.length ? this.#positions[count] : this.log.position;
  }
}
