import { readJson as read } from '@games/internal';
import { CosmoError } from '../error';

/**
 * The value in JSON text, or in a file's bytes in UTF-8 or UTF-16. Any other input is returned as it is.
 * Use it for a file that may hold a list of levels.
 *
 * @example
 * ```ts
 * import { readJson } from '@games/cosmo-physics';
 *
 * const file = new TextEncoder().encode('[{ "mapName": "Hills" }]');
 * console.log(readJson(file)); // [ { mapName: 'Hills' } ]
 * ```
 */
export function readJson(input: unknown): unknown {
  return readLeniently(input).value;
}

/** A name in a legacy encoding must not keep a level from opening, so a bad byte is read as U+FFFD. */
export function readLeniently(input: unknown): { readonly value: unknown; readonly badEncoding: string | undefined } {
  let badEncoding: string | undefined;
  try {
    const value = read(CosmoError, input, { onBadEncoding: (encoding) => (badEncoding = encoding) });
    return { value, badEncoding };
  } catch (error) {
    if (!badEncoding) throw error;
    throw new CosmoError('invalid-json', '', 'JSON in UTF-8', `bytes that are neither JSON nor valid ${badEncoding}`);
  }
}
