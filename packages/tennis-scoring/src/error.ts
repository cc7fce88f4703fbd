/** The kind of a `TennisError`. Later releases may add codes. */
export type TennisErrorCode =
  | 'invalid-json'
  | 'invalid-setup'
  | 'invalid-command'
  | 'invalid-event'
  | 'invalid-save'
  | 'invalid-argument'
  | 'unknown-policy'
  | 'unsupported-version'
  | 'limit-exceeded'
  | (string & {});

/** Thrown for a malformed set-up, log or saved game. A change that the rules refuse is a result, not an error. */
export class TennisError extends Error {
  override readonly name = 'TennisError';

  constructor(
    readonly code: TennisErrorCode,
    /** The field at fault, such as `events[2].player`; empty for the whole input. */
    readonly path: string,
    readonly expected: string,
    readonly found: string,
  ) {
    super(`${path && `${path}: `}expected ${expected}, found ${found}`);
  }
}

/** A value in a few words, for `found`. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}...` : value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  if (value === undefined) return 'nothing';
  return typeof value === 'object' ? (value ? 'an object' : 'null') : (value as number | boolean).toString();
}
