import { describe, identifyError, InputError } from '@games/internal';

/** The kind of a `DuelError`. Later releases may add codes. */
export type DuelErrorCode =
  | 'invalid-setup'
  | 'invalid-json'
  | 'invalid-save'
  | 'invalid-command'
  | 'invalid-event'
  | 'invalid-reply'
  | 'invalid-state'
  | 'invalid-handle'
  | 'invalid-argument'
  | 'other-game'
  | 'unsupported-version'
  | 'unsupported-runtime'
  | 'limit-exceeded'
  | (string & {});

/**
 * Thrown for malformed input. A move that the rules refuse is a result, not an error.
 * @example
 * ```ts
 * import { Duel, DuelError } from '@games/grid-duel';
 *
 * try {
 *   new Duel({ width: 5, walls: [[9, 0]] });
 * } catch (error) {
 *   if (error instanceof DuelError) console.log(error.code, error.path); // invalid-setup walls[0]
 * }
 * ```
 */
export class DuelError extends InputError<DuelErrorCode> {
  static {
    identifyError(this, 'DuelError');
  }
  override readonly name = 'DuelError';
}

/** Any value in a few characters, for `found`. A cell, a step or a pair of cells is spelt out. */
export function quote(value: unknown): string {
  const spell = (item: unknown, depth: number): string =>
    depth > 0 && Array.isArray(item) && item.length <= 3
      ? `[${item.map((part) => spell(part, depth - 1)).join()}]`
      : describe(item);
  return spell(value, 2);
}
