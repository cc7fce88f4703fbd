import * as v from 'valibot';
import type { TennisErrorCode } from './error';
import { fields, filledText, finiteNumber, oneOf, read, text, wholeNumber } from './read';

/** What any change may carry. */
export interface ChangeDetails {
  /** Free text for the audit trail. */
  readonly note?: string;
  /** When it happened. Default: the game's clock. */
  readonly at?: number;
  /** Makes a retry safe: the same change with the same id succeeds and does nothing. */
  readonly eventId?: string;
  /** The `seq` of the last event that the sender saw, 0 for none. If the log has moved on, the change is `stale`. */
  readonly expectedSeq?: number;
}

/** What a point may carry. */
export interface PointDetails extends ChangeDetails {
  /** Marks a point that was given as a penalty. */
  readonly penalty?: boolean;
}

/** What an award may carry. */
export interface AwardDetails extends ChangeDetails {
  /** Why the game was awarded. */
  readonly reason?: 'penalty' | 'retirement' | (string & {});
}

/** A change as plain JSON. The types are an open set. */
export type TennisCommand =
  | ({ readonly type: 'point'; readonly player: string } & PointDetails)
  | ({ readonly type: 'award'; readonly player: string } & AwardDetails)
  | ({ readonly type: 'correct'; readonly target: number; readonly player: string | null } & ChangeDetails)
  | ({ readonly type: 'undo' } & ChangeDetails)
  | ({ readonly type: 'redo' } & ChangeDetails);

/** An accepted command, with its place in the log, from 1, and its time. */
export type TennisEvent = TennisCommand & { readonly seq: number; readonly at: number };

/** A command, or another device's event. */
export type Incoming = TennisCommand & { readonly seq?: number };

// Whether a value names a player is for the rules to say, as `unknown-player`.
const player = v.unknown();

const entriesByType = {
  point: { player, penalty: v.optional(oneOf(true, false)) },
  award: { player, reason: v.optional(filledText) },
  correct: { target: finiteNumber, player },
  undo: {},
  redo: {},
};

const typeSchema = v.object({ type: oneOf(...Object.keys(entriesByType)) }, fields);

// Strict, because a misspelt `eventId` that was passed over would let a retry count twice.
const schemas = Object.fromEntries(
  Object.entries(entriesByType).map(([type, entries]) => [
    type,
    v.strictObject(
      {
        type: text,
        ...entries,
        note: v.optional(text),
        eventId: v.optional(filledText),
        expectedSeq: v.optional(wholeNumber(0)),
        seq: v.optional(wholeNumber(1)),
        at: v.optional(finiteNumber),
      },
      fields,
    ),
  ]),
);

/** A checked copy, with its fields in a fixed order and none undefined. */
export function readCommand(input: unknown, code: TennisErrorCode, root?: string): Incoming {
  const { type } = read(typeSchema, input, code, root);
  const checked: Record<string, unknown> = read(schemas[type]!, input, code, root);
  const command: Record<string, unknown> = {};
  for (const key in checked) if (checked[key] !== undefined) command[key] = checked[key];
  return command as unknown as Incoming;
}

/** Whether two commands from `readCommand` say the same, their time and place aside. */
export function sameContent(one: Incoming, other: Incoming): boolean {
  const keys = Object.keys({ ...one, ...other }) as (keyof Incoming)[];
  return keys.every((key) => key === 'at' || key === 'seq' || one[key] === other[key]);
}
