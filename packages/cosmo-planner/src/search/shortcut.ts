import type { Budget } from '../input/budget';
import { arcOf } from '../model/motion/arc';
import { type Flight, flightBefore } from '../model/flight/flight';
import { Combs } from './exact/combs';
import type { Sweep } from './exact/sweep';
import { Dive } from './guess/dive';
import { guideBy } from './guess/guide';
import type { Thrift } from './guess/thrift';
import { Track } from './track';

/** With shorter hops a comb has so few teeth that a rough one saves little. */
const LONGEST_HOP_WITHOUT_ROUGH = 32;
/** Each round after the first has more origins pinned. */
const MOST_FINE_ROUNDS = 3;
const MOST_DIVES = 3;
/** Combs that cost more than this a frame have bred so many classes that they are no shortcut. */
const MOST_COST = 2 ** 21;
/** Combs have false teeth to find a way past, and the next thing to try costs far more than a long dive. */
const PATIENCE = 60_000;

/** What the combs could tell of a sweep's corridor. */
export type Outcome =
  { readonly kind: 'flight'; readonly flight: Flight } | { readonly kind: 'impassable' | 'unknown' };

/**
 * Tries to end a sweep early, by going on with combs in its place.
 *
 * Where the combs meet the stuck flight, they guide a dive from there, and a flight that it finds is a real one. If they
 * never do, not even in frame 0, then the start is outside them. They hold every state that wins, so none passes.
 */
export function shortcut(sweep: Sweep, stuck: Flight, budget: Budget, thrift: Thrift | undefined): Outcome {
  const { hop } = arcOf(sweep.corridor.course);
  for (let round = hop > LONGEST_HOP_WITHOUT_ROUGH ? 0 : 1; round <= MOST_FINE_ROUNDS; round++) {
    const combs = Combs.after(sweep, round === 0, budget);
    if (!combs || combs.cost > sweep.size) break;
    const outcome = workBack(combs, sweep, stuck, budget, thrift);
    if (outcome.kind !== 'unknown') return outcome;
    if (!combs.isRough && !combs.origins?.pinSuspects()) break;
  }
  return { kind: 'unknown' };
}

function workBack(combs: Combs, sweep: Sweep, stuck: Flight, budget: Budget, thrift: Thrift | undefined): Outcome {
  const { corridor } = sweep;
  const { course, horizon } = corridor;
  const { hop } = arcOf(course);
  const track = new Track(course, stuck);
  const mightWin = (y: number, phase: number): boolean => combs.mightWin(y, phase);
  const guide = guideBy(horizon, (frame, y, phase) =>
    frame >= sweep.frame
      ? sweep.launches.wins(frame, y, phase)
      : frame >= combs.frame && phase === course.motion.launch && combs.mightWinLaunching(frame, y),
  );

  // The first meeting is at the rim of the combs, where a tooth is most often false, so dives start further back.
  let [dives, nextDive] = [0, -Infinity];
  while (!combs.finished && combs.cost < MOST_COST) {
    combs.stepBack();
    const { frame } = combs;
    if (nextDive === -Infinity && track.isAt(frame, mightWin))
      nextDive = Math.max(0, frame - (combs.isRough ? hop >> 1 : 0));
    if (frame > nextDive) continue;
    const flight = flightBefore(stuck, frame);
    new Dive(corridor, guide, budget, thrift).extend(flight, frame, PATIENCE);
    if (flight.survived === horizon) return { kind: 'flight', flight };
    if (++dives === MOST_DIVES) break;
    nextDive = Math.max(0, frame - (hop << dives) / 2);
  }
  return { kind: combs.finished && nextDive === -Infinity ? 'impassable' : 'unknown' };
}
