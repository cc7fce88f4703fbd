/** The kind of a `DuelError`. Later releases may add codes. */
export type DuelErrorCode =
  | 'invalid-setup'
  | 'invalid-json'
  | 'invalid-save'
  | 'invalid-state'
  | 'invalid-handle'
  | 'invalid-argument'
  | 'unsupported-version'
  | 'unsupported-runtime'
  | 'limit-exceeded'
  | (string & {});

/** Thrown for malformed input. A move that the rules refuse is a result, not an error. */
export class DuelError extends Error {
  override readonly name = 'DuelError';

  constructor(
    readonly code: DuelErrorCode,
    /** The field at fault, such as `walls[2]` or `line 3, column 1`; empty for the whole input. */
    readonly path: string,
    readonly expected: string,
    readonly found: string,
  ) {
    super(`${path && `${path}: `}expected ${expected}, found ${found}`);
  }
}

const LONGEST_QUOTE = 40;

/** Any value in a few characters, for `found`. */
export function quote(value: unknown): string {
  if (value === undefined) return 'nothing';
  let text: string | undefined;
  try {
    text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  } catch {
    // A bigint or a cycle has no JSON form, so its type must do.
  }
  text ??= `a value of type ${typeof value}`;
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
