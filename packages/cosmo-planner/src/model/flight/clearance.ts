import type { Edge } from '@games/cosmo-physics';
import type { Course } from '../course';
import type { Stretch } from '../pipes/stretches';
import { type Flight, heightsAlong } from './flight';

/** Where a flight comes closest to something fatal. */
export interface TightSpot {
  readonly frame: number;
  /** The pipe's index in `level.pipes`; null for the floor and the ceiling. */
  readonly pipeIndex: number | null;
  readonly edge: Edge;
}

/** The least distance to something fatal, which is negative inside it, and the first spot at which that occurs. */
export interface Clearance {
  readonly margin: number;
  readonly tightest: TightSpot;
}

/** A flight's clearance from the pipes, and from the floor and ceiling. A margin is Infinity if nothing is ever near. */
export interface Clearances {
  readonly pipes: Clearance;
  readonly sky: Clearance;
}

/** Stands for a stretch that comes after every run. */
const OPEN_AIR: Stretch = { start: 2 ** 30 - 1, end: 2 ** 30 - 1, top: 0, bottom: 0, topPipe: 0, bottomPipe: 0 };

/** Room for the heights of a short flight, which would take longer to allocate than to measure. */
const scratch = new Float64Array(4096);

export function measureFlight(course: Course, flight: Flight, frames = course.frames): Clearance {
  const { pipes, sky } = measureApart(course, flight, frames);
  const skyIsTighter =
    sky.margin < pipes.margin ||
    (sky.margin === pipes.margin && (sky.margin === Infinity || sky.tightest.frame < pipes.tightest.frame));
  return skyIsTighter ? sky : pipes;
}

export function measureApart(course: Course, flight: Flight, frames = course.frames): Clearances {
  const { stretches, hitbox } = course;
  const heights = heightsAlong(course, flight, frames, frames <= scratch.length ? scratch : undefined);
  // The sky is nearest at the flight's two extremes.
  let highest = Infinity;
  let lowest = -Infinity;
  let margin = Infinity;
  let [highestAt, lowestAt, at, pipeIndex, atTop] = [0, 0, 0, 0, false];

  for (let index = 0, frame = -1, y = course.startY; frame < frames; index++) {
    const { start, end, top, bottom, topPipe, bottomPipe } = stretches.at(index) ?? OPEN_AIR;
    for (const last = Math.min(frames, end); frame < last; frame++) {
      if (frame >= 0) {
        y = heights[frame]!;
        if (y < highest) {
          highest = y;
          highestAt = frame;
        }
        if (y > lowest) {
          lowest = y;
          lowestAt = frame;
        }
      }
      if (frame < start) continue;
      const above = y + hitbox.top - top;
      const below = bottom - (y + hitbox.bottom);
      if (above >= margin && below >= margin) continue;
      atTop = above < below;
      margin = atTop ? above : below;
      pipeIndex = atTop ? topPipe : bottomPipe;
      at = frame + course.pipeLag;
    }
  }

  const [ceiling, floor] = [skyClearance(course, highest, highestAt), skyClearance(course, lowest, lowestAt)];
  const ceilingIsTighter = ceiling.margin < floor.margin || (ceiling.margin === floor.margin && highestAt < lowestAt);
  return {
    pipes: { margin, tightest: { frame: at, pipeIndex, edge: atTop ? 'top' : 'bottom' } },
    sky: ceilingIsTighter ? ceiling : floor,
  };
}

/** The clearance of one height from a fatal floor or ceiling. */
export function skyClearance(course: Course, y: number, frame: number): Clearance {
  const above = y - course.fatalCeiling;
  const below = course.groundIsFatal ? course.ground - (y + course.hitbox.bottom) : Infinity;
  return {
    margin: Math.min(above, below),
    tightest: { frame, pipeIndex: null, edge: above < below ? 'ceiling' : 'floor' },
  };
}
