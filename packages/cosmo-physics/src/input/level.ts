import { isPlainObject } from '@games/internal';
import { CosmoError } from '../error';
import { checkKeyCase, KEYS, refuseDraft, strayError, straysOfLevel } from './keys';
import { checkRunLength } from './limits';
import { readJson } from './read-json';
import { readPipes } from './read-pipes';
import { readSettings } from './settings';
import type { Level } from '../types';

const CODE = 'invalid-level';
const parsedLevels = new WeakSet<object>();

/**
 * Checks a level, given as an object, JSON text or a file's bytes, and returns it as frozen plain data.
 *
 * @example
 * ```ts
 * import { parseLevel } from '@games/cosmo-physics';
 *
 * const level = parseLevel({
 *   cosmo: { x: 18, y: 100, velocity: 0, gravity: 0.5, bouncePower: -7, width: 18, height: 18 },
 *   pipes: [{ position: 120, topHeight: 60, gap: 90 }],
 *   pipeSpeed: 3, pipeWidth: 18, canvasHeight: 250, groundHeight: 20,
 * });
 * console.log(level.rules); // { bounce: 'delayed', ceiling: 'stop', touching: 'safe' }
 * ```
 */
export function parseLevel(input: unknown): Level {
  if (parsedLevels.has(input as object)) return input as Level;
  const value = readJson(input);
  if (!isPlainObject(value)) {
    throw CosmoError.forValue(CODE, '', Array.isArray(value) ? 'one level object' : 'a level object', value);
  }
  checkKeyCase(value, KEYS.top, CODE, '');
  refuseDraft(value, CODE);
  for (const stray of straysOfLevel(value)) throw strayError(CODE, stray);
  const level = readLevel(value);
  parsedLevels.add(level);
  return level;
}

/** The same, passing over every key that it does not know. */
export function readLevel(value: Record<string, unknown>): Level {
  const settings = readSettings(value, CODE);
  if (value.pipes == null && value.endless != null) {
    throw new CosmoError(CODE, 'pipes', 'a list', 'an endless game, from which sampleLevel draws a level');
  }
  const { mapName, cosmo, rules } = settings;
  if (rules.unsure) {
    throw CosmoError.forValue(CODE, 'rules.unsure', 'settled rules, since only a game can be unsure', rules.unsure);
  }
  const pipes = readPipes(value.pipes, rules);
  // The first object only sets the order of the keys.
  const level = Object.freeze(
    Object.assign(mapName === undefined ? { cosmo, pipes } : { mapName, cosmo, pipes }, settings),
  );
  checkRunLength(level, cosmo.x);
  return level;
}
