import { check, isPlainObject, readJson } from '@games/internal';
import { endsOf } from '../choices';
import { CosmoError } from '../error';
import { refuseDraft, strayError, withKnownKeys } from './keys';
import { checkCount, checkDistance, MAX_OFFSETS, MAX_STAGES } from './limits';
import { choiceForms, DRAWN_VALUES, endlessSchema, type UnreadDraws } from './schemas';
import { checkRising, readSettings } from './settings';
import { checkUnits } from './units';
import type { Choice, Endless, Game, Stage } from '../types';

const CODE = 'invalid-game';
const DRAWN_NAMES = ['spacing', 'every', 'topHeight', 'gap'] as const;
const parsedGames = new WeakSet<object>();

/**
 * Checks an endless game, given as an object, JSON text or a file's bytes, and returns it as frozen plain data. It
 * refuses a key that it does not know, unless that is a note, and constants that cannot be per frame.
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
  const game = parseInAnyUnit(input);
  checkUnits(game, false);
  parsedGames.add(game);
  return game;
}

export function parseInAnyUnit(input: unknown): Game {
  const value = readJson(CosmoError, input);
  if (!isPlainObject(value)) throw CosmoError.forValue(CODE, '', 'a game object', value);
  if (value.pipes != null) {
    throw CosmoError.forValue(CODE, 'pipes', 'no pipes, since a game draws them as "endless" says', value.pipes);
  }
  refuseDraft(value, CODE);
  checkCount(isPlainObject(value.endless) && value.endless.stages, MAX_STAGES, 'endless.stages', 'stages');
  return readGame(
    withKnownKeys(value, (stray) => {
      throw strayError(CODE, stray);
    }),
  );
}

/** Checks the values of a game that has only known keys. */
export function readGame(value: Record<string, unknown>): Game {
  const game: Game = Object.freeze({ ...readSettings(value, CODE), endless: readEndless(value.endless) });
  const { cosmo, pipeWidth, endless, rules } = game;
  checkDistance(game, cosmo.x, endless.firstPosition + pipeWidth, 'endless.firstPosition');
  const slowest = Math.min(game.pipeSpeed, ...(rules.speeds ?? []).map(({ pipeSpeed }) => pipeSpeed));
  [endless, ...(endless.stages ?? [])].forEach(({ spacing, every }, index) => {
    const path = index === 0 ? 'endless' : `endless.stages[${index - 1}]`;
    if (every !== undefined && (spacing !== undefined || rules.speeds)) {
      // The distance between two timed pipes would hang on the speeds that the first has met since it was spawned.
      const expected = rules.speeds ? 'a spacing in its place, since rules.speeds is given' : 'a spacing or a timer';
      throw new CosmoError(CODE, `${path}.every`, expected, rules.speeds ? 'a timer' : 'both');
    }
    const choice = spacing ?? every;
    if (choice === undefined) return;
    const [name, unit] = every === undefined ? ['spacing', 1] : ['every', slowest];
    const changes = [{ beyond: -Infinity, pipeSpeed: slowest }];
    checkDistance(game, cosmo.x, cosmo.x + unit * endsOf(choice)[1], `${path}.${name}`, changes);
  });
  return game;
}

function readEndless(input: unknown): Endless {
  const read = check(CosmoError, endlessSchema, input, CODE, 'endless');
  if (read.spacing == null && read.every == null) {
    throw new CosmoError(CODE, 'endless.spacing', 'the distance between pipes, or a timer in endless.every', 'nothing');
  }
  // Stages often share one list, which is then checked and copied once.
  const known = new Map(DRAWN_NAMES.map((name) => [name, new Map<unknown, Choice>()]));
  const readDraws = (draws: UnreadDraws, path: string, needed: readonly string[] = []): Omit<Stage, 'after'> => {
    const choices = DRAWN_NAMES.filter((name) => needed.includes(name) || draws[name] != null).map((name) => {
      const choice = known.get(name)!.get(draws[name]) ?? readChoice(draws[name], name, `${path}.${name}`);
      known.get(name)!.set(draws[name], choice);
      return [name, choice] as const;
    });
    return { ...Object.fromEntries(choices), ...(draws.maxJump != null && { maxJump: draws.maxJump }) };
  };
  const first = readDraws(read, 'endless', ['topHeight', 'gap']) as Omit<Endless, 'firstPosition'>;
  const stages = (read.stages ?? []).map((stage, index) =>
    Object.freeze({ after: stage.after, ...readDraws(stage, `endless.stages[${index}]`) }),
  );
  checkRising(stages, CODE, 'endless.stages');
  return Object.freeze({
    firstPosition: read.firstPosition,
    ...first,
    ...(stages.length > 0 && { stages: Object.freeze(stages) }),
  });
}

function readChoice(input: unknown, name: keyof typeof DRAWN_VALUES, path: string): Choice {
  const forms = choiceForms(DRAWN_VALUES[name]);
  if (typeof input === 'number') return check(CosmoError, forms.number, input, CODE, path) as number;
  checkCount(input, MAX_OFFSETS, path, 'values');
  if (Array.isArray(input)) return Object.freeze(check(CosmoError, forms.list, input, CODE, path) as number[]);
  if (!isPlainObject(input)) throw CosmoError.forValue(CODE, path, 'a number, a list or { min, max, step }', input);
  const { min, max, step } = check(CosmoError, forms.range, input, CODE, path) as Extract<Choice, { min: number }>;
  if (max < min) throw CosmoError.forValue(CODE, `${path}.max`, `a number from the min of ${min} up`, max);
  if (step != null && (max - min) / step > Number.MAX_SAFE_INTEGER) {
    throw CosmoError.forValue(CODE, `${path}.step`, 'a step large enough to count, or none', step);
  }
  return Object.freeze({ min, max, ...(step != null && { step }) });
}
