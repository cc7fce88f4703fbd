import { type Course, withMotion } from '../../model/course';
import type { Flyer } from '../../model/flight/flyer';
import { whenHeld } from '../../model/motion/held';
import { NONE } from '../../model/motion/motion';

/** What the player's two moves do. For a held button, a tap is a press or a release. */
export interface Button {
  /** The course to fly these phases on. */
  readonly course: Course;
  /** The phase that each move leads to. The second half of each list is for heights at which a bounce is ignored. */
  readonly wait: Int32Array;
  readonly tap: Int32Array;
}

export function buttonOf(course: Course, holds: boolean): Button {
  const motion = holds ? whenHeld(course.motion) : course.motion;
  const ignored = motion.unheeded ?? { fall: motion.fall, bounce: motion.fall };
  const high = course.stops.noBounceAbove > -Infinity ? ignored : motion;
  const wait = Int32Array.from([...motion.fall, ...high.fall]);
  const tap = Int32Array.from([...motion.bounce, ...high.bounce], (phase, edge) =>
    phase === NONE ? wait[edge]! : phase,
  );
  return { course: withMotion(course, motion), wait, tap };
}

/** Where a flyer's next move stands in `wait` and `tap`. */
export function edgeOf({ course, wait }: Button, { y, phase }: Flyer): number {
  return y > course.stops.noBounceAbove ? phase : phase + wait.length / 2;
}
