import type { Course } from '../../model/course';
import type { Flyer } from '../../model/flight/flyer';
import { type Motion, NONE } from '../../model/motion/motion';

/**
 * What the player's two moves do. For a held button, a tap is a press or a release, and each phase of the motion is split
 * in two: an even one with the button up, and an odd one with it down.
 */
export interface Button {
  /** The course to fly these phases on. */
  readonly course: Course;
  /** The phase that each move leads to. The second half of each list is for heights at which a bounce is ignored. */
  readonly wait: Int32Array;
  readonly tap: Int32Array;
}

export function buttonOf(course: Course, holds: boolean): Button {
  const { fall, bounce } = course.motion;
  const launches = bounce.map((phase, from) => (phase === NONE ? fall[from]! : phase));
  const up = [...fall, ...fall];
  const down = [...launches, ...(course.stops.noBounceAbove > -Infinity ? fall : launches)];
  if (!holds) return { course, wait: Int32Array.from(up), tap: Int32Array.from(down) };
  const pairs = up.map((phase, from) => [split(phase, 0), split(down[from]!, 1)]);
  return {
    course: { ...course, motion: splitMotion(course.motion) },
    wait: Int32Array.from(pairs.flat()),
    tap: Int32Array.from(pairs.flatMap(([released, pressed]) => [pressed!, released!])),
  };
}

/** Where a flyer's next move stands in `wait` and `tap`. */
export function edgeOf({ course, wait }: Button, { y, phase }: Flyer): number {
  return y > course.stops.noBounceAbove ? phase : phase + wait.length / 2;
}

function split(phase: number, isDown: number): number {
  return phase === NONE ? NONE : 2 * phase + isDown;
}

/** Only what a `Flyer` reads when it is told each phase. */
function splitMotion(motion: Motion): Motion {
  const both = (phases: readonly number[]): number[] => phases.flatMap((phase) => [split(phase, 0), split(phase, 1)]);
  return {
    ...motion,
    velocity: Float64Array.from({ length: 2 * motion.velocity.length }, (_, phase) => motion.velocity[phase >> 1]!),
    atCeiling: both(motion.atCeiling),
    atFloor: both(motion.atFloor),
    start: split(motion.start, 0),
  };
}
