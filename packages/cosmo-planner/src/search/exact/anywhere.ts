import type { Course } from '../../model/course';
import { launchPhasesOf, NONE } from '../../model/motion/motion';
import { movesPast, PAST_FLOOR, phaseAfter, settle } from '../../model/motion/stops';

/** The heights, both ends included, at which a flight may start a frame in each phase. `least` is Infinity if it cannot. */
export interface Anywhere {
  readonly least: Float64Array;
  readonly most: Float64Array;
}

/** A range that has grown this often is part of a fall that runs in circles. */
const MOST_GROWTHS = 3;

/** No flight starts a frame below this. */
export function lowestOf(course: Course): number {
  const { startY, ground, hitbox, stops } = course;
  // A start below the ground may climb out in its first frame. The extra pixel is for rounding.
  return Math.max(startY, ground - hitbox.bottom - course.arc.climb + 1, stops.ceiling);
}

/** Every state that a launch from any height, or a stop, can fall to if no pipe is in the way. */
export function anywhereIn(course: Course): Anywhere {
  const { motion, stops, highest } = course;
  const lowest = lowestOf(course);
  const least = new Float64Array(motion.fall.length).fill(Infinity);
  const most = new Float64Array(motion.fall.length).fill(-Infinity);
  const growths = new Uint8Array(motion.fall.length);
  const grown: number[] = [];

  const add = (phase: number, from: number, to: number): void => {
    if (from > to || (from >= least[phase]! && to <= most[phase]!)) return;
    const isCircling = ++growths[phase]! > MOST_GROWTHS;
    least[phase] = isCircling ? highest : Math.min(least[phase]!, from);
    most[phase] = isCircling ? lowest : Math.max(most[phase]!, to);
    grown.push(phase);
  };
  const fly = (phase: number, from: number, to: number): void => {
    const velocity = motion.velocity[phase]!;
    add(phase, Math.max(from + velocity, highest, stops.ceiling), Math.min(to + velocity, lowest, stops.floor));
  };

  for (const moved of movesPast(stops)) {
    const y = settle(stops, moved);
    motion.velocity.forEach((velocity, phase) => {
      if (moved === PAST_FLOOR || velocity < 0 || highest < stops.ceiling) add(phaseAfter(course, moved, phase), y, y);
    });
  }
  for (const phase of launchPhasesOf(motion)) fly(phase, highest, lowest);
  for (let phase; (phase = grown.pop()) !== undefined;) {
    if (motion.fall[phase] !== NONE) fly(motion.fall[phase]!, least[phase]!, most[phase]!);
  }
  return { least, most };
}
