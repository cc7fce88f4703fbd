import type { Level } from '@games/cosmo-physics';
import { Budget, type SearchLimits } from '../input/budget';
import { compile } from '../model/course';
import { perfectFlight } from '../people/pass-chance';

/** The bounces of a flight that survives the most frames. */
export function longestPlan(level: Level, limits: SearchLimits): number[] {
  const budget = new Budget(limits);
  const course = compile(level);
  budget.begin('flight', course.frames);
  return perfectFlight(course, budget).frames.map((launch) => launch - course.motion.lag);
}
