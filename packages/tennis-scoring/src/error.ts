import { describe, identifyError, InputError } from '@games/internal';

/** The kind of a `TennisError`. Later releases may add codes. */
export type TennisErrorCode =
  | 'invalid-json'
  | 'invalid-setup'
  | 'invalid-command'
  | 'invalid-event'
  | 'invalid-save'
  | 'invalid-reply'
  | 'invalid-argument'
  | 'unknown-policy'
  | 'other-game'
  | 'unsupported-version'
  | 'limit-exceeded'
  | (string & {});

/**
 * Thrown for a malformed set-up, log or saved game. A change that the rules refuse is a result, not an error.
 * @example
 * ```ts
 * import { TennisError, TennisGame } from '@games/tennis-scoring';
 *
 * try {
 *   new TennisGame({ players: [] });
 * } catch (error) {
 *   if (error instanceof TennisError) console.log(error.code, error.path); // invalid-setup players
 * }
 * ```
 */
export class TennisError extends InputError<TennisErrorCode> {
  static {
    identifyError(this, 'TennisError');
  }
  override readonly name = 'TennisError';
}

/** A value in a few words, for `found`. */
export function show(value: unknown): string {
  return Array.isArray(value) ? `a list of ${value.length}` : describe(value);
}
