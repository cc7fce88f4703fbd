import type { Details } from '../changes/types';
import type { Json } from '../json';

/** A host's answer, as JSON. Pass all of it to the device, which alone needs the other fields. */
export interface Reply {
  readonly ok: boolean;
  /** Without `ok`: `invalid-request`, `other-game`, or `unknown-head`, after which the device asks again by itself. */
  readonly reason?: string;
  /** With `invalid-request`: the field at fault. */
  readonly message?: string;
}

/** Keeps the one log of a game that its devices follow. */
export interface Host<Sender = unknown> {
  /**
   * Answers a device's request, given as a value, as JSON text or as bytes. Requests are handled one at a time.
   * `sender` goes to `allow`. If `load`, `allow` or `store` fails, this rejects and takes no change.
   */
  readonly receive: (request: unknown, sender?: Sender) => Promise<Reply>;
}

/** What a host needs of your program. */
export interface HostOptionsOf<Event, Sender> {
  /** Names this one game, in at most 200 characters. Never use it for another, such as the next match on a court. */
  readonly id: string;
  /** Writes new events, all or none. It must fail if a `seq` is taken, and is awaited before the game changes. */
  readonly store: (events: readonly Event[]) => unknown;
  /** Whether this sender may make this change. If it throws, the change stays pending on its device. */
  readonly allow: (command: Event, sender: Sender | undefined) => boolean | Promise<boolean>;
  /** Gives the stored events after the first `count`, in order, as values or JSON text. It is called before each answer. */
  readonly load?: (count: number) => readonly unknown[] | Promise<readonly unknown[]>;
}

/** What a device needs of your program. */
export interface DeviceOptions {
  /** The `id` of the game's host. */
  readonly id: string;
  /** Takes a JSON request to `host.receive`, and gives its reply, as a value, as text or as bytes. It must settle. */
  readonly send: (request: object) => Promise<unknown>;
  /** What `device.toJSON()` gave, or its text or bytes. Null starts afresh. */
  readonly saved?: unknown;
}

/** A device as plain JSON, for the option `saved`. */
export interface SavedDevice {
  readonly format: string;
  readonly version: number;
  readonly [field: string]: Json;
}

/** What a device's game tells its listeners when the events after `seq` leave its log. It is in no log itself. */
export interface Rollback extends Details {
  readonly type: 'rollback';
  readonly seq: number;
  /** The time of the last event that stays, or 0. */
  readonly at: number;
  readonly player?: never;
}

/** A game whose listeners also hear of a rollback. */
export type Followed<Game extends { readonly state: unknown }, Event> = {
  readonly subscribe: (listener: (state: Game['state'], event: Event | Rollback) => void) => () => void;
} & Game;

/** A copy of a game that takes changes at once, and brings them to the host when it can. Its functions work unbound. */
export interface DeviceOf<Game, Event, Result, BatchResult> {
  /** The game to show: the host's log and then `pending`. It is always the same object. */
  readonly game: Game;
  /** The events that the host has not confirmed. It is the same list until it changes. */
  readonly pending: readonly Event[];
  /** This device's events that the host will not take, oldest first. It is the same list until it changes. */
  readonly setAside: readonly Event[];
  /** Why an event is in `setAside`: `stale` if the log had moved on, `not-allowed`, or a refusal of the rules. */
  readonly reasonFor: (event: Event) => string | undefined;
  /** Calls `listener` when `game`, `pending` or `setAside` has changed, and gives a function that stops the calls. */
  readonly subscribe: (listener: () => void) => () => void;
  /** Changes `game` and queues the event, with an `eventId`. The methods of `game` do the same. */
  readonly apply: (command: unknown) => Result;
  /** Resolves when nothing is pending and the device is on the host's log. If it rejects, nothing is lost. */
  readonly sync: () => Promise<void>;
  /** Queues events from `setAside` again, all or none, in their old order and under their own ids. */
  readonly resend: (events: readonly Event[]) => BatchResult;
  /** Gives up events in `setAside`. */
  readonly discard: (events: readonly Event[]) => void;
  /** All that the device holds. Store it after each change. */
  readonly toJSON: () => SavedDevice;
}
