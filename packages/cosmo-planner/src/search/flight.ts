import type { Corridor } from './corridor';
import type { Course } from './course';

/** A frame that starts with the velocity of a bounce, and the height that it starts from. */
export interface Launch {
  readonly frame: number;
  readonly y: number;
}

/** A flight as the frames and heights of its launches, in order. */
export interface Flight {
  readonly frames: number[];
  readonly heights: number[];
  /** How many frames it survives in the corridor that it was made for. */
  survived: number;
}

export function emptyFlight(): Flight {
  return { frames: [], heights: [], survived: 0 };
}

export function addLaunch(flight: Flight, frame: number, y: number): void {
  flight.frames.push(frame);
  flight.heights.push(y);
}

/** How many launches of `flight` come before `frame`. */
export function launchesBefore(flight: Flight, frame: number): number {
  return flight.frames.findLastIndex((launch) => launch < frame) + 1;
}

/** A copy of `flight` without its launches from `frame` on. */
export function flightBefore(flight: Flight, frame: number): Flight {
  const count = launchesBefore(flight, frame);
  return {
    frames: flight.frames.slice(0, count),
    heights: flight.heights.slice(0, count),
    survived: Math.min(flight.survived, frame),
  };
}

/** Cosmo between two frames, moved in place. The one copy of the physics that is not in a hot loop. */
export class Flyer {
  constructor(
    private readonly course: Course,
    public frame = 0,
    public y = course.startY,
    public velocity = course.startVelocity,
  ) {}

  launch(): void {
    this.velocity = this.course.bouncePower;
  }

  /** Plays a frame, and returns the height before the ceiling acts, which is what a corridor bounds. */
  advance(): number {
    const { gravity, maxFallSpeed, clamps, stops } = this.course;
    this.frame++;
    this.velocity = Math.min(this.velocity + gravity, maxFallSpeed);
    const moved = (this.y += this.velocity);
    if (moved < 0 && clamps) {
      this.y = 0;
      if (stops) this.velocity = 0;
    }
    return moved;
  }

  /** Plays a frame, and says whether it was survived. */
  advanceIn({ low, high }: Corridor): boolean {
    const { frame } = this;
    const moved = this.advance();
    return moved >= low[frame]! && moved < high[frame]!;
  }
}

/** The same launches in another corridor, for as long as they survive there. */
export function refly(flight: Flight, corridor: Corridor): Flight {
  const flyer = new Flyer(corridor.course);
  let [next, survived] = [0, 0];
  for (; survived < corridor.horizon; survived++) {
    if (next < flight.frames.length && flight.frames[next] === survived) {
      flyer.launch();
      next++;
    }
    if (!flyer.advanceIn(corridor)) break;
  }
  return { frames: flight.frames.slice(0, next), heights: flight.heights.slice(0, next), survived };
}

/** The height after each of the first `frames` frames of a flight, and the velocity if `velocities` is given. */
export function heightsAlong(
  course: Course,
  flight: Flight,
  frames = course.frames,
  velocities?: number[],
): Float64Array {
  const flyer = new Flyer(course);
  const heights = new Float64Array(frames);
  for (let next = 0; flyer.frame < frames;) {
    if (next < flight.frames.length && flight.frames[next] === flyer.frame) {
      flyer.launch();
      next++;
    }
    flyer.advance();
    heights[flyer.frame - 1] = flyer.y;
    velocities?.push(flyer.velocity);
  }
  return heights;
}
