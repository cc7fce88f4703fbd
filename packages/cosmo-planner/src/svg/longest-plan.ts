import type { Level } from '@games/cosmo-physics';
import { Budget, type SearchLimits } from '../input/budget';
import { buildCorridor } from '../model/corridor';
import { compile } from '../model/course';
import { emptyFlight } from '../model/flight/flight';
import { findBlockage } from '../questions/blocks/blockage';

/** The bounces of a flight that survives the most frames. */
export function longestPlan(level: Level, limits: SearchLimits): number[] {
  const budget = new Budget(limits);
  const course = compile(level);
  const first = emptyFlight();
  budget.begin('flight', course.frames);
  const { frames } = findBlockage(buildCorridor(course, 0), 0, first, budget)?.flight ?? first;
  return frames.map((launch) => launch - course.motion.lag);
}
