import type { Game, Level, Pipe } from '@games/cosmo-physics';
import { type Bounds, gapBounds, skyBounds } from '../corridor';
import { compile, type Course } from '../course';
import { Draws } from './draws';
import { Grid } from './grid';
import { type Moves, movesOf, velocitiesOf } from '../motion/moves';
import { sidesOf } from '../pipes/passages';
import { groundOf } from '../motion/stops';
import { type Timetable, timetableOf } from './timetable';

/** A compiled endless game: all that any search knows of it. */
export interface EndlessGame {
  readonly source: Game;
  /** For what does not depend on the pipes: the start, the stops and the hitbox. */
  readonly course: Course;
  readonly moves: Moves;
  readonly grid: Grid;
  readonly timetable: Timetable | undefined;
  readonly tops: Draws;
  readonly spacings: Draws;
  /** The narrowest gap. A wider one with the same top holds it, so no other need be tried. */
  readonly gap: number;
  /** The heights that are clear of a fatal floor and ceiling. */
  readonly sky: Bounds;
  /** The heights that a search considers. Under an open sky that leaves out some that are far above every gap. */
  readonly highest: number;
  readonly lowest: number;
  /** The way from x to the back of the hitbox. */
  readonly back: number;
}

/** @param velocities The phases of a proof, in place of those that a search would follow. */
export function compileGame(source: Game, velocities?: readonly number[]): EndlessGame {
  const { cosmo, rules, endless } = source;
  const level = levelOf(source, [{ position: cosmo.x, topHeight: 0, gap: 0 }]);
  const course = compile(level, { passages: { enters: [0], exits: [0], frames: 1 } });
  const tops = new Draws(endless.topHeight);
  const ceiling = rules.ceiling === 'open' ? Math.min(0, tops.least) - source.canvasHeight : (rules.ceilingY ?? 0);
  const [highest, lowest] = [Math.min(ceiling, cosmo.y), groundOf(level)];
  const moves = movesOf(source, (rules.motion ? undefined : velocities) ?? velocitiesOf(source, lowest - highest + 1));
  const stops = [course.stops.ceiling, course.stops.floor].filter(Number.isFinite);
  return {
    source,
    course,
    moves,
    grid: new Grid([cosmo.y, ...stops, ...moves.list.map((move) => move.velocity)]),
    timetable: timetableOf(source),
    tops,
    spacings: new Draws(endless.spacing),
    gap: new Draws(endless.gap).least,
    sky: skyBounds(course, 0),
    highest,
    lowest,
    back: sidesOf(source).back,
  };
}

/** The game's own physics with these pipes. */
export function levelOf(game: Game, pipes: readonly Pipe[]): Level {
  const level: Level & { endless?: unknown } = { ...game, pipes };
  delete level.endless;
  return level;
}

/** The heights that pass every pipe whose top is from `least` to `greatest`. Rounded sums keep their order, so the ends decide. */
export function openingOf({ course, gap }: EndlessGame, least: number, greatest: number): Bounds {
  return gapBounds(course, greatest, least + gap, 0);
}
