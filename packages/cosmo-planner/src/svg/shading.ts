import type { Level } from '@games/cosmo-physics';
import { budgetFor } from '../input/options';
import { createAdvisor, type HeightRange, safeHeights, type SearchLimits } from '../index';
import { compile, type Course } from '../model/course';
import { turnOf } from '../model/flight/path';
import { corridorForAnyState } from '../questions/advice/any-state';
import { box } from './markup';
import type { Scene } from './scene';

/** Ranges thinner than this, or nearer each other, could not be seen as they are. */
const THINNEST_SHADE = 0.3;

/** What the shading means. Under a motion table, what a bounce does depends on more than the height. */
export function shadingLabel({ motion: { row, velocity, bounced } }: Course): string {
  return row
    ? `can still pass at velocity ${Number(velocity[bounced]!.toPrecision(3))}`
    : 'a bounce here can still pass';
}

/** For each frame, the heights to shade: those at which a bounce can turn the flight, and the level still be passed. */
export function shadedHeights(level: Level, limits: SearchLimits): HeightRange[][] {
  const { motion, stops } = compile(level);
  const safe = safeHeights(level, limits);
  if (motion.row) return safe;
  const turns = turnOf(level).headStart > 0 ? beforeInstantBounce(level, safe, limits) : safe;
  return turns.map((ranges) => clipped(ranges, stops.noBounceAbove, Infinity));
}

/** An instant bounce has already climbed for a frame by the time that a state moves at `bouncePower`. */
function beforeInstantBounce(level: Level, safe: readonly HeightRange[][], limits: SearchLimits): HeightRange[][] {
  const { headStart } = turnOf(level);
  const { low, high, course } = corridorForAnyState(level, budgetFor(limits)).corridor;
  const { ceiling } = course.stops;
  // Bounces into a ceiling that stops them all end in one state, which need not move at `bouncePower`.
  const advise = ceiling > -Infinity ? createAdvisor(level, limits) : undefined;
  return safe.map((_, frameNumber) => {
    const ranges = (safe[frameNumber + 1] ?? []).map(([least, most]): HeightRange => [
      least + headStart,
      most + headStart,
    ]);
    if (advise?.({ frameNumber, y: ceiling + headStart / 2, velocity: 0 }).bounce)
      ranges.unshift([ceiling, ceiling + headStart]);
    return clipped(
      ranges,
      low[frameNumber - 1] ?? -Infinity,
      Math.min(high[frameNumber - 1] ?? Infinity, course.stops.rest),
    );
  });
}

function clipped(ranges: readonly HeightRange[], top: number, bottom: number): HeightRange[] {
  return ranges
    .map(([least, most]): HeightRange => [Math.max(least, top), Math.min(most, bottom)])
    .filter(([least, most]) => least <= most);
}

/** Path data with a column for each frame. */
export function drawShading(scene: Scene, frames: readonly HeightRange[][]): string {
  const { view, zoom } = scene;
  // A range may have no end where the sky or the floor is open to a flight.
  const inView = (y: number): number => Math.min(Math.max(scene.y(y), view.top), view.top + view.height);
  return frames
    .map((ranges, frame) => {
      const left = scene.leftOf(frame);
      const width = scene.leftOf(frame + 1) - left;
      let data = '';
      for (let index = 0; index < ranges.length; index++) {
        const top = inView(ranges[index]![0]);
        while (index + 1 < ranges.length && ranges[index + 1]![0] - ranges[index]![1] < THINNEST_SHADE / zoom) index++;
        data += box(left, top, width, Math.max(THINNEST_SHADE, inView(ranges[index]![1]) - top));
      }
      return data;
    })
    .join('');
}
