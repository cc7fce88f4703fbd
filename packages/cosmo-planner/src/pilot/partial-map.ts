// Flying with only some pipes in sight. The pilot imagines gaps that might come next, and of the flights that pass the
// visible pipes it takes one that keeps the most of those gaps within reach for as long as it can.
import type { Budget } from '../input/budget';
import type { Corridor } from '../model/corridor';
import type { Course } from '../model/course';
import { emptyFlight, type Flight } from '../model/flight/flight';
import { Flyer } from '../model/flight/flyer';
import type { Chance } from '../search/exact/launch-scores';
import { Sweep } from '../search/exact/sweep';
import { Envelope } from '../search/envelope/envelope';
import { LaunchPreference } from '../search/guess/launch-preference';

/** How long the flight goes on after the last visible pipe. */
export const FRAMES_PAST_SIGHT = 64;
/** Long arcs make each imagined gap dearer, so there are fewer of them. */
const [MOST_GAPS, FEWEST_GAPS, GAPS_TIMES_HOP] = [96, 16, 2_700];
/** An imagined gap is at most this far past what is in sight, since a later one leaves time to react, and this long. */
const FARTHEST_GAP_FRAMES = 24;
const FRAMES_IN_GAP = 12;
/** What a flight does earlier than this before the end of its sight hardly bears on the imagined gaps. */
const FRAMES_THAT_MATTER = 100;
/** Multiples of these, modulo 1, spread evenly over a cube (the R3 sequence). */
const SPREAD = [0.8191725134, 0.6710436067, 0.5497004779] as const;

/** For how many frames of a course the unseen does not matter yet. By then more pipes are usually in sight. */
export function carefreeFrames(course: Course): number {
  return course.frames - FRAMES_PAST_SIGHT - FRAMES_THAT_MATTER;
}

/**
 * A flight through a corridor that ends with `FRAMES_PAST_SIGHT` frames of open air, if there is one. It launches early
 * only where that keeps more imagined gaps in reach than all later launches together.
 */
export function keepChancesOpen(corridor: Corridor, budget: Budget): Flight | undefined {
  const { course } = corridor;
  const length = Math.max(FEWEST_GAPS, Math.min(MOST_GAPS, GAPS_TIMES_HOP / course.arc.hop));
  const futures = Array.from({ length }, (_, index) => imagineGap(corridor, index, budget));
  const preference = new LaunchPreference(corridor, budget);

  const choose = (chances: readonly Chance[]): Chance => {
    const keptByWaiting = new Set<Envelope>();
    const choice = chances.reduceRight<Chance | undefined>((later, chance) => {
      const kept = futures.filter((future) => future.contains(chance.frame, chance.y));
      const isBetter = kept.length > keptByWaiting.size;
      for (const future of kept) keptByWaiting.add(future);
      return isBetter ? chance : later;
    }, undefined);
    return choice ?? preference.best(chances);
  };
  const flight = emptyFlight();
  return new Sweep(corridor, budget).backTo(0).launches.follow(new Flyer(course), flight, choose) ? flight : undefined;
}

/** The launches from which one imagined gap is in reach. */
function imagineGap(corridor: Corridor, index: number, budget: Budget): Envelope {
  const { course } = corridor;
  const { skyTop, ground, hitbox, stretches } = course;
  const { rise, climb } = course.arc;
  const [when, howWide, where] = SPREAD.map((step) => (index * step) % 1) as [number, number, number];
  // Near gaps are imagined most often, since they leave the least time to react.
  const distance = Math.floor(when ** 2 * FARTHEST_GAP_FRAMES);
  const room = (0.45 + 0.9 * howWide) * rise;
  const last = stretches.at(-1)!;
  const reach = -0.85 * climb * (distance + 8);
  const middle = (last.top + last.bottom - hitbox.top - hitbox.bottom) / 2;
  const least = Math.max(skyTop + room / 2, middle - reach);
  const most = Math.min(ground - hitbox.bottom - room / 2, middle + reach);
  const centre = least + where * (most - least);

  const start = corridor.horizon - FRAMES_PAST_SIGHT - 1 + distance;
  const horizon = start + FRAMES_IN_GAP;
  const low = corridor.low.slice(0, horizon).fill(centre - room / 2, start);
  const high = corridor.high.slice(0, horizon).fill(centre + room / 2, start);
  return new Envelope({ ...corridor, low, high, horizon }, budget).toStart();
}
