// Flying with only some pipes in sight. The pilot imagines gaps that might come next, and of the flights that pass the
// visible pipes it takes one that keeps the most of those gaps within reach for as long as it can.
import { bestFlight, type Wish } from '../search/best-flights';
import type { Budget } from '../search/budget';
import { buildCorridor, type Corridor } from '../search/corridor';
import type { Course } from '../search/course';
import { Envelope } from '../search/envelope';
import { emptyFlight, type Flight, Flyer } from '../search/flight';
import { measureFlight } from '../search/margin';
import { setsBackTo, type WinningSets } from '../search/winning-sets';

/** How long the flight goes on after the last visible pipe. */
export const FRAMES_PAST_SIGHT = 64;
const IMAGINED_GAPS = 128;
const FARTHEST_GAP_FRAMES = 24;
const FRAMES_IN_GAP = 12;
/** What a flight does earlier than this before an imagined gap hardly bears on it. */
const FRAMES_THAT_MATTER = 128;
/** Multiples of these, modulo 1, spread evenly over a cube (the R3 sequence). */
const SPREAD = [0.8191725134, 0.6710436067, 0.5497004779] as const;

/** Like `bestFlight`, for a course that ends with `FRAMES_PAST_SIGHT` frames of open air. */
export function flightIntoTheUnknown(course: Course, wish: Wish, budget: Budget): Flight {
  const flight = bestFlight(course, wish, budget);
  if (flight.survived < course.frames) return flight;
  const margin = wish.tolerance === undefined ? 0 : Math.max(0, measureFlight(course, flight).margin);
  const corridor = buildCorridor(course, margin);
  const futures = Array.from({ length: IMAGINED_GAPS }, (_, index) => imagineGap(corridor, index, budget));
  return keepOptionsOpen(setsBackTo(0, corridor, budget), futures) ?? flight;
}

/** The launches from which one imagined gap is in reach. */
function imagineGap(corridor: Corridor, index: number, budget: Budget): Envelope {
  const { floor, height, stretches, frames, bouncePower, gravity } = corridor.course;
  const [when, howWide, where] = SPREAD.map((step) => (index * step) % 1) as [number, number, number];
  // Near gaps are imagined most often, since they leave the least time to react.
  const distance = Math.floor(when ** 2 * FARTHEST_GAP_FRAMES);
  const room = (0.4 + 0.8 * howWide) * (bouncePower ** 2 / (2 * gravity));
  const last = stretches.at(-1);
  const reach = last ? -0.8 * bouncePower * (distance + 8) : Infinity;
  const middle = last ? (last.top + last.bottom - height) / 2 : 0;
  const least = Math.max(room / 2, middle - reach);
  const most = Math.min(floor - height - room / 2, middle + reach);
  const centre = least + where * (most - least);

  const start = frames - FRAMES_PAST_SIGHT - 1 + distance;
  const horizon = start + FRAMES_IN_GAP;
  const low = corridor.low.slice(0, horizon).fill(centre - room / 2, start);
  const high = corridor.high.slice(0, horizon).fill(centre + room / 2, start);
  return new Envelope({ ...corridor, low, high, horizon }).refine(budget, Math.max(0, start - FRAMES_THAT_MATTER));
}

/** Follows the winning sets, and launches early only where that keeps more futures than all later launches together. */
function keepOptionsOpen(sets: WinningSets, futures: readonly Envelope[]): Flight | undefined {
  const { course } = sets.corridor;
  const flight = emptyFlight();
  const passes = sets.follow(new Flyer(course), course.firstLaunch, flight, (chances) => {
    const keptByWaiting = new Set<Envelope>();
    return chances.reduceRight((choice, chance) => {
      const kept = futures.filter((future) => future.contains(chance.frame, chance.y));
      const isBetter = kept.length > keptByWaiting.size;
      for (const future of kept) keptByWaiting.add(future);
      return isBetter ? chance : choice;
    }, chances.at(-1)!);
  });
  return passes ? { ...flight, survived: course.frames } : undefined;
}
