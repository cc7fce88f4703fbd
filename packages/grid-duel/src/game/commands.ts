import { commandReader, filledText, integerFrom, optional } from '@games/internal';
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

/** An end that is decided off the board: an agreed draw, a timeout or a forfeit. */
export interface Ruling extends ChangeDetails {
  /** Null for a draw. */
  readonly winner: Player | null;
  /** Why, in your own words. */
  readonly reason?: string;
}

/** A change as plain JSON. Later releases may add types. */
export type DuelCommand =
  | ({ readonly type: 'move'; readonly player: Player; readonly step: Step } & ChangeDetails)
  | ({ readonly type: 'resign'; readonly player: Player } & ChangeDetails)
  | ({ readonly type: 'end'; readonly player?: never } & Ruling)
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
const details = { revision: optional(integerFrom(0)), data: optional(any) };

const readFields = commandReader(DuelError, {
  move: { player: any, step: any, ...details },
  resign: { player: any, ...details },
  end: { winner: optional(any), reason: optional(filledText), ...details },
  undo: { player: optional(any), ...details },
  redo: { player: optional(any), ...details },
});

/** The one frozen step that equals the input. For anything else it is nothing, which the rules refuse. */
export const ownStep = (input: unknown): Step => STEPS[stepCode(input)]!;

const ownPlayer = (input: unknown): Player | 0 => (input === 1 || input === 2 ? input : 0);

/** A checked copy that shares nothing with the input. */
export function readCommand(input: unknown, code: string, root?: string): Incoming {
  const command = readFields(input, code, root);
  if ('step' in command) command.step = ownStep(command.step);
  if ('player' in command) command.player = ownPlayer(command.player);
  if (command.type === 'end') {
    // A store drops the null of a draw. An `undefined` is a forgotten winner, and draws nothing.
    const { winner } = { winner: null as unknown, ...(input as object) };
    command.winner = winner === null ? null : ownPlayer(winner);
  }
  return command as unknown as Incoming;
}
