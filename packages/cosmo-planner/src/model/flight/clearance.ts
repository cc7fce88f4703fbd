import type { Edge } from '@games/cosmo-physics';
import type { Course } from '../course';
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

export function measureFlight(course: Course, flight: Flight): Clearance {
  const heights = heightsAlong(course, flight);
  // The sky is nearest at the flight's two extremes.
  let [highest, lowest] = [0, 0];
  for (let frame = 1; frame < heights.length; frame++) {
    if (heights[frame]! < heights[highest]!) highest = frame;
    else if (heights[frame]! > heights[lowest]!) lowest = frame;
  }
  const sky = tighterOf(
    skyClearance(course, heights[lowest]!, lowest),
    skyClearance(course, heights[highest]!, highest),
  );
  const pipes = pipeClearance(course, heights);
  return pipes.margin === Infinity ? sky : tighterOf(pipes, sky);
}

function tighterOf(a: Clearance, b: Clearance): Clearance {
  return b.margin < a.margin || (b.margin === a.margin && b.tightest.frame < a.tightest.frame) ? b : a;
}

/** The clearance from the pipes of a flight with these heights. Its margin is Infinity if it is beside none. */
export function pipeClearance(
  { stretches, hitbox, startY, frames, pipeLag }: Course,
  heights: Float64Array,
): Clearance {
  let [margin, at, pipeIndex, atTop] = [Infinity, 0, 0, false];
  for (const { start, end, top, bottom, topPipe, bottomPipe } of stretches) {
    for (let frame = start; frame < end && frame < frames; frame++) {
      const y = frame < 0 ? startY : heights[frame]!;
      const above = y + hitbox.top - top;
      const below = bottom - (y + hitbox.bottom);
      if (above >= margin && below >= margin) continue;
      atTop = above < below;
      margin = atTop ? above : below;
      pipeIndex = atTop ? topPipe : bottomPipe;
      at = frame + pipeLag;
    }
  }
  return { margin, tightest: { frame: at, pipeIndex, edge: atTop ? 'top' : 'bottom' } };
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
