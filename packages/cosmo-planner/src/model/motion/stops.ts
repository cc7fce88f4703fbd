import type { Level } from '@games/cosmo-physics';

/** Where y is put back, and where a bounce is ignored. What is absent lies infinitely far away. */
export interface Stops {
  /** A frame that moves y above this ends at it. */
  readonly ceiling: number;
  /** A frame that moves y below this ends at `rest`. */
  readonly floor: number;
  /** The floor, unless Cosmo is taller than the sky: then the ceiling has the last word. */
  readonly rest: number;
  /** A frame that starts at or above this cannot launch. */
  readonly noBounceAbove: number;
}

/** The way from y to the top and to the bottom of the hitbox. */
export interface Hitbox {
  readonly top: number;
  readonly bottom: number;
}

export function hitboxOf({ cosmo, rules }: Level): Hitbox {
  const top = rules.hitboxOffset?.y ?? 0;
  return { top, bottom: top + cosmo.height };
}

export function stopsOf(level: Level): Stops {
  const { rules } = level;
  const ceiling = rules.ceiling === 'stop' || rules.ceiling === 'slide' ? (rules.ceilingY ?? 0) : -Infinity;
  const floor = rules.floor === 'stop' ? groundOf(level) : Infinity;
  return { ceiling, floor, rest: Math.max(ceiling, floor), noBounceAbove: rules.noBounceAbove ?? -Infinity };
}

/** The y at which the hitbox stands on the ground. */
export function groundOf(level: Level): number {
  return level.canvasHeight - level.groundHeight - hitboxOf(level).bottom;
}

/** Stand for all the moves that go past the ceiling, and past the floor, in a search over ranges of heights. */
export const [PAST_CEILING, PAST_FLOOR] = [-Infinity, Infinity];

/** Where a frame that moved y to `moved` ends. This and `phaseAfter` are all that a search knows of what a stop does. */
export function settle({ ceiling, floor, rest }: Stops, moved: number): number {
  return moved > floor ? rest : moved < ceiling ? ceiling : moved;
}

interface Stopping {
  readonly motion: Readonly<Record<'atCeiling' | 'atFloor', readonly number[]>>;
  readonly stops: Stops;
}

/** The phase that such a frame ends in, if it was flown in `phase`. */
export function phaseAfter({ motion, stops }: Stopping, moved: number, phase: number): number {
  return moved > stops.floor ? motion.atFloor[phase]! : moved < stops.ceiling ? motion.atCeiling[phase]! : phase;
}

/** The moves that stand for the stops that there are. */
export function movesPast({ ceiling, floor }: Stops): number[] {
  return [...(ceiling > -Infinity ? [PAST_CEILING] : []), ...(floor < Infinity ? [PAST_FLOOR] : [])];
}

/** The ways in which a frame can end within some bounds: moving freely to a height from `low` to `high`, or at a stop. */
export interface Landings {
  readonly low: number;
  readonly high: number;
  readonly hasCeiling: boolean;
  readonly hasFloor: boolean;
}

/** `settle` for sets of heights, forward or back. Both bounds are included. */
export function landingsIn({ ceiling, floor, rest }: Stops, low: number, high: number): Landings {
  return {
    low: Math.max(low, ceiling),
    high: Math.min(high, floor),
    hasCeiling: low <= ceiling && ceiling <= high,
    hasFloor: low <= rest && rest <= high,
  };
}
