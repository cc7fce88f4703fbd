import { type Game, type Level, MAX_FRAMES, MAX_MAGNITUDE, type Pipe } from '@games/cosmo-physics';
import { withoutNulls } from '@games/internal';
import type { Budget } from '../../input/budget';
import type { FlightLimits } from '../../input/options';
import { type Bounds, gapBounds, skyBounds } from '../corridor';
import { compile, type Course, withMotion } from '../course';
import { groundOf } from '../motion/stops';
import { sidesOf } from '../pipes/passages';
import type { Band } from './draws';
import { HeightGrid, UNBOUNDED } from './height-grid';
import { type EndlessMotion, endlessMotionOf } from './phases';
import { type Stage, stageAt, stagesOf, topsAfter } from './stages';
import { withSpacings } from './timer';
import { strictestOf } from './unsure';
import { checkpointAfter, framesToFirstEnd, hullOf, Timetable } from './timetable';

/** A compiled endless game: all that any search knows of it. */
export interface EndlessGame {
  /** As its maker wrote it. */
  readonly written: Game;
  /** What is searched: the strictest reading of that, with spacings in place of a timer. */
  readonly source: Game;
  /** For what does not depend on the pipes: the start, the motion, the stops and the hitbox. */
  readonly course: Course & { readonly motion: EndlessMotion };
  readonly grid: HeightGrid;
  readonly stages: readonly Stage[];
  readonly timetable: Timetable;
  /** The tops of all stages. */
  readonly tops: Band;
  /** The margin and the pace that flights must keep. */
  readonly margin: number;
  readonly interval: number;
  /** The heights that a search considers. Under an open sky that leaves out some that are far above every gap. */
  readonly heights: Opening;
  /** The way from x to the back of the hitbox. */
  readonly back: number;
}

/** The heights from `low` to `high`, both included. */
export interface Opening {
  readonly low: number;
  readonly high: number;
}

export function compileGame(written: Game, limits: FlightLimits, budget: Budget): EndlessGame {
  const source = strictestOf(withSpacings(written, 'any'));
  const { cosmo, rules } = source;
  const { back } = sidesOf(source);
  const level = levelOf(source, [{ position: cosmo.x + back - source.pipeWidth, topHeight: 0, gap: 0 }]);
  const course = compile(level);
  const stages = stagesOf(source);
  const tops = stages.map((stage): Band => stage.tops).reduce(hullOf);
  const ceiling = rules.ceiling === 'open' ? Math.min(0, tops.least) - source.canvasHeight : (rules.ceilingY ?? 0);
  const top = Math.min(ceiling, cosmo.y);
  const interval = Math.max(1, limits.minBounceInterval ?? 1);
  const motion = endlessMotionOf(level, { top, interval, opening: checkpointAfter(framesToFirstEnd(source)) });
  const velocities = rules.motion?.map(({ velocity }) => velocity) ?? [
    cosmo.velocity,
    cosmo.gravity,
    cosmo.bouncePower,
    rules.maxFallSpeed ?? Infinity,
  ];
  return {
    written,
    source,
    course: withMotion(course, motion),
    grid: new HeightGrid([cosmo.y, course.stops.ceiling, course.stops.floor, ...velocities].filter(Number.isFinite)),
    stages,
    timetable: new Timetable(source, stages, budget),
    tops,
    margin: limits.minMargin ?? 0,
    interval,
    heights: { low: Math.floor(top), high: Math.ceil(groundOf(level)) },
    back,
  };
}

/** The game's own physics, as they are written, with these pipes. */
export function levelOf(game: Game, pipes: readonly Pipe[]): Level {
  return withoutNulls({
    ...game,
    endless: undefined,
    pipes,
    rules: withoutNulls({ ...game.rules, unsure: undefined }),
  });
}

/** The game's first pipes, at the least spacing, and each as near to one top as the game allows. */
export function pipesNear({ source, stages }: EndlessGame, top: number, count: number): Pipe[] {
  const pipes: Pipe[] = [];
  for (let last: Pipe | undefined; pipes.length < count; pipes.push(last)) {
    const stage = stageAt(stages, pipes.length);
    const { least, greatest } = topsAfter(stage, last?.topHeight);
    const position = last ? last.position + stage.spacings.least : source.endless.firstPosition;
    last = { position, topHeight: stage.tops.nearest(Math.min(greatest, Math.max(least, top))), gap: stage.gap };
  }
  return pipes;
}

/** Whether a game's first pipes are surely within the limits of a level. */
export function fitsLevel({ source, stages, back }: EndlessGame, pipes: readonly Pipe[]): boolean {
  const slowest = stages.reduce((least, { speed }) => Math.min(least, speed), Infinity);
  const end = pipes.at(-1)!.position + source.pipeWidth;
  return pipes.length === 1 || end <= Math.min(MAX_MAGNITUDE, source.cosmo.x + back + (MAX_FRAMES - 1) * slowest);
}

/** The heights that pass every pipe with one of these tops. Rounded sums keep their order, so the ends decide. */
export function openingOf(game: EndlessGame, { least, greatest }: Band, gap: number): Opening {
  return onGrid(game, gapBounds(game.course, greatest, least + gap, game.margin));
}

/** The heights that are clear of a fatal floor and ceiling. */
export function skyOf(game: EndlessGame): Opening {
  return onGrid(game, skyBounds(game.course, game.margin));
}

function onGrid({ grid }: EndlessGame, { low, high }: Bounds): Opening {
  return { low: Math.max(-UNBOUNDED, grid.up(low)), high: Math.min(UNBOUNDED, grid.up(high) - grid.unit) };
}
