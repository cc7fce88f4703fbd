const MAX_QUOTED_LENGTH = 60;

/** The one error of the Cosmo packages. Its message reads `path: expected ..., found ...`. */
export class CosmoError extends Error {
  override readonly name = 'CosmoError';

  constructor(
    /** The kind of fault, such as `invalid-level`. Later releases may add codes. */
    readonly code: string,
    /** The field at fault, such as `pipes[2].gap`; empty for the whole input. */
    readonly path: string,
    /** What would have been right, in words. */
    readonly expected: string,
    /** What was there, in words. */
    readonly found: string,
  ) {
    super(`${path && `${path}: `}expected ${expected}, found ${found}`);
  }

  /** The error for a field that holds the wrong `value`, which it describes briefly. */
  static forValue(code: string, path: string, expected: string, value: unknown): CosmoError {
    return new CosmoError(code, path, expected, describe(value));
  }
}

function describe(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (typeof value === 'string') {
    return JSON.stringify(value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value);
  }
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'a list';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}
