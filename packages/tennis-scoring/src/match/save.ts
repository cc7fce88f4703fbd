import { fields, filledText } from '@games/internal';
import { TennisError } from '../error';
import { read } from '../read';
import { readFormat } from './format';
import { readLog, readPolicy, writeLog, type SavedTennisGame, type StoredSetup } from '../save';
import type { PolicyFactories } from '../built-ins';
import type { MatchRules } from './tally';
import type { MatchEvent, MatchSetup } from './types';

const FORMAT = '@games/tennis-scoring/match';
const VERSION = 1;

/** A match as plain JSON: its set-up and its log. Every score follows from them. */
export interface SavedTennisMatch extends Omit<SavedTennisGame, 'format' | 'policy' | 'events'> {
  readonly format: '@games/tennis-scoring/match';
  /** The `format` of the set-up, such as `SET3-S:6/TB7`. */
  readonly matchFormat: string;
  /** The policy of the ordinary games. */
  readonly game: SavedTennisGame['policy'];
  readonly events: readonly MatchEvent[];
}

/** The set-up of `TennisMatch.fromEvents`. Its `game` may be `{ id, options }`, as a save holds it. */
export interface StoredMatchSetup extends Omit<MatchSetup, 'game'> {
  readonly game?: NonNullable<StoredSetup['policy']>;
}

const codeSchema = fields({ matchFormat: filledText });

export function writeMatch(rules: MatchRules, log: readonly MatchEvent[]): SavedTennisMatch {
  const { players, server, policy, eventCount, events } = writeLog(rules, log);
  return {
    format: FORMAT,
    version: VERSION,
    players,
    server,
    matchFormat: rules.code,
    game: policy,
    eventCount,
    events,
  };
}

/** Opens a save. Its set-up and events are still to be checked, as any are. */
export function readMatch(saved: unknown, factories: PolicyFactories): { setup: MatchSetup; events: unknown } {
  const { players, server, events } = readLog(saved, FORMAT, VERSION);
  const format = read(codeSchema, saved, 'invalid-save').matchFormat;
  const game = calling('policy', 'game', () => readPolicy((saved as SavedTennisMatch).game, factories, true));
  // Here, so that a fault is not blamed on the save's own `format`.
  calling('format', 'matchFormat', () => readFormat(format, game));
  return { setup: { players, server, format, game }, events };
}

/** Runs a reader whose errors know a field by another name. */
export function calling<Result>(theirs: string, ours: string, readIt: () => Result): Result {
  try {
    return readIt();
  } catch (error) {
    if (!(error instanceof TennisError)) throw error;
    throw new TennisError(error.code, error.path.replace(RegExp(`^${theirs}`), ours), error.expected, error.found);
  }
}
