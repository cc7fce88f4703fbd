import type { Budget } from '../../input/budget';
import { measureFlight, pipeClearance } from '../../model/flight/clearance';
import { buildCorridor, type Corridor } from '../../model/corridor';
import type { Course } from '../../model/course';
import { emptyFlight, type Flight, heightsAlong, refly } from '../../model/flight/flight';
import { lastBefore } from '../../model/pipes/stretches';
import { decide } from '../../search/decide';
import { edgeToBlame, firstBlocked, isByPipes } from '../blocks/blame';
import { NUDGE, type Refusal, type Room, type Widest, widest } from './widest';

/** A little under the 0.001 px that is promised, to leave room for rounding. */
export const MARGIN_TOLERANCE = 0.00097;

/** The flight with the greatest margin, given one that passes. */
export function safestFlight(course: Course, first: Flight, budget: Budget, onBetter?: Room['onBetter']): Widest {
  const { pixel } = course;
  const keptBy = (flight: Flight): number => measureFlight(course, flight).margin / pixel;
  // Only a Cosmo taller than the sky passes with less than no margin, pinned to the ceiling in every flight.
  if (keptBy(first) < 0 || keptBy(first) === Infinity) return { flight: first, refusal: undefined };
  budget.begin('margin', course.frames);
  return widest(
    {
      corridorFor: (pixels) => buildCorridor(course, pixels * pixel),
      keptBy,
      tolerance: MARGIN_TOLERANCE,
      tooMuch: Math.min(narrowestGap(course), roomInSky(course)) / pixel + MARGIN_TOLERANCE / 4,
      onBetter,
    },
    first,
    budget,
  );
}

/** The pipe that blocks any greater margin than that of the safest flight; null if no pipe does. */
export function limitOf(course: Course, safest: Flight, refusal: Refusal | undefined, budget: Budget): number | null {
  const { pixel } = course;
  const margin = refusal
    ? (refusal.pixels - NUDGE) * pixel
    : measureFlight(course, safest).margin + 2 * MARGIN_TOLERANCE * pixel;
  if (!(margin > 0 && margin < Infinity)) return null;
  const start = refusal?.flight ?? safest;
  const passes = (corridor: Corridor): boolean => decide(corridor, budget, refly(start, corridor)).passable;
  const corridor = buildCorridor(course, margin, margin, refusal?.unreachable);
  const passed = lastBefore(course.stretches, refly(start, corridor).survived + 1) - 1;
  const blocked = firstBlocked(corridor, passed, lastBefore(course.stretches, corridor.horizon), passes);
  return isByPipes(corridor, margin, blocked, passes) ? edgeToBlame(corridor, margin, blocked, passes) : null;
}

/**
 * The most room from the pipes, negative if they are in the way, of any flight that keeps `skyMargin` from the floor and
 * ceiling. Null if no flight does. The `tolerance` is in pixels.
 */
export function bestPipeMargin(course: Course, skyMargin: number, tolerance: number, budget: Budget): number | null {
  const { pixel } = course;
  const first = emptyFlight();
  if (!decide(buildCorridor({ ...course, stretches: [] }, skyMargin), budget, first).passable) return null;
  const room: Room = {
    corridorFor: (pixels) => buildCorridor(course, skyMargin, pixels * pixel),
    keptBy: (flight) => pipeClearance(course, heightsAlong(course, flight)).margin / pixel,
    tolerance,
    tooMuch: narrowestGap(course) / pixel + tolerance / 4,
  };
  return room.keptBy(widest(room, first, budget).flight) * pixel;
}

/** The margin of a Cosmo that hung in the middle of the narrowest gap. */
export function narrowestGap({ stretches, hitbox }: Course): number {
  const height = hitbox.bottom - hitbox.top;
  let least = Infinity;
  for (const { top, bottom } of stretches) least = Math.min(least, (bottom - top - height) / 2);
  return least;
}

/** No flight is further than this from a fatal floor or ceiling. */
function roomInSky({ ground, groundIsFatal, fatalCeiling, highest, hitbox, stops }: Course): number {
  return groundIsFatal ? ground - hitbox.bottom - highest : stops.rest - fatalCeiling;
}
