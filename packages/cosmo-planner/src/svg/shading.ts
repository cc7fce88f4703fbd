import type { Level } from '@games/cosmo-physics';
import { createAdvisor, type HeightRange, safeHeights, type SearchLimits } from '../index';
import { compile } from '../model/course';
import { corridorForAnyState } from '../questions/advice/any-state';
import { box, round } from './markup';
import { middleOf, type View } from './scene';

/** Ranges thinner than this, or nearer each other, could not be seen as they are. */
const THINNEST_SHADE = 0.3;

/** What the shading means. Under a motion table, what a bounce does depends on more than the height. */
export function shadingLabel(level: Level): string {
  if (!level.rules.motion) return 'a bounce here can still pass';
  const { velocity, bounced } = compile(level).motion;
  return `can still pass at velocity ${round(velocity[bounced]!)}`;
}

/** For each frame, the heights to shade: those at which a bounce can turn the flight, and the level still be passed. */
export function shadedHeights(level: Level, limits: SearchLimits): HeightRange[][] {
  const { motion, bounce, noBounceAbove = -Infinity } = level.rules;
  const safe = safeHeights(level, limits);
  if (motion) return safe;
  const turns = bounce === 'instant' ? beforeInstantBounce(level, safe, limits) : safe;
  return turns.map((ranges) => clipped(ranges, noBounceAbove, Infinity));
}

/** An instant bounce has already climbed for a frame by the time that a state moves at `bouncePower`. */
function beforeInstantBounce(level: Level, safe: readonly HeightRange[][], limits: SearchLimits): HeightRange[][] {
  const { bouncePower } = level.cosmo;
  const { ceiling, ceilingY = 0 } = level.rules;
  const { low, high, course } = corridorForAnyState(level).corridor;
  // Bounces into a ceiling that stops them all end in one state, which need not move at `bouncePower`.
  const advise = ceiling === 'stop' || ceiling === 'slide' ? createAdvisor(level, limits) : undefined;
  return safe.map((_, frameNumber) => {
    const ranges = (safe[frameNumber + 1] ?? []).map(([least, most]): HeightRange => [
      least - bouncePower,
      most - bouncePower,
    ]);
    if (advise?.({ frameNumber, y: ceilingY - bouncePower / 2, velocity: 0 }).bounce)
      ranges.unshift([ceilingY, ceilingY - bouncePower]);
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
export function drawShading(level: Level, view: View, frames: readonly HeightRange[][]): string {
  const { cosmo, pipeSpeed } = level;
  const [start, toMiddle] = middleOf(level, cosmo.x, 0);
  // A range may have no end where the sky or the floor is open to a flight.
  const inView = (y: number): number => Math.min(Math.max(y + toMiddle, view.top), view.top + view.height);
  return frames
    .map((ranges, frame) => {
      const left = start + (frame - 0.5) * pipeSpeed;
      let data = '';
      for (let index = 0; index < ranges.length; index++) {
        const top = inView(ranges[index]![0]);
        while (index + 1 < ranges.length && ranges[index + 1]![0] - ranges[index]![1] < THINNEST_SHADE) index++;
        data += box(left, top, pipeSpeed, Math.max(THINNEST_SHADE, inView(ranges[index]![1]) - top));
      }
      return data;
    })
    .join('');
}
