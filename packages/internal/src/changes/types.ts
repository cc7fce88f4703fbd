import type { ErrorClass } from '../error';
import type { Json } from '../json';

/** What any change may carry. */
export interface Details {
  /** Makes a retry safe: the same change with the same id succeeds and does nothing. */
  readonly eventId?: string;
  /** Free text for the audit trail. */
  readonly note?: string;
  /** Your own JSON. It is copied, within `MAX_DATA_LENGTH` and `MAX_DATA_DEPTH`. */
  readonly data?: Json;
  /** When it happened. Default: now, by the game's clock. */
  readonly at?: number;
}

/** An accepted command, with its place in the log, from 1, and its time. */
export type Logged<Command> = Command & { readonly seq: number; readonly at: number };

/** A checked command, or another device's event. It is the log's to keep. */
export interface Incoming {
  readonly type: string;
  readonly eventId?: string;
  seq?: number;
  at?: number;
}

/** A change that was made. */
export interface Accepted<State, Event> {
  readonly ok: true;
  /** Where the game stands now. */
  readonly state: State;
  /** The change as the log holds it. For a retry, the original. */
  readonly event: Event;
  /** Whether the log had the change already, so that nothing was done. */
  readonly repeated: boolean;
}

/** A batch that was made whole. */
export interface AcceptedBatch<State, Event> {
  readonly ok: true;
  /** Where the game stands now. */
  readonly state: State;
  /** One for each command. For a retry, the original. */
  readonly events: readonly Event[];
  /** Whether the batch had commands and the log had them all already. */
  readonly repeated: boolean;
}

/** A change that was not made. The game is as it was. */
export interface Refused<Reason, Fault> {
  readonly ok: false;
  readonly reason: Reason;
  /** With `invalid-command`: the field at fault. */
  readonly error?: Fault;
}

/** A batch of which nothing was made. */
export interface RefusedBatch<Reason, Fault> extends Refused<Reason, Fault> {
  /** The place of the command at fault, from 0. For a stale head, that of the first one that is not a retry. */
  readonly index: number;
}

/** The options of `applyAll`. */
export interface BatchOptions {
  /** The `head` that the batch was made on. At any other it is `stale`, unless all of it is a retry. */
  readonly expectedHead?: string;
}

/** What a game tells its log. A position is all that follows from the events so far, and is never written to. */
export interface GameRules<Position, State, Command> {
  readonly Fault: ErrorClass;
  /** A checked copy of a command or an event. */
  readonly read: (input: unknown, code: string, root?: string) => Command;
  /** The position after a command, or why it is refused. */
  readonly next: (position: Position, command: Command, events: readonly Command[]) => Position | string;
  /** A command without the fields that the log leaves out. */
  readonly logged?: (command: Command) => Command;
  readonly stateOf: (position: Position) => State;
  readonly now: (position: Position) => number;
  /** The set-up as JSON, so that the logs of different games have different heads. */
  readonly setupOf: (position: Position) => unknown;
}
