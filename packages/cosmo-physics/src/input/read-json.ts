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
  return read(CosmoError, input);
}
