import type { Level, LevelInput } from '@games/cosmo-physics';
import type { Course } from '../search/course';
import { type Flight, heightsAlong } from '../search/flight';
import { SCROLL_DRIFT, type Scrolling } from './scrolling';

/** A flight laid out frame by frame, which answers for as long as the game does what was predicted. */
export class FlightPlan {
  /** x, y, velocity and the answer (0 or 1) before each frame. */
  private readonly rows: Float64Array;
  /** Position, top and gap of each pipe. */
  private readonly pipes: Float64Array;

  /** @param frames How many frames the plan is good for. */
  constructor(
    private readonly level: Level,
    course: Course,
    flight: Flight,
    private readonly frames: number,
    private readonly scrolling: Scrolling,
  ) {
    this.pipes = Float64Array.from(level.pipes.flatMap(({ position, topHeight, gap }) => [position, topHeight, gap]));
    const velocities = [course.startVelocity];
    const heights = heightsAlong(course, flight, frames, velocities);
    const rows = (this.rows = new Float64Array(4 * frames));
    for (let frame = 0, x = level.cosmo.x; frame < frames; frame++, x += level.pipeSpeed) {
      rows[4 * frame] = x;
      rows[4 * frame + 1] = frame === 0 ? course.startY : heights[frame - 1]!;
      rows[4 * frame + 2] = velocities[frame]!;
    }
    for (const launch of flight.frames) {
      const asked = launch - course.firstLaunch;
      if (asked < frames) rows[4 * asked + 3] = 1;
      if (asked < launch && launch < frames) rows[4 * launch + 2] = course.bouncePower;
    }
  }

  /** Whether to bounce now, or undefined if the map or the state is not the planned one. */
  answer(params: LevelInput, scrolling: Scrolling): boolean | undefined {
    if (scrolling !== this.scrolling || !hasSamePhysics(params, this.level)) return undefined;
    const scrolled = this.scrolledDistance(params);
    const { x, y, velocity } = params.cosmo;
    const frame = Math.round((x + scrolled - this.rows[0]!) / params.pipeSpeed);
    if (!(frame >= 0 && frame < this.frames)) return undefined;
    const { rows } = this;
    const isOnCourse =
      scrolled === 0 ? x === rows[4 * frame] : Math.abs(x + scrolled - rows[4 * frame]!) < SCROLL_DRIFT / 2;
    if (!isOnCourse || y !== rows[4 * frame + 1] || velocity !== rows[4 * frame + 2]) return undefined;
    return rows[4 * frame + 3] === 1;
  }

  /** How far all the planned pipes have moved left; NaN if these are other pipes. */
  private scrolledDistance({ pipes }: LevelInput): number {
    const planned = this.pipes;
    if (3 * pipes.length !== planned.length) return NaN;
    const scrolls = this.scrolling !== 'none';
    const scrolled = scrolls && pipes.length > 0 ? planned[0]! - pipes[0]!.position : 0;
    const drift = scrolls ? SCROLL_DRIFT / 2 : 0;
    for (let index = 0; index < pipes.length; index++) {
      const { position, topHeight, gap } = pipes[index]!;
      const isInPlace = Math.abs(position + scrolled - planned[3 * index]!) <= drift;
      if (!isInPlace || topHeight !== planned[3 * index + 1] || gap !== planned[3 * index + 2]) return NaN;
    }
    return scrolled;
  }
}

function hasSamePhysics(params: LevelInput, level: Level): boolean {
  const { cosmo, rules } = params;
  return (
    cosmo.gravity === level.cosmo.gravity &&
    cosmo.bouncePower === level.cosmo.bouncePower &&
    cosmo.width === level.cosmo.width &&
    cosmo.height === level.cosmo.height &&
    params.pipeSpeed === level.pipeSpeed &&
    params.pipeWidth === level.pipeWidth &&
    params.canvasHeight === level.canvasHeight &&
    params.groundHeight === level.groundHeight &&
    (rules?.bounce ?? 'delayed') === level.rules.bounce &&
    (rules?.ceiling ?? 'stop') === level.rules.ceiling &&
    (rules?.touching ?? 'safe') === level.rules.touching &&
    (rules?.maxFallSpeed ?? undefined) === level.rules.maxFallSpeed
  );
}
