import { check, onlyFields, readJson } from '@games/internal';
import * as v from 'valibot';
import { CosmoError } from '../error';
import { checkKeyCase } from './key-case';
import { checkCount, checkDistance, MAX_OFFSETS } from './limits';
import { anyNumber, choiceForms, DRAWN_VALUES } from './schemas';
import { isRecord, readSettings, SETTINGS_KEYS } from './settings';
import type { Choice, Endless, Game } from '../types';

const CODE = 'invalid-game';
const GAME_KEYS = [...SETTINGS_KEYS, 'endless'];
const parsedGames = new WeakSet<object>();

const endlessSchema = onlyFields({
  firstPosition: anyNumber,
  spacing: v.unknown(),
  topHeight: v.unknown(),
  gap: v.unknown(),
});

/**
 * Checks an endless game, given as an object, JSON text or a file's bytes, and returns it as frozen plain data.
 *
 * @example
 * ```ts
 * import { parseGame } from '@games/cosmo-physics';
 *
 * const game = parseGame({
 *   cosmo: { x: 57, y: 244, velocity: 0, gravity: 1, bouncePower: -9, width: 34, height: 24 },
 *   pipeSpeed: 4, pipeWidth: 52, canvasHeight: 512, groundHeight: 108,
 *   endless: { firstPosition: 288, spacing: [144, 164], topHeight: { min: 100, max: 170, step: 10 }, gap: 100 },
 * });
 * console.log(game.rules.bounce); // delayed
 * ```
 */
export function parseGame(input: unknown): Game {
  if (parsedGames.has(input as object)) return input as Game;
  const value = readJson(CosmoError, input);
  if (!isRecord(value)) throw CosmoError.forValue(CODE, '', 'a game object', value);
  checkKeyCase(value, GAME_KEYS, CODE, '');
  if (value.pipes != null) {
    throw CosmoError.forValue(CODE, 'pipes', 'no pipes, since a game draws them as "endless" says', value.pipes);
  }
  const game: Game = Object.freeze({ ...readSettings(value, CODE), endless: readEndless(value.endless) });
  const { cosmo, pipeWidth, endless } = game;
  checkDistance(game, cosmo.x, endless.firstPosition + pipeWidth, 'endless.firstPosition');
  checkDistance(game, cosmo.x, cosmo.x + greatest(endless.spacing), 'endless.spacing');
  parsedGames.add(game);
  return game;
}

function readEndless(input: unknown): Endless {
  const { firstPosition, spacing, topHeight, gap } = check(CosmoError, endlessSchema, input, CODE, 'endless');
  return Object.freeze({
    firstPosition,
    spacing: readChoice(spacing, 'spacing'),
    topHeight: readChoice(topHeight, 'topHeight'),
    gap: readChoice(gap, 'gap'),
  });
}

function readChoice(input: unknown, name: keyof typeof DRAWN_VALUES): Choice {
  const path = `endless.${name}`;
  const forms = choiceForms(DRAWN_VALUES[name]);
  if (typeof input === 'number') return check(CosmoError, forms.number, input, CODE, path) as number;
  checkCount(input, MAX_OFFSETS, path, 'values');
  if (Array.isArray(input)) return Object.freeze(check(CosmoError, forms.list, input, CODE, path) as number[]);
  if (!isRecord(input)) throw CosmoError.forValue(CODE, path, 'a number, a list or { min, max, step }', input);
  const { min, max, step } = check(CosmoError, forms.range, input, CODE, path) as {
    min: number;
    max: number;
    step?: number;
  };
  if (max < min) throw CosmoError.forValue(CODE, `${path}.max`, `a number from the min of ${min} up`, max);
  if (step != null && (max - min) / step > Number.MAX_SAFE_INTEGER) {
    throw CosmoError.forValue(CODE, `${path}.step`, 'a step large enough to count, or none', step);
  }
  return Object.freeze({ min, max, ...(step != null && { step }) });
}

function greatest(choice: Choice): number {
  if (typeof choice === 'number') return choice;
  return 'max' in choice ? choice.max : Math.max(...choice);
}
