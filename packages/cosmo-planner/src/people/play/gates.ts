import type { Level } from '@games/cosmo-physics';
import type { Budget } from '../../input/budget';
import { compile, type Course } from '../../model/course';
import { passagesOf } from '../../model/pipes/passages';

/** A course, and for each of its pipes the number of frames to survive to be past it. */
export function compileWithGates(level: Level, budget: Budget): { course: Course; gates: number[] } {
  const passages = passagesOf(level);
  const course = compile(level, { passages, budget });
  const { exits } = passages;
  const last = exits.reduce((most, exit) => Math.max(most, exit));
  // To be past the last pipe is to pass the level, which may take a frame more.
  return { course, gates: exits.map((exit) => (exit === last ? course.frames : Math.max(0, exit - course.pipeLag))) };
}
