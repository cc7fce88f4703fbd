import type { Choice, Cosmo, Endless, Game, Rules, Stage } from '@games/cosmo-physics';

/** A number of a game, as its field shows it. */
export interface Constant<Value extends Choice = number> {
  readonly label: string;
  /** Where a file has it. */
  readonly path: string;
  /** How often its unit is divided by time: 1 for a speed, 2 for an acceleration and -1 for a timer. */
  readonly perTime?: 1 | 2 | -1;
  read(game: Game): Value;
  /** The result is not checked yet. */
  write(game: Game, value: Value): Game;
}

export function withRules(game: Game, rules: Partial<Rules>): Game {
  return { ...game, rules: { ...game.rules, ...rules } };
}

export function withEndless(game: Game, endless: Partial<Endless>): Game {
  return { ...game, endless: { ...game.endless, ...endless } };
}

export function withStage(game: Game, index: number, part: Partial<Stage>): Game {
  const stages = game.endless.stages!;
  return withEndless(game, { stages: stages.with(index, { ...stages[index]!, ...part }) });
}

/** Changes what the game draws at its start, and what each stage does. */
export function inAllStages(game: Game, change: (draws: Omit<Stage, 'after'>) => Omit<Stage, 'after'>): Game {
  const stages = game.endless.stages?.map((stage) => ({ ...stage, ...change(stage) }));
  return withEndless(game, { ...change(game.endless), stages });
}

function withCosmo(game: Game, cosmo: Partial<Cosmo>): Game {
  return { ...game, cosmo: { ...game.cosmo, ...cosmo } };
}

function ofCosmo(label: string, key: Exclude<keyof Cosmo, 'phase'>): Constant {
  return {
    label,
    path: `cosmo.${key}`,
    read: ({ cosmo }) => cosmo[key],
    write: (game, value) => withCosmo(game, { [key]: value }),
  };
}

function ofGame(label: string, key: 'pipeSpeed' | 'pipeWidth' | 'canvasHeight' | 'groundHeight'): Constant {
  return { label, path: key, read: (game) => game[key], write: (game, value) => ({ ...game, [key]: value }) };
}

function ofRules(label: string, key: 'ceilingY' | 'noBounceAbove'): Constant {
  return {
    label,
    path: `rules.${key}`,
    read: ({ rules }) => rules[key] ?? 0,
    write: (game, value) => withRules(game, { [key]: value }),
  };
}

function ofHitbox(label: string, key: 'x' | 'y'): Constant {
  return {
    label,
    path: `rules.hitboxOffset.${key}`,
    read: ({ rules }) => rules.hitboxOffset?.[key] ?? 0,
    write: (game, value) => withRules(game, { hitboxOffset: { x: 0, y: 0, ...game.rules.hitboxOffset, [key]: value } }),
  };
}

export const SCROLL: Constant = { ...ofGame('Scroll speed', 'pipeSpeed'), perTime: 1 };

export const FALL: readonly Constant[] = [
  { ...ofCosmo('Gravity', 'gravity'), perTime: 2 },
  {
    label: 'Bounce speed',
    path: 'cosmo.bouncePower',
    perTime: 1,
    read: ({ cosmo }) => -cosmo.bouncePower,
    // Games write it with either sign, and it is always upward.
    write: (game, speed) => withCosmo(game, { bouncePower: -Math.abs(speed) }),
  },
  {
    label: 'Fall cap, or 0',
    path: 'rules.maxFallSpeed',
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
  {
    label: 'Screen width, or 0',
    path: 'canvasWidth',
    read: ({ canvasWidth = 0 }) => canvasWidth,
    write: (game, width) => ({ ...game, canvasWidth: width || undefined }),
  },
  ofGame('Ground height', 'groundHeight'),
  ofCosmo('Start x', 'x'),
  ofCosmo('Start y', 'y'),
  {
    label: 'First pipe’s x',
    path: 'endless.firstPosition',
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

function ofEndless(label: string, key: 'gap' | 'spacing' | 'every' | 'topHeight'): Constant<Choice> {
  return {
    label,
    path: `endless.${key}`,
    read: ({ endless }) => endless[key]!,
    write: (game, choice) => withEndless(game, { [key]: choice }),
  };
}

export const GAP = ofEndless('Gap', 'gap');
export const TOP = ofEndless('Top of the gap', 'topHeight');
export const SPACING = ofEndless('Spacing', 'spacing');
export const TIMER: Constant<Choice> = { ...ofEndless('Timer', 'every'), perTime: -1 };

export function speedAt(index: number): Constant {
  return {
    label: `Speed ${index + 1}`,
    path: `rules.speeds[${index}].pipeSpeed`,
    perTime: 1,
    read: ({ rules }) => rules.speeds![index]!.pipeSpeed,
    write: (game, pipeSpeed) =>
      withRules(game, { speeds: game.rules.speeds!.with(index, { ...game.rules.speeds![index]!, pipeSpeed }) }),
  };
}

export function timerAt(index: number): Constant<Choice> {
  return {
    label: `Stage ${index + 1} timer`,
    path: `endless.stages[${index}].every`,
    perTime: -1,
    read: ({ endless }) => endless.stages![index]!.every!,
    write: (game, every) => withStage(game, index, { every }),
  };
}

/** The speeds and timers by which a game's pipes come. */
export function pacesOf({ endless, rules }: Game): Constant<Choice>[] {
  return [
    SCROLL,
    ...(endless.every === undefined ? [] : [TIMER]),
    ...(rules.speeds ?? []).map((_, index) => speedAt(index)),
    ...(endless.stages ?? []).flatMap(({ every }, index) => (every === undefined ? [] : timerAt(index))),
  ];
}
