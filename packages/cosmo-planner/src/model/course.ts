import type { Level } from '@games/cosmo-physics';
import type { Budget } from '../input/budget';
import { type Arc, arcOf } from './motion/arc';
import { highestOf, type Motion, motionOf } from './motion/motion';
import { ANY_PACE, atPace, type Pace } from './motion/pace';
import { type Passages, passagesOf } from './pipes/passages';
import { type Hitbox, hitboxOf, type Stops, stopsOf } from './motion/stops';
import { pixelOf } from './pixel';
import { lastBefore, pipeLagOf, type Stretch, type Stretches, stretchesOf } from './pipes/stretches';

/** A compiled level: all that any search knows of it. x does not depend on the bounces, so only heights are left. */
export interface Course {
  /** How many frames a passing flight plays. */
  readonly frames: number;
  readonly startY: number;
  readonly motion: Motion;
  readonly arc: Arc;
  readonly stops: Stops;
  readonly stretches: Stretches;
  readonly hitbox: Hitbox;
  /** The y of the ground, and whether it is fatal. */
  readonly ground: number;
  readonly groundIsFatal: boolean;
  /** The y of a fatal ceiling, or -Infinity. */
  readonly fatalCeiling: number;
  readonly touchingIsFatal: boolean;
  /** How many frames after a height is reached the pipes are tested against it. */
  readonly pipeLag: 0 | 1;
  /** How many frames after a bounce is asked for it turns the flight. */
  readonly turnLag: 0 | 1;
  /** The y of the ceiling, whatever it does. */
  readonly skyTop: number;
  /** No flight starts a frame above this. */
  readonly highest: number;
  /** The length of a pixel, by which tolerances scale. */
  readonly pixel: number;
}

/** What a course may differ in from its level as written. */
export interface CourseOptions {
  readonly pace?: Pace;
  readonly passages?: Passages;
  /** The number that the level's first frame has in the game. */
  readonly firstFrame?: number;
  /** Moving pipes and a slow pace can take long to compile. */
  readonly budget?: Budget;
}

export function compile(level: Level, options: CourseOptions = {}): Course {
  const { pace = ANY_PACE, passages = passagesOf(level), firstFrame = 0, budget } = options;
  const { rules } = level;
  const { frames } = passages;
  const highest = highestOf(level, frames);
  const motion = atPace(motionOf(level, frames, highest), pace, frames, budget);
  const [startY, ground, skyTop] = [level.cosmo.y, level.canvasHeight - level.groundHeight, rules.ceilingY ?? 0];
  return {
    frames,
    startY,
    motion,
    arc: arcOf(motion, ground - Math.min(skyTop, startY)),
    stops: stopsOf(level),
    stretches: stretchesOf(level, passages, firstFrame, budget),
    hitbox: hitboxOf(level),
    ground,
    groundIsFatal: rules.floor !== 'stop',
    fatalCeiling: rules.ceiling === 'fatal' ? skyTop : -Infinity,
    touchingIsFatal: rules.touching === 'fatal',
    pipeLag: pipeLagOf(level),
    turnLag: rules.bounce === 'delayed' && !rules.motion ? 1 : 0,
    skyTop,
    highest,
    pixel: pixelOf(level),
  };
}

export function withMotion<Other extends Motion>(course: Course, motion: Other): Course & { readonly motion: Other } {
  return { ...course, motion, arc: arcOf(motion, course.ground - Math.min(course.skyTop, course.startY)) };
}

/** The stretch that holds `frame`, if there is one. */
export function stretchAt({ stretches }: Course, frame: number): Stretch | undefined {
  const index = lastBefore(stretches, frame + 1);
  return index >= 0 && frame < stretches.at(index)!.end ? stretches.at(index) : undefined;
}
