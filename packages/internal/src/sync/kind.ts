import type { ChangeLog } from '../changes/change-log';
import type { Incoming, Logged } from '../changes/types';
import { describe } from '../describe';
import type { ErrorClass, InputError } from '../error';
import { innerOf } from '../inner';

/** An event of either game, as far as syncing looks into it. */
export type AnyEvent = Logged<Incoming & { readonly target?: number }>;

export type AnyLog = ChangeLog<unknown, unknown, Incoming, InputError>;

/** What syncing must know of a game, besides what its log does. */
export interface GameKind<Game extends object> {
  readonly Game: abstract new (...setup: never[]) => Game;
  readonly Fault: ErrorClass;
  /** The `format` of a saved device. */
  readonly format: string;
  /** A game with the same set-up and no events. */
  readonly blank: (game: Game) => Game;
  /** The types of event that an undo takes back. */
  readonly undoable: readonly string[];
}

/** Catches the easy slip of passing a set-up, a save or a state for the game itself. */
export function logOf<Game extends object>({ Game, Fault }: GameKind<Game>, game: Game): AnyLog {
  if (game instanceof Game) return innerOf(game) as AnyLog;
  throw new Fault('invalid-argument', 'game', `a ${Game.name}`, describe(game));
}

export function headAt(log: AnyLog, count: number): string {
  return log.events.headAt(count, log.rules.setupOf(log.position));
}
