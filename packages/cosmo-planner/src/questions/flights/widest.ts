import type { Budget } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { emptyFlight, type Flight, refly } from '../../model/flight/flight';
import { attempt, decide, glance } from '../../search/decide';
import type { Guide } from '../../search/guess/guide';
import type { Room } from './room';
import { DROP_GROWTH, limitNear, roughLimit } from './room-estimate';

/** An amount of room that no flight keeps for `unreachable` frames, and a flight that keeps it for a while. */
export interface Refusal {
  readonly pixels: number;
  readonly unreachable: number;
  readonly flight: Flight;
}

/** The best flight, and what shows that none is better. That is undefined if it keeps all the room there is. */
export interface Widest {
  readonly flight: Flight;
  readonly refusal: Refusal | undefined;
}

/** No guess is made for a smaller gain than this many pixels. */
const ROUGH_TOLERANCE = 0.25;
/** A long level is settled in rounds, so that a spot is measured finely only if no later one is much tighter. */
const EARLY_TOLERANCES = [ROUGH_TOLERANCE, 0.016];
const HOPS_OF_A_LONG_LEVEL = 100;
/** Where the envelope is wrong about a limit, it is mostly by about this many pixels. */
const FIRST_DROP = 0.06;
/** A few short dives, the boldest first, are all that a guess is worth. */
const GUESSED_SHARES = [0.9, 0.6, 0.2];
const GUESS_PATIENCE = 20_000;
/**
 * Each aim is lowered by this. Round constants give many flights the very same room, and a corridor that they all just
 * touch is decided by rounding, which is the slowest kind.
 */
export const NUDGE = 1.0123e-5;

/**
 * Improves on `first` until the exact search shows that nothing is better by the tolerance.
 *
 * The level is flown with a high aim. Where that cannot be kept, the aim is lowered to what the spot allows, and the flight
 * goes on from there, since what it has flown keeps any lower aim too. So only the tight spots are searched more than once.
 */
export function widest(room: Room, first: Flight, budget: Budget): Widest {
  const search = new RoomSearch(room, first, budget);
  // The search proper has a whole flight only late, so a caller who may run out of time gets some guesses first.
  if (budget.isLimited) search.guess((search.kept + room.tooMuch) / 2, (corridor) => glance(corridor, budget));
  const { range, guide } = roughLimit(room, search.kept, budget);
  const [open, hope] = range;
  search.guide = guide;
  if (budget.isLimited) search.guess(hope, (corridor) => attempt(corridor, budget, GUESS_PATIENCE));
  search.findRefusal(hope);
  search.tryBelowRefusal(open);
  const isLong = guide.low.length > HOPS_OF_A_LONG_LEVEL * room.hop;
  const earlyRounds = isLong ? EARLY_TOLERANCES.filter((tolerance) => tolerance > room.tolerance) : [];
  [...earlyRounds, room.tolerance].forEach((tolerance, round) => search.closeIn(tolerance, round > 0));
  return search;
}

class RoomSearch implements Widest {
  kept: number;
  guide: Guide | undefined;
  refusal: Refusal | undefined;

  constructor(
    private readonly room: Room,
    public flight: Flight,
    private readonly budget: Budget,
  ) {
    this.kept = room.keptBy(flight);
  }

  /** Dives for a share of the way to `limit`, and for less if that fails. */
  guess(limit: number, dive: (corridor: Corridor) => Flight): void {
    for (const share of limit > this.kept + ROUGH_TOLERANCE ? GUESSED_SHARES : []) {
      const pixels = this.kept + share * (limit - this.kept);
      const corridor = this.room.corridorFor(pixels);
      const flight = dive(corridor);
      if (flight.survived < corridor.horizon) continue;
      this.accept(flight, pixels);
      return;
    }
  }

  /** Raises the aim from `hope` until it is too much. */
  findRefusal(hope: number): void {
    const { room } = this;
    for (let rise = room.tolerance; !this.refusal && this.kept + room.tolerance < room.tooMuch; rise *= 16) {
      this.flyWhole(Math.min(room.tooMuch, Math.max(hope, this.kept + rise)), emptyFlight());
    }
  }

  tryBelowRefusal(pixels: number): void {
    if (this.refusal && pixels > this.kept && pixels < this.refusal.pixels) this.flyWhole(pixels, this.refusal.flight);
  }

  /**
   * Narrows the range between the best flight and the refusal to `tolerance`.
   *
   * @param mayBeBest Whether the best flight is so near the limit that trying just above it comes first.
   */
  closeIn(tolerance: number, mayBeBest: boolean): void {
    const isOpen = (): boolean => this.refusal !== undefined && this.kept + tolerance < this.refusal.pixels;
    for (let triesAbove = mayBeBest; isOpen(); triesAbove = false) {
      const { pixels, flight } = this.settleSpot(tolerance, triesAbove);
      if (flight) this.flyWhole(pixels, flight);
    }
  }

  /** The most room that can be kept as far as the refusal, and a flight that does if that is more than the best one's. */
  private settleSpot(tolerance: number, triesAbove: boolean): { pixels: number; flight?: Flight } {
    const { room } = this;
    let reached: { pixels: number; flight?: Flight } = { pixels: this.kept };
    const isOpen = (): boolean => reached.pixels + tolerance < this.refusal!.pixels;
    const probe = (wish: number): boolean => {
      const { pixels: refused, unreachable, flight: start } = this.refusal!;
      const pixels = Math.max(wish, reached.pixels + tolerance);
      const flight = pixels < refused ? this.tryFor(pixels, start, unreachable) : undefined;
      if (flight) reached = { pixels: Math.max(pixels, room.keptBy(flight, unreachable)), flight };
      return flight !== undefined;
    };

    let hasTriedAbove = triesAbove;
    if (hasTriedAbove) probe(-Infinity);
    if (isOpen()) {
      // The envelope is often right about the limit.
      const { pixels, unreachable, flight } = this.refusal!;
      const spot = { frame: flight.survived, horizon: unreachable };
      const narrowing = { tolerance: 0.9 * tolerance, firstDrop: 0.8 * tolerance };
      const [open, closed] = limitNear(room, spot, [reached.pixels, pixels], narrowing, this.budget);
      if (closed < pixels && probe(open)) probe(open + 0.9 * tolerance);
    }
    // Room comes in steps, so the limit is often just above a success.
    for (let drop = Math.max(0.9 * tolerance, FIRST_DROP); isOpen(); drop *= DROP_GROWTH) {
      const refused = this.refusal!.pixels;
      const middle = (reached.pixels + refused) / 2;
      if (!hasTriedAbove && refused - drop < middle) {
        probe(-Infinity);
        hasTriedAbove = true;
      } else if (probe(Math.max(refused - drop, middle))) hasTriedAbove = false;
    }
    return reached;
  }

  private flyWhole(pixels: number, start: Flight): void {
    const flight = this.tryFor(pixels, start);
    if (flight) this.accept(flight, pixels);
  }

  private accept(flight: Flight, pixels: number): void {
    [this.flight, this.kept] = [flight, Math.max(pixels, this.room.keptBy(flight))];
    this.room.onBetter?.(flight);
  }

  private tryFor(pixels: number, start: Flight, horizon?: number): Flight | undefined {
    const corridor = this.room.corridorFor(pixels - NUDGE, horizon);
    this.budget.spend(corridor.horizon, 0);
    const flight = refly(start, corridor);
    const decision = decide(corridor, this.budget, flight, true, this.guide);
    if (decision.passable) return flight;
    this.refusal = { pixels, unreachable: decision.unreachable, flight };
    return undefined;
  }
}
