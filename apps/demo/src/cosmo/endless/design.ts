import { type Choice, CosmoError, type Game } from '@games/cosmo-physics';
import type { Control } from '../people/players';
import type { Constant } from './constants';
import { viewableGame } from './games';
import { inUnit, type Unit } from './units';

/** A game with all else that the page's answers about it depend on. It is what is stored, undone and shared. */
export interface Design {
  readonly game: Game;
  readonly control: Control;
  /** The paths of the constants that were typed in seconds, and so keep that value at another frame rate. */
  readonly perSecond: readonly string[];
}

export function designOf(game: Game, control: Control, perSecond: readonly string[] = []): Design {
  return { game, control, perSecond };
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
  const { game, control, perSecond } = saved as Record<string, unknown>;
  if (control !== 'tap' && control !== 'hold') throw new Error('control: expected "tap" or "hold"');
  if (!Array.isArray(perSecond) || !perSecond.every((path) => typeof path === 'string')) {
    throw new Error('perSecond: expected a list of paths');
  }
  return designOf(editableGame(game), control, perSecond);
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
