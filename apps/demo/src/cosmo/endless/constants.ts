import { type Cosmo, type Endless, type Game, type LevelWarning, perFrame, type Rules } from '@games/cosmo-physics';
import { DEFAULT_FRAME_MS } from '../flight/frame-clock';

export type Unit = 'frame' | 'second';

/** A number of a game, as its field shows it. */
export interface Constant {
  readonly label: string;
  /** The power of time in its unit: 1 for a speed, 2 for an acceleration. */
  readonly perTime?: 1 | 2;
  readonly read: (game: Game) => number;
  /** The result is not checked yet, though a change of unit may throw. */
  readonly write: (game: Game, value: number) => Game;
}

export function withRules(game: Game, rules: Partial<Rules>): Game {
  return { ...game, rules: { ...game.rules, ...rules } };
}

export function withEndless(game: Game, endless: Partial<Endless>): Game {
  return { ...game, endless: { ...game.endless, ...endless } };
}

/** Sets a number for the whole game, in place of what any stage says. */
export function inAllStages(game: Game, part: { gap: number } | { maxJump: number }): Game {
  const stages = game.endless.stages?.map((stage) => (Object.keys(part)[0]! in stage ? { ...stage, ...part } : stage));
  return withEndless(game, { ...part, stages });
}

function withCosmo(game: Game, cosmo: Partial<Cosmo>): Game {
  return { ...game, cosmo: { ...game.cosmo, ...cosmo } };
}

function ofCosmo(label: string, key: Exclude<keyof Cosmo, 'phase'>): Constant {
  return { label, read: ({ cosmo }) => cosmo[key], write: (game, value) => withCosmo(game, { [key]: value }) };
}

function ofGame(label: string, key: 'pipeSpeed' | 'pipeWidth' | 'canvasHeight' | 'groundHeight'): Constant {
  return { label, read: (game) => game[key], write: (game, value) => ({ ...game, [key]: value }) };
}

function ofRules(label: string, key: 'ceilingY' | 'noBounceAbove'): Constant {
  return { label, read: ({ rules }) => rules[key] ?? 0, write: (game, value) => withRules(game, { [key]: value }) };
}

function ofHitbox(label: string, key: 'x' | 'y'): Constant {
  return {
    label,
    read: ({ rules }) => rules.hitboxOffset?.[key] ?? 0,
    write: (game, value) => withRules(game, { hitboxOffset: { x: 0, y: 0, ...game.rules.hitboxOffset, [key]: value } }),
  };
}

const SCROLL: Constant = { ...ofGame('Scroll speed', 'pipeSpeed'), perTime: 1 };

const FALL: readonly Constant[] = [
  { ...ofCosmo('Gravity', 'gravity'), perTime: 2 },
  {
    label: 'Bounce speed',
    perTime: 1,
    read: ({ cosmo }) => -cosmo.bouncePower,
    // Games write it with either sign, and it is always upward.
    write: (game, speed) => withCosmo(game, { bouncePower: -Math.abs(speed) }),
  },
  {
    label: 'Fall cap, or 0',
    perTime: 1,
    read: ({ rules }) => rules.maxFallSpeed ?? 0,
    write: (game, speed) => withRules(game, { maxFallSpeed: speed || undefined }),
  },
  { ...ofCosmo('Start velocity', 'velocity'), perTime: 1 },
];

/** The constants with time in their unit. A table of motion replaces those of the fall. */
export function ratesOf({ rules }: Game): readonly Constant[] {
  return rules.motion ? [SCROLL] : [SCROLL, ...FALL];
}

export const SIZES: readonly Constant[] = [
  ofCosmo('Hitbox width', 'width'),
  ofCosmo('Hitbox height', 'height'),
  ofGame('Pipe width', 'pipeWidth'),
  ofGame('Screen height', 'canvasHeight'),
  ofGame('Ground height', 'groundHeight'),
  ofCosmo('Start x', 'x'),
  ofCosmo('Start y', 'y'),
  {
    label: 'First pipe’s x',
    read: ({ endless }) => endless.firstPosition,
    write: (game, firstPosition) => withEndless(game, { firstPosition }),
  },
];

export const PLACES: readonly Constant[] = [
  ofRules('Ceiling’s y', 'ceilingY'),
  ofHitbox('Hitbox offset x', 'x'),
  ofHitbox('Hitbox offset y', 'y'),
];

export const NO_BOUNCE = ofRules('No bounce above y', 'noBounceAbove');

const RATE_BY_PATH: Partial<Record<string, string>> = {
  'cosmo.gravity': 'Gravity',
  'cosmo.bouncePower': 'Bounce speed',
  pipeSpeed: 'Scroll speed',
};

/** A warning that a rate is in the wrong unit, in the page's own terms. Any other stays as it is. */
export function inPageTerms({ path, message }: LevelWarning, unit: Unit): string {
  const label = RATE_BY_PATH[path];
  if (!label || !message.includes('per second')) return message;
  return unit === 'frame'
    ? `“${label}” looks like pixels a second. Under Constants, choose “Pixels a second” and type it again.`
    : `“${label}” is far too large. “Pixels a second” is chosen now, so type it again under Constants.`;
}

/** Drops the rounding of a change of unit, so that a number reads as it was typed. */
function tidy(value: number): number {
  return Number(value.toPrecision(14));
}

export function frameRateOf({ frameTime = DEFAULT_FRAME_MS }: Game): number {
  return tidy(1000 / frameTime);
}

const RATE_KEYS = ['velocity', 'gravity', 'bouncePower', 'pipeSpeed', 'maxFallSpeed'];

/** The game as an engine holds it: `perFrame` at the inverse of a rate undoes it. */
function perSecond(game: Game): Game {
  const text = JSON.stringify(perFrame(game, { fps: 1 / frameRateOf(game) }));
  return JSON.parse(text, (key, value: number) => (RATE_KEYS.includes(key) ? tidy(value) : value)) as Game;
}

/** A constant as it is read and typed in a unit of time. */
export function inUnit(constant: Constant, unit: Unit): Constant {
  const { perTime, read, write } = constant;
  if (!perTime || unit === 'frame') return constant;
  return {
    ...constant,
    // Not from `perSecond`, which refuses a game whose numbers grow too large.
    read: (game) => tidy(read(game) * frameRateOf(game) ** perTime),
    // Only this constant is taken over, so that no other is touched by rounding.
    write: (game, value) => write(game, read(perFrame(write(perSecond(game), value), { fps: frameRateOf(game) }))),
  };
}

/** The numbers on show stay as they are, so in pixels a second a new rate changes what each frame does. */
export function withFrameRate(game: Game, fps: number, unit: Unit): Game {
  if (fps === frameRateOf(game)) return game;
  return unit === 'frame' ? { ...game, frameTime: 1000 / fps } : perFrame(perSecond(game), { fps });
}
