import { describe, identifyError, InputError } from '@games/internal';

/**
 * The one error of the Cosmo packages. Its message reads `path: expected ..., found ...`.
 *
 * @example
 * ```ts
 * import { CosmoError, parseLevel } from '@games/cosmo-physics';
 *
 * try {
 *   parseLevel('{');
 * } catch (error) {
 *   if (error instanceof CosmoError) console.log(error.code); // invalid-json
 * }
 * ```
 */
export class CosmoError extends InputError {
  static {
    identifyError(this, 'CosmoError');
  }
  override readonly name = 'CosmoError';

  /** The error for a field that holds the wrong `value`, which it describes briefly. */
  static forValue(code: string, path: string, expected: string, value: unknown): CosmoError {
    return new CosmoError(code, path, expected, describe(value));
  }
}
