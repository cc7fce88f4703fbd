import type { Corridor } from '../corridor';
import type { Course } from '../course';
import { NONE } from '../motion/motion';
import { phaseAfter, settle } from '../motion/stops';

/** Cosmo between two frames, moved in place. */
export class Flyer {
  constructor(
    private readonly course: Course,
    public frame = 0,
    public y = course.startY,
    public phase = course.motion.start,
  ) {}

  /** The phase that a launch in the coming frame leads to, or NONE if there can be no launch. */
  get launch(): number {
    return this.y > this.course.stops.noBounceAbove ? this.course.motion.bounce[this.phase]! : NONE;
  }

  /** Whether waiting in the coming frame would take y to `level` or below. */
  wouldSinkTo(level: number): boolean {
    const { velocity, fall } = this.course.motion;
    return this.y + velocity[fall[this.phase]!]! >= level;
  }

  /** Plays a frame in `phase`, and returns the height before any stop acts, which is what a corridor bounds. */
  advance(phase = this.course.motion.fall[this.phase]!): number {
    const { course } = this;
    const moved = this.y + course.motion.velocity[phase]!;
    this.frame++;
    this.y = settle(course.stops, moved);
    this.phase = phaseAfter(course, moved, phase);
    return moved;
  }

  /** Plays a frame, and says whether it was survived. */
  advanceIn({ low, high }: Corridor, phase?: number): boolean {
    const { frame } = this;
    const moved = this.advance(phase);
    return moved >= low[frame]! && moved < high[frame]!;
  }
}
