// Dynamic programming on the count of launches. It is exact, and costs sweeps of the level where `decide` needs a dive.
import type { Budget } from '../../input/budget';
import { type Corridor, widened } from '../../model/corridor';
import { emptyFlight, type Flight } from '../../model/flight/flight';
import { Flyer } from '../../model/flight/flyer';
import { tieRoomOf } from '../../model/lattice';
import type { LaunchChooser } from '../../search/exact/launch-scores';
import { FEWEST_LAUNCHES } from '../../search/exact/scoring';
import { Sweep } from '../../search/exact/sweep';
import { Dive } from '../../search/guess/dive';
import { guideBy } from '../../search/guess/guide';

const cheapest: LaunchChooser = (chances) =>
  chances.reduce((best, chance) => (chance.score >= best.score ? chance : best));

/** A dive this long still costs less than the two sweeps that it may save. */
const PATIENCE = 1_000_000;

/** The flight with the fewest launches through a corridor that has a flight. */
export function fewestFlight(corridor: Corridor, budget: Budget): Flight {
  budget.begin('fewest', corridor.horizon);
  const room = tieRoomOf(corridor);
  const matched = room === undefined ? undefined : matchWider(corridor, room, budget);
  return matched ?? cheapestOf(sweepOf(corridor, budget));
}

/**
 * Ties make a sweep slow, and a slightly wider or narrower corridor has none. No flight needs fewer launches than the best
 * in the wider one, so a real flight that needs no more is the best.
 */
function matchWider(corridor: Corridor, room: number, budget: Budget): Flight | undefined {
  const { course, horizon } = corridor;
  const scoreOfStart = (sweep: Sweep): number => sweep.scoreOf(course.startY, course.motion.start);
  const wider = sweepOf(widened(corridor, room), budget);
  const best = scoreOfStart(wider);
  const guide = guideBy(horizon, (frame, y, phase, before) => wider.launches.scoreAt(frame, y, phase) - before > best);
  const flight = emptyFlight();
  new Dive(corridor, guide, budget).extend(flight, 0, PATIENCE);
  if (flight.survived === horizon) return flight;
  const narrower = sweepOf(widened(corridor, -room), budget);
  return scoreOfStart(narrower) === best ? cheapestOf(narrower) : undefined;
}

function sweepOf(corridor: Corridor, budget: Budget): Sweep {
  return new Sweep(corridor, budget, { scoring: FEWEST_LAUNCHES }).backTo(0);
}

function cheapestOf({ corridor, launches }: Sweep): Flight {
  const flight = emptyFlight();
  launches.follow(new Flyer(corridor.course), flight, cheapest);
  return flight;
}
