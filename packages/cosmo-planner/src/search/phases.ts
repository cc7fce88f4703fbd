import type { Corridor } from './corridor';
import { Flyer } from './flight';

/** What a flight can be doing some frames after a launch. Phase `k` has played `k` frames since. */
export interface Phases {
  /** How far each phase moves in its frame. */
  readonly velocities: readonly number[];
  /** The least y that each phase can start from. */
  readonly highest: readonly number[];
  /** Whether the last phase is followed by itself, at the top falling speed. If not, nothing outlives it. */
  readonly lastRepeats: boolean;
  /** The most frames that a fall from the ceiling lasts. After a stop, its velocities are not those of any phase. */
  readonly longestFallFromCeiling: number;
}

/** The phases that flights which stay below the height `top` can be in. */
export function phasesAfterLaunch({ course, horizon }: Corridor, top: number): Phases {
  const { gravity, maxFallSpeed, floor, pace } = course;
  const velocities: number[] = [];
  const highest: number[] = [];
  let [y, velocity] = [top, course.bouncePower];
  let lastRepeats: boolean;
  do {
    velocity = Math.min(velocity + gravity, maxFallSpeed);
    velocities.push(velocity);
    highest.push(y);
    y = Math.max(top, y + velocity);
    lastRepeats = velocity === maxFallSpeed && velocities.length >= pace;
  } while (!lastRepeats && (y <= floor || velocity < 0) && velocities.length < horizon);

  const flyer = new Flyer(course, 0, 0, course.leavingVelocity);
  while (course.clamps && flyer.y <= floor && flyer.frame < horizon) flyer.advance();
  return { velocities, highest, lastRepeats, longestFallFromCeiling: flyer.frame };
}
