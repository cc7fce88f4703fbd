import { check, readJson } from '@games/internal';
import * as v from 'valibot';
import { CosmoError } from '../error';
import { checkKeyCase } from './key-case';
import { checkCount, checkDistance, MAX_OFFSETS, MAX_STAGES } from './limits';
import { choiceForms, DRAWN_VALUES, endlessSchemaOf, type UnreadDraws } from './schemas';
import { checkRising, isRecord, readSettings, SETTINGS_KEYS } from './settings';
import type { Choice, Endless, Game, Stage } from '../types';

const CODE = 'invalid-game';
const GAME_KEYS = [...SETTINGS_KEYS, 'endless'];
const DRAWN_NAMES = ['spacing', 'topHeight', 'gap'] as const;
const parsedGames = new WeakSet<object>();

// A union would blame a choice as a whole, so `readChoice` picks the form first.
const endlessSchema = endlessSchemaOf(() => v.unknown());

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
  const slowest = Math.min(game.pipeSpeed, ...(game.rules.speeds ?? []).map(({ pipeSpeed }) => pipeSpeed));
  [endless, ...(endless.stages ?? [])].forEach(({ spacing }, index) => {
    const path = index === 0 ? 'endless.spacing' : `endless.stages[${index - 1}].spacing`;
    if (spacing !== undefined)
      checkDistance(game, cosmo.x, cosmo.x + greatest(spacing), path, [{ beyond: -Infinity, pipeSpeed: slowest }]);
  });
  parsedGames.add(game);
  return game;
}

function readEndless(input: unknown): Endless {
  const listed = isRecord(input) ? input.stages : undefined;
  checkCount(listed, MAX_STAGES, 'endless.stages', 'stages');
  if (Array.isArray(listed)) listed.forEach(refuseStagedSpeed);
  const read = check(CosmoError, endlessSchema, input, CODE, 'endless');
  // Stages often share one list, which is then checked and copied once.
  const known = {
    spacing: new Map<unknown, Choice>(),
    topHeight: new Map<unknown, Choice>(),
    gap: new Map<unknown, Choice>(),
  };
  const readDraws = (draws: UnreadDraws, path: string, isStage: boolean): Omit<Stage, 'after'> => {
    const choices = DRAWN_NAMES.filter((name) => !isStage || draws[name] != null).map((name) => {
      const choice = known[name].get(draws[name]) ?? readChoice(draws[name], name, `${path}.${name}`);
      known[name].set(draws[name], choice);
      return [name, choice] as const;
    });
    return { ...Object.fromEntries(choices), ...(draws.maxJump != null && { maxJump: draws.maxJump }) };
  };
  const first = readDraws(read, 'endless', false) as Omit<Endless, 'firstPosition'>;
  const stages = (read.stages ?? []).map((stage, index) =>
    Object.freeze({ after: stage.after, ...readDraws(stage, `endless.stages[${index}]`, true) }),
  );
  checkRising(stages, CODE, 'endless.stages');
  return Object.freeze({
    firstPosition: read.firstPosition,
    ...first,
    ...(stages.length > 0 && { stages: Object.freeze(stages) }),
  });
}

/** The speed goes by the pipes passed, and a stage by the pipes drawn, so they are two lists. */
function refuseStagedSpeed(stage: unknown, index: number): void {
  if (!isRecord(stage) || stage.pipeSpeed === undefined) return;
  const path = `endless.stages[${index}].pipeSpeed`;
  throw CosmoError.forValue(CODE, path, 'no speed in a stage, since it belongs in rules.speeds', stage.pipeSpeed);
}

function readChoice(input: unknown, name: keyof typeof DRAWN_VALUES, path: string): Choice {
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
