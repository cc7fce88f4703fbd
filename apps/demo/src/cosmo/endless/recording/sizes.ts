import type { Choice, Fit, Game, Rules } from '@games/cosmo-physics';
import { mapChoice } from '../choice-text';
import { GAP, PLACES, SCROLL, SIZES, SPACING, TIMER, TOP } from '../constants';
import { viewableGame } from '../games';
import { frameRateOf, inUnit, toFrames, type Unit } from '../units';

/** What a recording does not show, as a game's file holds it. Any part may be missing, and none is checked yet. */
export type Sizes = Readonly<Record<string, unknown>>;

/** A game may do without the screen's width and the hitbox's offset. */
const OPTIONAL = /^(canvasWidth|rules\.)/;

function isRecord(value: unknown): value is Sizes {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(sizes: object, path: string): unknown {
  return path.split('.').reduce<unknown>((part, key) => (isRecord(part) ? (part[key] ?? undefined) : undefined), sizes);
}

export function withValue(sizes: unknown, path: string, value: unknown): Sizes {
  const [key, ...rest] = path.split('.') as [string, ...string[]];
  const part = isRecord(sizes) ? sizes : {};
  return { ...part, [key]: rest.length > 0 ? withValue(part[key], rest.join('.'), value) : value };
}

/** The constants to ask for. */
export function askedOf(sizes: object): { label: string; path: string; isOptional: boolean }[] {
  const pace = valueAt(sizes, TIMER.path) === undefined ? SPACING : TIMER;
  return [SCROLL, ...SIZES, GAP, pace, TOP, ...PLACES.filter(({ path }) => path.includes('hitbox'))]
    .filter(({ path }) => path !== 'cosmo.y')
    .map(({ label, path }) => ({ label: label.replace(/,.*/, ''), path, isOptional: OPTIONAL.test(path) }));
}

/** Whether a file has some of a game's sizes, and nothing of its motion. */
export function isSizes(value: unknown): value is Sizes {
  if (!isRecord(value)) return false;
  const has = (path: string): boolean => valueAt(value, path) !== undefined;
  return (
    askedOf(value).some(({ path }) => has(path)) &&
    !['cosmo.gravity', 'cosmo.bouncePower', 'rules.motion', 'pipes'].some(has)
  );
}

/** Just what the fields ask for, so that no rule comes along unseen. */
export function sizesOf(game: Game, unit: Unit): Sizes {
  const paces = new Map([SCROLL, TIMER].map((pace) => [pace.path, inUnit<Choice>(pace, unit)]));
  return askedOf(game).reduce<Sizes>(
    (sizes, { path }) => withValue(sizes, path, paces.get(path)?.read(game) ?? valueAt(game, path)),
    {},
  );
}

/** The labels of what is still to be filled in. */
export function missingOf(sizes: Sizes): string[] {
  return [{ label: 'Frames a second', path: 'frameTime', isOptional: false }, ...askedOf(sizes)]
    .filter(({ path, isOptional }) => !isOptional && valueAt(sizes, path) === undefined)
    .map(({ label }) => label);
}

const PER_TIME: Partial<Record<string, number>> = { pipeSpeed: 1, maxFallSpeed: 1, every: -1 };

function inFrames(sizes: Sizes, unit: Unit): Sizes {
  if (unit === 'frame') return sizes;
  return JSON.parse(JSON.stringify(sizes), (key, value: Choice) => {
    const perTime = Object.hasOwn(PER_TIME, key) && isChoice(value) && PER_TIME[key];
    return perTime ? mapChoice(value, (one) => toFrames(one, perTime, frameRateOf(sizes))) : value;
  }) as Sizes;
}

export function isChoice(value: unknown): value is Choice {
  const numbers = isRecord(value) ? [value.min, value.max, value.step ?? 0] : [value].flat();
  return numbers.every((one) => typeof one === 'number');
}

/** The rules that the maker has stated, for the fit to start from. */
export function statedRules(sizes: Sizes, unit: Unit): Partial<Rules> {
  const { rules } = inFrames(sizes, unit);
  return { ...(isRecord(rules) && rules), hitboxOffset: undefined };
}

/** A new game from a fit and the sizes, and from nothing else. It throws if they make none. */
export function gameFrom(typed: Sizes, unit: Unit, { cosmo, rules, unsure, restsAt }: Fit): Game {
  const sizes = inFrames(typed, unit);
  const offset = valueAt(sizes, 'rules.hitboxOffset') as Partial<Rules['hitboxOffset']>;
  const game = viewableGame({
    ...sizes,
    cosmo: { ...(sizes.cosmo as object), gravity: 0, bouncePower: 0, ...cosmo },
    rules: { ...rules, unsure, hitboxOffset: offset && { x: offset.x ?? 0, y: offset.y ?? 0 } },
  });
  if (restsAt === undefined) return game;
  const floor = restsAt + undersideOf(game);
  const canvasHeight = Math.max(game.canvasHeight, floor);
  return viewableGame({ ...game, canvasHeight, groundHeight: canvasHeight - floor });
}

export function undersideOf({ cosmo, rules }: Game): number {
  return (rules.hitboxOffset?.y ?? 0) + cosmo.height;
}
