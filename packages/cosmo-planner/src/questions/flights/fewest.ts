// Dynamic programming on the count of launches. It is exact, and costs a sweep of the level where `decide` needs a dive.
import { Budget } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { emptyFlight, type Flight } from '../../model/flight/flight';
import { Flyer } from '../../model/flight/flyer';
import type { LaunchChooser } from '../../search/exact/launch-scores';
import { FEWEST_LAUNCHES } from '../../search/exact/scoring';
import { Sweep } from '../../search/exact/sweep';

const cheapest: LaunchChooser = (chances) =>
  chances.reduce((best, chance) => (chance.score >= best.score ? chance : best));

/** The flight with the fewest launches through a corridor that has a flight. */
export function fewestFlight(corridor: Corridor, budget: Budget): Flight {
  budget.begin('fewest', corridor.horizon);
  const { launches } = new Sweep(corridor, budget, { scoring: FEWEST_LAUNCHES }).backTo(0);
  const flight = emptyFlight();
  launches.follow(new Flyer(corridor.course), flight, cheapest);
  return flight;
}
