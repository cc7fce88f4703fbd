import type { Budget } from './budget';
import type { Corridor } from './corridor';
import { Envelope } from './envelope';
import { emptyFlight, type Flight, refly } from './flight';
import { attempt, search } from './search';

/** Guesses only narrow the range, so they give up much sooner than the dive of an exact search. */
const GUESS_PATIENCE = 40_000;
const MISSES_IN_A_ROW = 3;

/** A quantity that some flights reach and that only gets harder to reach as it grows, such as the margin. */
export interface Quantity {
  /** The corridor of the flights that reach `value`. */
  corridorFor(value: number): Corridor;
  valueOf(flight: Flight): number;
  /** The search ends once no flight reaches this much more than the best one. */
  readonly tolerance: number;
  /** A value that is thought to be out of reach. */
  readonly ceiling: number;
  /** Told of each flight that beats the ones before. */
  readonly onBetter?: ((flight: Flight) => void) | undefined;
}

/**
 * Improves on `first` until the exact search shows that nothing is better by the tolerance.
 *
 * A corridor just past the best value is the exact search's worst case, so plain bisection is slow. The envelope and the
 * dive find the value cheaply, and usually the exact search runs once, to confirm it.
 */
export function maximize(quantity: Quantity, first: Flight, budget: Budget): Flight {
  const { tolerance } = quantity;
  let best = first;
  let reached = quantity.valueOf(first);
  const accept = (flight: Flight, value: number): void => {
    best = flight;
    reached = Math.max(value, quantity.valueOf(flight));
    quantity.onBetter?.(flight);
  };

  const closed = leastClosedValue(quantity, reached, budget);
  const guess = (target: number): boolean => {
    const corridor = quantity.corridorFor(target);
    const flight = attempt(corridor, budget, GUESS_PATIENCE);
    if (flight.survived === corridor.horizon) accept(flight, target);
    return flight.survived === corridor.horizon;
  };
  // The envelope is often right. If not, bisect until the misses say that the best value is near.
  if (closed - tolerance > reached && !guess(closed - tolerance)) {
    for (let hopeless = closed, misses = 0; hopeless - reached > tolerance && misses < MISSES_IN_A_ROW;) {
      const target = (reached + hopeless) / 2;
      if (guess(target)) misses = 0;
      else [hopeless, misses] = [target, misses + 1];
    }
  }

  let refuted = Infinity;
  for (let round = 0; reached + tolerance < refuted; round++) {
    // A small step is usually the last. If two are not, the guesses fell short, and every other round halves the range.
    const halfway = (reached + Math.min(refuted, closed)) / 2;
    const target = Math.max(reached + tolerance, round > 1 && round % 2 === 0 ? halfway : -Infinity);
    const corridor = quantity.corridorFor(target);
    const flight = corridor.horizon < corridor.course.frames ? refly(best, corridor) : emptyFlight();
    if (search(corridor, budget, flight) === null) accept(flight, target);
    else refuted = target;
  }
  return best;
}

/** Roughly the least value at which the envelope finds no way through. */
function leastClosedValue(quantity: Quantity, reached: number, budget: Budget): number {
  let [open, closed] = [reached, quantity.ceiling];
  while (closed - open > quantity.tolerance / 2) {
    const middle = (open + closed) / 2;
    if (new Envelope(quantity.corridorFor(middle)).refine(budget).closedAt < 0) open = middle;
    else closed = middle;
  }
  return closed;
}
