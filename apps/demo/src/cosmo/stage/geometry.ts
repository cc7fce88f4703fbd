import type { Level, Pipe, State } from '@games/cosmo-physics';

// Where things are, for drawing. Whether they collide is for the physics alone to say.

/** The least ground on the screen, which carries the pipes' numbers. */
const LEAST_GROUND = 20;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The hitbox's top left corner when Cosmo is at this x and y. */
export function cornerOf({ rules: { hitboxOffset } }: Level, { x, y }: Point): Point {
  return { x: x + (hitboxOffset?.x ?? 0), y: y + (hitboxOffset?.y ?? 0) };
}

export function centreOf(level: Level, place: Point): Point {
  const { x, y } = cornerOf(level, place);
  return { x: x + level.cosmo.width / 2, y: y + level.cosmo.height / 2 };
}

/** Where to draw Cosmo. A game that tests its pipes in mid-frame crashes at a place that no state has. */
export function shownPlace({ rules: { pipeTest } }: Level, state: State, before: State = state): Point {
  if (typeof state.crash?.pipeIndex !== 'number') return state;
  return {
    x: pipeTest === 'before-pipes-move' ? before.x : state.x,
    y: pipeTest === 'before-cosmo-moves' ? before.y : state.y,
  };
}

export function widthOf({ pipeWidth }: Level, pipe: Pipe): number {
  return pipe.width ?? pipeWidth;
}

export function gapTopOf({ topHeight, offsets }: Pipe, frame: number): number {
  return topHeight + (offsets?.[frame % offsets.length] ?? 0);
}

/** The right side of the last pipe. */
export function endOf(level: Level): number {
  return Math.max(...level.pipes.map((pipe) => pipe.position + widthOf(level, pipe)));
}

export function floorOf({ canvasHeight, groundHeight }: Omit<Level, 'pipes'>): number {
  return canvasHeight - groundHeight;
}

/** Where the top of the hitbox is when Cosmo meets the ceiling. */
export function ceilingOf(level: Level): number {
  return cornerOf(level, { x: 0, y: level.rules.ceilingY ?? 0 }).y;
}

/** The highest y that is drawn: some sky over an open canvas, and the edge of a ceiling that kills. */
export function skyOf(level: Level): number {
  const { canvasHeight, rules } = level;
  if (rules.ceiling === 'open') return -canvasHeight / 5;
  const edge = rules.ceiling === 'fatal' ? canvasHeight / 50 : 0;
  // A ceiling far above the canvas would leave no room for the level.
  return Math.max(-canvasHeight / 2, Math.min(0, ceilingOf(level) - edge));
}

/** How a level fills a picture of this size: the y at its edges, the width that it shows, and screen pixels to one of the level. */
export function fitOf(
  level: Level,
  { width, height }: { width: number; height: number },
): Record<'top' | 'bottom' | 'span' | 'scale', number> {
  const top = skyOf(level);
  const scale = Math.min(
    height / (level.canvasHeight - top),
    (height - LEAST_GROUND) / Math.max(1, floorOf(level) - top),
  );
  return { top, bottom: top + height / scale, span: width / scale, scale };
}

/** The left side nearest to `wanted` for a view `span` wide that keeps to a level, whose pipes stop at `end`. */
export function leftOfView(level: Level, end: number, span: number, wanted: number): number {
  return Math.max(cornerOf(level, level.cosmo).x - span / 20, Math.min(wanted, end - span * 0.8));
}
