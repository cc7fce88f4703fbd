import type { Level } from '@games/cosmo-physics';
import { budgetFor } from '../input/options';
import { type HeightRange, safeHeights, type SearchLimits } from '../index';
import { compile, type Course } from '../model/course';
import { NONE } from '../model/motion/motion';
import { heightsThatWin } from '../questions/advice/safe-heights';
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
  if (motion.row) return safeHeights(level, limits);
  if (motion.launch !== NONE) return heightsThatWin(level, budgetFor(limits), ({ launch }) => [NONE, launch]);
  // A bounce that is pending has been heeded already, so the sweep does not leave out the heights that ignore one.
  return safeHeights(level, limits).map((ranges) =>
    ranges.flatMap(([least, most]) =>
      most < stops.noBounceAbove ? [] : [[Math.max(least, stops.noBounceAbove), most]],
    ),
  );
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
