import { commandReader, filledText, finiteNumber, integerFrom, oneOf, optional } from '@games/internal';
import type { Accepted, AcceptedBatch, Details, Logged, Refused, RefusedBatch } from '@games/internal';
import * as v from 'valibot';
import { TennisError } from './error';
import type { RefusalReason, TennisState } from './types';

/** What any change may carry. */
export interface ChangeDetails extends Details {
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
  /** Why it was awarded. */
  readonly reason?: 'penalty' | 'retirement' | (string & {});
}

/** What a correction may carry. */
export interface CorrectionDetails extends ChangeDetails {
  /** Lets it put a point that was struck back in its place. */
  readonly restore?: boolean;
}

/** A change as plain JSON. The types are an open set. */
export type TennisCommand =
  | ({ readonly type: 'point'; readonly player: string } & PointDetails)
  | ({ readonly type: 'award'; readonly player: string } & AwardDetails)
  | ({ readonly type: 'correct'; readonly target: number; readonly player: string | null } & CorrectionDetails)
  | ({ readonly type: 'server'; readonly player: string } & ChangeDetails)
  | ({ readonly type: 'annotate'; readonly target: number } & ChangeDetails)
  | ({ readonly type: 'rename'; readonly player: string; readonly name: string } & ChangeDetails)
  | ({ readonly type: 'undo' } & ChangeDetails)
  | ({ readonly type: 'redo' } & ChangeDetails);

/** An accepted command, with its place in the log, from 1, and its time. */
export type TennisEvent = Logged<TennisCommand>;

/** What every change returns. After a refusal, nothing has changed. */
export type TennisChangeResult<State = TennisState, Event = TennisEvent> =
  Accepted<State, Event> | Refused<RefusalReason, TennisError>;

/** What a batch of changes returns. */
export type TennisBatchResult<State = TennisState, Event = TennisEvent> =
  AcceptedBatch<State, Event> | RefusedBatch<RefusalReason, TennisError>;

/** A command, or another device's event. */
export type Incoming = TennisCommand & { seq?: number; at?: number };

// Whether a value names a player is for the rules to say, as `unknown-player`.
const player = v.unknown();
const flag = optional(oneOf(true, false));
const details = { data: optional(v.unknown()), expectedSeq: optional(integerFrom(0)) };

export const awardFields = { player, reason: optional(filledText), ...details };

const fieldsByType = {
  point: { player, penalty: flag, ...details },
  award: awardFields,
  correct: { target: finiteNumber, player: optional(player), restore: flag, ...details },
  annotate: { target: finiteNumber, ...details },
  rename: { player, name: filledText, ...details },
  undo: details,
  redo: details,
  server: { player, ...details },
};

/** A reader of a game's commands and these further ones. It gives a checked copy that shares nothing with the input. */
export function readerWith(
  more: Record<string, v.ObjectEntries>,
): (input: unknown, code: string, root?: string) => Incoming {
  const readFields = commandReader(TennisError, { ...fieldsByType, ...more });
  return (input, code, root) => {
    const command = readFields(input, code, root);
    const given = input as { player?: unknown };
    // A store drops the null that strikes a point. An `undefined` is a forgotten id, and strikes nothing.
    if (command.type === 'correct' && (given.player === null || !('player' in given))) command.player = null;
    else if ('player' in command && typeof command.player !== 'string') command.player = '';
    return command as unknown as Incoming;
  };
}
