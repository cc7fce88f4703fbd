import { type Choice, CosmoError, type Game, type GameInput, parseGame } from '@games/cosmo-physics';
import type { Control } from '../people/players';
import type { Playtest } from '../people/playtest';
import type { Constant } from './constants';
import { OWN_GAME, viewableGame } from './games';
import { inUnit, type Unit } from './units';

/** A game with all else that the page's answers about it depend on. It is what is stored, undone and shared. */
export interface Design {
  readonly game: Game;
  readonly control: Control;
  /** The paths of the constants that were typed in seconds, and so keep that value at another frame rate. */
  readonly perSecond: readonly string[];
  /** The rules that the game's file left to their defaults, so that the report can say what was assumed. */
  readonly unstated?: readonly string[] | undefined;
  readonly playtest?: Playtest | undefined;
}

export function designOf(game: Game, control: Control, perSecond: readonly string[] = []): Design {
  return { game, control, perSecond };
}

/** The rules that a parsed game always has, whether or not its file gave them. */
const DEFAULT_RULES = Object.entries(parseGame({ ...OWN_GAME, rules: {} }).rules);

/** Checks a game as a file has it, and notes the rules that it leaves out. */
export function openDesign(written: unknown, control: Control): Design {
  const game = viewableGame(written);
  const { rules } = written as { rules?: Record<string, unknown> | null };
  const unstated = DEFAULT_RULES.map(([name]) => name).filter((name) => rules?.[name] == null);
  return { ...designOf(game, control), ...(unstated.length > 0 && { unstated }) };
}

/** The game without the rules that nobody has stated. */
export function asStated({ game, unstated = [] }: Design): GameInput {
  const left = DEFAULT_RULES.filter(([name]) => unstated.includes(name));
  const stated = Object.entries(game.rules).filter(
    ([name, value]) => !left.some(([other, usual]) => other === name && usual === value),
  );
  return { ...game, rules: Object.fromEntries(stated) };
}

export function isWrongUnits(error: unknown): boolean {
  return error instanceof CosmoError && error.code === 'wrong-units';
}

/**
 * Checks an edited game. One whose constants do not fit together in their units is let through, since the fields are
 * filled in one at a time. It gets a warning, and no answer.
 */
export function editableGame(input: unknown): Game {
  try {
    return viewableGame(input);
  } catch (error) {
    if (!isWrongUnits(error)) throw error;
    return { rules: {}, ...JSON.parse(JSON.stringify(input)) } as Game;
  }
}

/** Checks what was stored or shared. Older storage and links hold a game alone, which is played with `assumed`. */
export function readDesign(saved: unknown, assumed: Control): Design {
  if (typeof saved !== 'object' || saved === null || !('game' in saved)) return designOf(editableGame(saved), assumed);
  const { game, control, perSecond, unstated, playtest } = saved as Record<string, unknown>;
  return {
    ...designOf(editableGame(game), readControl(control), readList<string>(perSecond, 'perSecond', 'string')),
    ...(unstated !== undefined && { unstated: readList<string>(unstated, 'unstated', 'string') }),
    ...(playtest !== undefined && { playtest: readPlaytest(playtest as Record<string, unknown>) }),
  };
}

function readPlaytest({ scores, game, control }: Record<string, unknown>): Playtest {
  return {
    scores: readList<number>(scores, 'playtest.scores', 'number'),
    game: editableGame(game),
    control: readControl(control),
  };
}

function readControl(value: unknown): Control {
  if (value !== 'tap' && value !== 'hold') throw new Error('control: expected "tap" or "hold"');
  return value;
}

function readList<Item>(value: unknown, path: string, type: 'string' | 'number'): Item[] {
  if (!Array.isArray(value) || !value.every((item) => typeof item === type))
    throw new Error(`${path}: expected a list of ${type}s`);
  return value as Item[];
}

/** Its game is not checked yet. */
export function withTyped<Value extends Choice>(
  design: Design,
  constant: Constant<Value>,
  typed: Value,
  unit: Unit,
): Design {
  const others = design.perSecond.filter((path) => path !== constant.path);
  const perSecond = constant.perTime && unit === 'second' ? [...others, constant.path].sort() : others;
  return { ...design, game: inUnit(constant, unit).write(design.game, typed), perSecond };
}

/** The paths once an entry of a list, such as `rules.speeds`, is removed and the later ones move up. */
export function withoutEntry(paths: readonly string[], list: string, removed: number): string[] {
  return paths.flatMap((path) => {
    const index = path.startsWith(`${list}[`) ? Number.parseInt(path.slice(list.length + 1)) : -1;
    if (index === removed) return [];
    return index > removed ? path.replace(`[${index}]`, `[${index - 1}]`) : path;
  });
}
