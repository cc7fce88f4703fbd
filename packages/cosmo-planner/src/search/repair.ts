// What to do about a flight that is stuck: find one that gets to the horizon and keeps much of it, or show that none does.
import type { Budget } from '../input/budget';
import type { Corridor } from '../model/corridor';
import { type Flight, flightBefore, flyerAt } from '../model/flight/flight';
import { arcOf } from '../model/motion/arc';
import { NONE } from '../model/motion/motion';
import type { Detail } from './envelope/combs';
import { Envelope } from './envelope/envelope';
import { Pieces } from './envelope/pieces';
import { LOST } from './exact/steps';
import { Sweep } from './exact/sweep';
import { Dive } from './guess/dive';
import type { Guide } from './guess/guide';
import type { Thrift } from './guess/thrift';
import { Track } from './track';

/** A flight to the horizon, undefined if there is none, and the frame that the search had to go back to. */
export interface Repair {
  readonly flight: Flight | undefined;
  readonly frame: number;
}

/** What a repair works with. */
export interface Workshop {
  readonly budget: Budget;
  readonly thrift: Thrift | undefined;
  /** Room for an envelope, which is overwritten. */
  readonly scratch: Guide;
}

/** Each costs several times as much as the one before, and is seldom needed. */
const DETAILS: readonly Detail[] = ['ends', 'teeth', 'residues'];
/** A dive that fails twice, with this much patience, is misled by its envelope. */
const [MOST_DIVES, PATIENCE] = [2, 20_000];

/** A look for the stuck flight costs as much as a frame of the envelope, and to find it a little late costs nothing. */
const FRAMES_BETWEEN_LOOKS = 8;

/** Tries ever closer envelopes, and last the exact sweep, which alone can tell where rounding decides. */
export function repair(corridor: Corridor, stuck: Flight, workshop: Workshop): Repair {
  for (const detail of corridor.course.motion.launch === NONE ? [] : DETAILS) {
    const pieces = new Pieces(corridor, detail);
    // Without combs, bare ends are the guide that has just failed.
    if (detail === 'ends' && !pieces.hasCombs) continue;
    const repaired = byEnvelope(corridor, stuck, pieces, workshop);
    if (repaired) return repaired;
    if (!pieces.couldBeCloser) break;
  }
  return bySweep(corridor, stuck, workshop);
}

/** Where the envelope meets the stuck flight, it guides a dive from there. Undefined if it cannot tell. */
function byEnvelope(
  corridor: Corridor,
  stuck: Flight,
  pieces: Pieces,
  { budget, thrift, scratch }: Workshop,
): Repair | undefined {
  const { course, horizon } = corridor;
  const { hop } = arcOf(course);
  const envelope = new Envelope(corridor, budget, { guide: scratch, pieces });
  const guide: Guide = { ...scratch, allows: (frame, y) => frame >= envelope.frame && envelope.contains(frame, y) };
  const track = new Track(course, stuck);
  let [dives, nextDive, nextTest] = [0, -Infinity, hop];
  while (envelope.frame > 0) {
    envelope.stepBack();
    const { frame } = envelope;
    if (frame === 0 || envelope.openFrom - frame === nextTest) {
      if (envelope.isEmpty()) return { flight: undefined, frame };
      nextTest *= 2;
    }
    // The first meeting is at the envelope's rim, where bare ends are most often false, so that dive starts further back.
    if (
      nextDive === -Infinity &&
      frame % FRAMES_BETWEEN_LOOKS === 0 &&
      track.isAt(frame, (flyer) => envelope.mightWin(flyer))
    )
      nextDive = Math.max(0, frame - (pieces.detail === 'ends' ? hop >> 1 : 0));
    if (frame > nextDive) continue;
    const flight = flightBefore(stuck, frame);
    new Dive(corridor, guide, budget, thrift).extend(flight, frame, PATIENCE);
    if (flight.survived === horizon) return { flight, frame };
    if (++dives === MOST_DIVES) break;
    nextDive = Math.max(0, frame - (hop << dives) / 2);
  }
  return undefined;
}

/** Every flight has the same state in frame 0, so a sweep that never meets this one has found the start lost. */
function bySweep(corridor: Corridor, stuck: Flight, { budget, thrift }: Workshop): Repair {
  const { course } = corridor;
  const sweep = new Sweep(corridor, budget);
  const track = new Track(course, stuck);
  while (!sweep.finished) {
    sweep.stepBack();
    const { frame } = sweep;
    if (!track.isAt(frame, ({ y, phase }) => sweep.scoreOf(y, phase) !== LOST)) continue;
    const flight = flightBefore(stuck, frame);
    sweep.launches.follow(flyerAt(course, stuck, frame), flight, thrift?.favourite ?? ((chances) => chances.at(-1)!));
    return { flight, frame };
  }
  return { flight: undefined, frame: sweep.frame };
}
