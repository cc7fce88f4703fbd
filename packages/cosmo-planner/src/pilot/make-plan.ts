import type { Level } from '@games/cosmo-physics';
import type { Budget } from '../input/budget';
import { buildCorridor } from '../model/corridor';
import { compile, type Course } from '../model/course';
import { flightBy } from '../model/flight/flight';
import type { FlightPlan } from './flight-plan';
import { type Leg, legOf, neededMargin, planLeg } from './legs';
import type { PilotOptions } from './options';
import { FRAMES_PAST_SIGHT } from './partial-map';
import { passagesToTry } from './scrolling';
import { Tracker } from './tracker';

/** How long a flight is planned for while no pipe is ahead. */
const FRAMES_OF_HOLDING = 512;

/** @param drifted The plan that Cosmo has only drifted from, played to this frame. */
export function makePlan(
  level: Level,
  options: PilotOptions,
  { now, sinceBounce, scrolling }: Tracker,
  drifted: FlightPlan | undefined,
  budget: Budget,
): Leg {
  const { minBounceInterval: interval = 1, tolerance = 0 } = options;
  // After a bounce that was asked for in this very frame, the question is only being asked again.
  const pace = { interval, firstBounce: sinceBounce > 0 ? interval - sinceBounce : 0 };
  let leg: Leg | undefined;
  for (const passages of passagesToTry(level, scrolling, tolerance)) {
    const isHolding = passages.exits.every((exit) => exit === 0);
    const unseen = isHolding ? FRAMES_OF_HOLDING : options.partialMap ? FRAMES_PAST_SIGHT : 0;
    const frames = passages.frames + unseen;
    const course = compile(level, { pace, passages: { ...passages, frames }, firstFrame: now });
    leg = (drifted && keptFrom(drifted, course, options)) ?? planLeg(course, options, budget);
    // The end of a flight into the unseen takes no care of what follows, so it is never flown.
    leg = { ...leg, frames: Math.min(leg.frames, frames - Math.min(unseen, 2 * FRAMES_PAST_SIGHT) / 2) };
    if (leg.passable !== false) break;
  }
  return leg!;
}

/**
 * The bounces of the old plan, if from here they still keep half of its spare margin. A new plan would use up all the
 * room that it may, so planning anew after each small drift would edge closer and closer.
 */
function keptFrom(old: FlightPlan, course: Course, options: PilotOptions): Leg | undefined {
  const needed = neededMargin(options);
  const { margin } = old.leg;
  if (margin <= needed || (options.objective ?? 'any') !== 'any') return undefined;
  const kept = flightBy(buildCorridor(course, (margin + needed) / 2), ({ frame }) => old.launchesIn(frame));
  return kept.survived === course.frames ? legOf(course, kept, margin) : undefined;
}
