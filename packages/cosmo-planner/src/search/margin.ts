import type { Edge } from '@games/cosmo-physics';
import type { Course } from './course';
import { type Flight, heightsAlong } from './flight';

/** Where a flight comes closest to something fatal. */
export interface TightSpot {
  readonly frame: number;
  /** The pipe's index in `level.pipes`; null for the floor and the ceiling. */
  readonly pipeIndex: number | null;
  readonly edge: Edge;
}

export interface Clearance {
  readonly margin: number;
  readonly tightest: TightSpot;
}

/** The margin of a flight through the whole course, and the first spot at which it occurs. */
export function measureFlight(course: Course, flight: Flight): Clearance {
  const heights = heightsAlong(course, flight);
  const [pipes, sky] = [measurePipes(course, heights), measureSky(course, heights)];
  const skyIsTighter =
    sky.margin < pipes.margin || (sky.margin === pipes.margin && sky.tightest.frame < pipes.tightest.frame);
  return skyIsTighter ? sky : pipes;
}

/** The least distance to a gap's edge: negative inside a pipe, and Infinity if no pipe is ever overlapped. */
export function measurePipes({ stretches, height }: Course, heights: Float64Array): Clearance {
  let [margin, at, pipeIndex, atTop] = [Infinity, 0, 0, false];
  for (const { start, end, top, bottom, topPipe, bottomPipe } of stretches) {
    for (let frame = start; frame < end; frame++) {
      const above = heights[frame]! - top;
      const below = bottom - (heights[frame]! + height);
      if (above >= margin && below >= margin) continue;
      atTop = above < below;
      margin = atTop ? above : below;
      pipeIndex = atTop ? topPipe : bottomPipe;
      at = frame;
    }
  }
  return { margin, tightest: { frame: at, pipeIndex, edge: atTop ? 'top' : 'bottom' } };
}

/** The least distance to the floor or a fatal ceiling. */
export function measureSky({ floor, height, fatalCeiling }: Course, heights: Float64Array): Clearance {
  let [margin, at, atCeiling] = [Infinity, 0, false];
  for (let frame = 0; frame < heights.length; frame++) {
    const above = fatalCeiling ? heights[frame]! : Infinity;
    const below = floor - (heights[frame]! + height);
    if (above >= margin && below >= margin) continue;
    atCeiling = above < below;
    margin = atCeiling ? above : below;
    at = frame;
  }
  return { margin, tightest: { frame: at, pipeIndex: null, edge: atCeiling ? 'ceiling' : 'floor' } };
}
