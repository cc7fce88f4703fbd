import type { Level } from '@games/cosmo-physics';
import type { Budget } from '../input/budget';
import { buildCorridor } from '../model/corridor';
import { compile, type Course } from '../model/course';
import { flightBy } from '../model/flight/flight';
import type { Passages } from '../model/pipes/passages';
import type { FlightPlan } from './flight-plan';
import { type Leg, legOf, neededMargin, planLeg } from './legs';
import type { PilotOptions } from './options';
import { FRAMES_PAST_SIGHT } from './partial-map';

/** How long a flight is planned for while no pipe is ahead. */
const FRAMES_OF_HOLDING = 512;

/** What a plan is made for, beside the level. */
export interface Occasion {
  /** The passages to try, the safest first. */
  readonly passages: readonly Passages[];
  /** The game's number for this frame. */
  readonly now: number;
  /** The first frame in which the pace allows a bounce. */
  readonly firstBounce: number;
  /** The plan that Cosmo has only drifted from, played to this frame. */
  readonly drifted: FlightPlan | undefined;
}

export function makePlan(level: Level, options: PilotOptions, occasion: Occasion, budget: Budget): Leg {
  const pace = { interval: options.minBounceInterval ?? 1, firstBounce: occasion.firstBounce };
  let leg: Leg | undefined;
  for (const passages of occasion.passages) {
    const isHolding = passages.exits.every((exit) => exit === 0);
    const unseen = isHolding ? FRAMES_OF_HOLDING : options.partialMap ? FRAMES_PAST_SIGHT : 0;
    const frames = passages.frames + unseen;
    const course = compile(level, { pace, passages: { ...passages, frames }, firstFrame: occasion.now });
    leg = (occasion.drifted && keptFrom(occasion.drifted, course, options)) ?? planLeg(course, options, budget);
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
  const { flight, margin } = old.leg;
  if (margin <= needed || (options.objective ?? 'any') !== 'any') return undefined;
  const launches = new Set(flight.frames);
  const kept = flightBy(buildCorridor(course, (margin + needed) / 2), ({ frame }) => launches.has(old.frame + frame));
  return kept.survived === course.frames ? legOf(course, kept, margin) : undefined;
}
