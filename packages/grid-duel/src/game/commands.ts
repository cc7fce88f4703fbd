import { commandReader, integerFrom, optional } from '@games/internal';
import type { Accepted, AcceptedBatch, Details, Logged, Refused, RefusedBatch } from '@games/internal';
import * as v from 'valibot';
import { DuelError } from '../error';
import { stepCode, STEPS } from '../board/steps';
import type { ChangeOptions, DuelState, Player, RefusalReason, Step } from '../types';

/** What any change of a `Duel` may carry. Its event keeps all of it but `revision`. */
export interface ChangeDetails extends ChangeOptions, Details {}

/** What an undo or a redo may carry. */
export interface UndoDetails extends ChangeDetails {
  /** Who asks. The change is refused as `not-yours` unless the move or resignation is theirs. */
  readonly player?: Player;
}

/** A change as plain JSON. Later releases may add types. */
export type DuelCommand =
  | ({ readonly type: 'move'; readonly player: Player; readonly step: Step } & ChangeDetails)
  | ({ readonly type: 'resign'; readonly player: Player } & ChangeDetails)
  | ({ readonly type: 'undo' } & UndoDetails)
  | ({ readonly type: 'redo' } & UndoDetails);

/** An accepted command, with its place in the log, from 1, and its time. */
export type DuelEvent = Logged<DuelCommand>;

/** The answer of a `Duel` to a change: a `DuelResult` that also has the event. */
export type DuelChangeResult = Accepted<DuelState, DuelEvent> | Refused<RefusalReason, DuelError>;

/** The answer of a `Duel` to a batch of changes. */
export type DuelBatchResult = AcceptedBatch<DuelState, DuelEvent> | RefusedBatch<RefusalReason, DuelError>;

/** A command, or another device's event. */
export type Incoming = DuelCommand & { seq?: number; at?: number };

// Whether a value is a player or a step is for the rules to say, as `unknown-player` and `illegal-step`.
const any = v.unknown();
const revision = optional(integerFrom(0));

const readFields = commandReader(DuelError, {
  move: { player: any, step: any, revision },
  resign: { player: any, revision },
  undo: { player: optional(any), revision },
  redo: { player: optional(any), revision },
});

/** The one frozen step that equals the input. For anything else it is nothing, which the rules refuse. */
export const ownStep = (input: unknown): Step => STEPS[stepCode(input)]!;

/** A checked copy that shares nothing with the input. */
export function readCommand(input: unknown, code: string, root?: string): Incoming {
  const command = readFields(input, code, root);
  if ('step' in command) command.step = ownStep(command.step);
  if ('player' in command && command.player !== 1 && command.player !== 2) command.player = 0;
  return command as unknown as Incoming;
}
