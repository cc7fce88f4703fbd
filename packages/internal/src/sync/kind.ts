import type { ChangeLog } from '../changes/change-log';
import type { Incoming, Logged } from '../changes/types';
import { describe } from '../describe';
import type { ErrorClass, InputError } from '../error';
import { innerOf } from '../inner';

/** An event of either game, as far as syncing looks into it. */
export type AnyEvent = Logged<Incoming & { readonly target?: number }>;

export type AnyLog = ChangeLog<unknown, unknown, Incoming, InputError>;

/** What a game's listeners are told of one change. */
export type News = [state: unknown, event: AnyEvent];

/** What syncing must know of a game, besides what its log does. */
export interface GameKind<Game extends object> {
  readonly Game: abstract new (...setup: never[]) => Game;
  /** What `Game` is called in an error, such as `a Duel`. */
  readonly noun: string;
  readonly Fault: ErrorClass;
  /** The `format` of a saved device. */
  readonly format: string;
  /** A game with the same set-up and no events. */
  readonly blank: (game: Game) => Game;
  /** The types of event that an undo takes back. */
  readonly undoable: readonly string[];
  /** The types of event that leave the meaning of every other change as it was. */
  readonly harmless: readonly string[];
}

/** Catches the easy slip of passing a set-up, a save or a state for the game itself. */
export function logOf<Game extends object>({ Game, noun, Fault }: GameKind<Game>, game: Game): AnyLog {
  if (game instanceof Game) return innerOf(game) as AnyLog;
  throw new Fault('invalid-argument', 'game', noun, describe(game));
}

export function headAt(log: AnyLog, count: number): string {
  return log.events.headAt(count, log.rules.setupOf(log.position));
}

/** Plays all of the events on, or throws and plays none. It tells nobody, and gives what there is to tell. */
export function extend(log: AnyLog, events: readonly unknown[], code: string): News[] {
  const { position, state } = log;
  const { items } = log.events;
  const { length } = items;
  const news: News[] = [];
  try {
    log.replay(events, code, () => news.push([log.state, items.at(-1)!]));
  } catch (error) {
    log.rewind(length, position, state);
    throw error;
  }
  return news;
}
