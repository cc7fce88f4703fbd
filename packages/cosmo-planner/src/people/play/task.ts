import { buildCorridor, type Corridor } from '../../model/corridor';
import type { Course } from '../../model/course';
import { Flyer } from '../../model/flight/flyer';
import { NONE } from '../../model/motion/motion';
import { type Button, buttonOf, edgeOf } from './button';
import { type Mesh, meshOf } from './mesh';
import type { Hand } from '../options';

/** A course as one player faces it. */
export interface Task {
  readonly corridor: Corridor;
  readonly button: Button;
  readonly landing: Float64Array;
  readonly mesh: Mesh;
}

/** @param states How many states the whole course may have, if that makes the mesh finer than it must be. */
export function taskOf(course: Course, { deviation, landing, holds }: Hand, states: number): Task {
  const corridor = buildCorridor(course, 0);
  const button = buttonOf(course, holds);
  return { corridor, button, landing, mesh: meshOf(corridor, button, deviation, states / course.frames) };
}

/** Plays a frame, in which a tap lands or none does, and says whether it was survived. */
export function play({ button, corridor }: Task, flyer: Flyer, taps: boolean): boolean {
  const phase = (taps ? button.tap : button.wait)[edgeOf(button, flyer)]!;
  if (phase !== NONE) return flyer.advanceIn(corridor, phase);
  flyer.frame++;
  return false;
}

/** Cosmo when the player first has a choice, which a delayed bounce puts off by a frame. Undefined if that is fatal. */
export function firstChoice(task: Task): Flyer | undefined {
  const flyer = new Flyer(task.button.course);
  return task.corridor.course.motion.lag === 0 || play(task, flyer, false) ? flyer : undefined;
}
