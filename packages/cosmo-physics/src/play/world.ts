import { firstThat, isSame } from '@games/internal';
import { parseLevel } from '../input/level';
import { restingPhase } from './motion';
import { PipeIndex } from './pipe-index';
import { type SpeedChange, speedChangesOf } from './speeds';
import type { Level, LevelInput, MotionRow, Rules } from '../types';

/** A level made ready to play: every default filled in, and in one shape whatever rules it uses. */
export interface World extends Required<Omit<Rules, 'hitboxOffset' | 'pipes' | 'motion' | 'speeds' | 'unsure'>> {
  readonly level: Level;
  readonly pipes: PipeIndex;
  readonly motion: readonly MotionRow[] | undefined;
  readonly restingPhase: number;
  readonly gravity: number;
  readonly bouncePower: number;
  readonly pipeSpeed: number;
  readonly speedChanges: readonly SpeedChange[];
  readonly floorY: number;
  /** The way from Cosmo's x or y to each side of its hitbox. */
  readonly toLeft: number;
  readonly toRight: number;
  readonly toTop: number;
  readonly toBottom: number;
}

function build(level: Level): World {
  const { cosmo, rules } = level;
  const { x: toLeft, y: toTop } = rules.hitboxOffset ?? { x: 0, y: 0 };
  return {
    level,
    pipes: new PipeIndex(level),
    bounce: rules.bounce,
    ceiling: rules.ceiling,
    touching: rules.touching,
    maxFallSpeed: rules.maxFallSpeed ?? Infinity,
    ceilingY: rules.ceilingY ?? 0,
    noBounceAbove: rules.noBounceAbove ?? -Infinity,
    floor: rules.floor ?? 'fatal',
    pipeTest: rules.pipeTest ?? 'last',
    motion: rules.motion,
    restingPhase: rules.motion ? restingPhase(rules.motion) : -1,
    gravity: cosmo.gravity,
    bouncePower: cosmo.bouncePower,
    pipeSpeed: level.pipeSpeed,
    speedChanges: speedChangesOf(level),
    floorY: level.canvasHeight - level.groundHeight,
    toLeft,
    toRight: toLeft + cosmo.width,
    toTop,
    toBottom: toTop + cosmo.height,
  };
}

/** Where x is after a frame that starts there. */
export function movedX({ pipeSpeed, speedChanges, toLeft }: World, x: number): number {
  const held = firstThat((index) => speedChanges[index]!.beyond >= x + toLeft, 0, speedChanges.length);
  return x + (held > 0 ? speedChanges[held - 1]!.pipeSpeed : pipeSpeed);
}

const worlds = new WeakMap<LevelInput, { readonly world: World; readonly isFixed: boolean }>();

/**
 * The world of a level. One that could have changed, such as a copy from `postMessage`, is compared with what it was,
 * which is far cheaper than parsing it again.
 */
export function worldOf(input: LevelInput): World {
  const known = worlds.get(input);
  if (known && (known.isFixed || isSame(input, known.world.level))) return known.world;
  const level = parseLevel(input);
  const world = build(level);
  // A level from another copy of this package, as when one is imported and one required, is frozen all through.
  if (typeof input === 'object') worlds.set(input, { world, isFixed: level === input || isFrozenThrough(input, 4) });
  return world;
}

function isFrozenThrough(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.isFrozen(value) && Object.values(value).every((part) => isFrozenThrough(part, depth - 1));
}
