import { type Bytes, check, inFrames, isPlainObject, onlyFields } from '@games/internal';
import { CosmoError } from './error';
import { parseGame, parseInAnyUnit } from './input/game';
import { parseLevel } from './input/level';
import { readJson } from './input/read-json';
import { positive } from './input/schemas';
import { checkUnits } from './input/units';
import type { Game, GameInput, Level, LevelInput } from './types';

const optionsSchema = onlyFields({ fps: positive }, 'options with the frame rate, such as { fps: 60 }');

/**
 * Takes a level whose speeds and gravity are per second, as engines hold them, and gives it per frame: checked, frozen
 * and with its `frameTime`. A motion table's velocities are converted too, but it still moves one row a frame.
 *
 * @example
 * ```ts
 * import { perFrame } from '@games/cosmo-physics';
 *
 * const level = perFrame({
 *   cosmo: { x: 100, y: 245, velocity: 0, gravity: 1000, bouncePower: -350, width: 34, height: 24 },
 *   pipes: [{ position: 400, topHeight: 180, gap: 120 }],
 *   pipeSpeed: 200, pipeWidth: 50, canvasHeight: 490, groundHeight: 0,
 * }, { fps: 50 });
 * console.log(level.cosmo.gravity, level.pipeSpeed, level.frameTime); // 0.4 4 20
 * ```
 */
export function perFrame(input: LevelInput, options: { readonly fps: number }): Level;
/** The same for an endless game, whose `every` is then in seconds. It refuses constants that cannot be per second. */
export function perFrame(input: GameInput, options: { readonly fps: number }): Game;
/** The same for either, as a value, JSON text or a file's bytes. */
export function perFrame(
  input: LevelInput | GameInput | string | Bytes,
  options: { readonly fps: number },
): Level | Game;
export function perFrame(input: unknown, options: { readonly fps: number }): Level | Game {
  const { fps } = check(CosmoError, optionsSchema, options, 'invalid-option');
  const value = readJson(input);
  const isGame = isPlainObject(value) && value.pipes == null && value.endless != null;
  // Checked before the conversion too, so that a fault quotes the number as it was written.
  const perSecond = isGame ? parseInAnyUnit(value) : parseLevel(value);
  if (isGame) checkUnits(perSecond, true);
  return (isGame ? parseGame : parseLevel)({ ...inFrames(perSecond, fps), frameTime: 1000 / fps });
}
