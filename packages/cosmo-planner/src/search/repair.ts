// What to do about a flight that is stuck: find one that gets to the horizon and keeps much of it, or show that none does.
import type { Budget } from '../input/budget';
import type { Corridor } from '../model/corridor';
import { cutAt, type Flight, flyerAt } from '../model/flight/flight';
import { NONE } from '../model/motion/motion';
import { Envelope } from './envelope/envelope';
import { Pieces } from './envelope/pieces';
import { LOST } from './exact/steps';
import { Sweep } from './exact/sweep';
import { Dive } from './guess/dive';
import type { Guide } from './guess/guide';
import type { LaunchPreference } from './guess/launch-preference';
import { Track } from './track';

/** What a repair works with. */
export interface RepairContext {
  readonly budget: Budget;
  readonly preference: LaunchPreference | undefined;
  /** Room for an envelope, which is overwritten. */
  readonly scratch: Guide;
}

/** A dive needs about this many steps to find its way past the false teeth of a spot, and more with the square of a hop's frames. */
const [PATIENCE, PATIENCE_A_HOP_SQUARED] = [20_000, 10];
/** A look for the stuck flight costs as much as a frame of the envelope, and to find it a little late costs nothing. */
const FRAMES_BETWEEN_LOOKS = 8;

/**
 * Works an envelope back until it meets the flight, and lets it guide a dive from there. Where that is misled, the envelope
 * is worked out again in full detail, and the dive's flight is the one to meet: counterexample-guided refinement. If full
 * detail misleads too, rounding may decide, which only the exact sweep can tell.
 *
 * It changes `flight` in place, since a copy would cost a long level more than the repair. It gives the frame that it had to
 * go back to, or undefined if no flight gets to the horizon.
 */
export function repair(corridor: Corridor, flight: Flight, context: RepairContext): number | undefined {
  const { course, horizon } = corridor;
  const { budget, preference, scratch } = context;
  if (course.motion.launch === NONE) return bySweep(corridor, flight, context);
  const { hop } = course.arc;
  const pieces = new Pieces(corridor);
  for (let from: number | undefined = horizon, earliest = horizon; from !== undefined;) {
    const envelope: Envelope = new Envelope(corridor, budget, { guide: scratch, pieces, from });
    if (!meet(envelope, new Track(course, flight), hop)) return undefined;
    const { frame } = envelope;
    earliest = Math.min(earliest, frame);
    const guide: Guide = { ...scratch, allows: (at, y) => at >= frame && envelope.contains(at, y) };
    cutAt(flight, frame);
    new Dive(corridor, guide, budget, preference).extend(flight, frame, PATIENCE + PATIENCE_A_HOP_SQUARED * hop ** 2);
    if (flight.survived === horizon) return earliest;
    from = pieces.refineAround(flight.survived, frame);
  }
  return bySweep(corridor, flight, context);
}

/** Works back to a little before the envelope meets a flight, since its rim is most often false. False if it runs empty. */
function meet(envelope: Envelope, track: Track, hop: number): boolean {
  for (let [last, nextTest] = [0, hop]; envelope.frame > last;) {
    envelope.stepBack();
    const { frame } = envelope;
    if (frame === 0 || envelope.openFrom - frame === nextTest) {
      if (envelope.isEmpty()) return false;
      nextTest *= 2;
    }
    if (last === 0 && frame % FRAMES_BETWEEN_LOOKS === 0 && track.isAt(frame, (flyer) => envelope.mightWin(flyer)))
      last = Math.max(0, frame - (hop >> 1));
  }
  return true;
}

/** Every flight has the same state in frame 0, so a sweep that never meets this one has found the start lost. */
function bySweep(corridor: Corridor, flight: Flight, { budget, preference }: RepairContext): number | undefined {
  const [sweep, track] = [new Sweep(corridor, budget), new Track(corridor.course, flight)];
  while (!sweep.finished) {
    sweep.stepBack();
    const { frame } = sweep;
    if (!track.isAt(frame, ({ y, phase }) => sweep.scoreOf(y, phase) !== LOST)) continue;
    cutAt(flight, frame);
    sweep.launches.follow(
      flyerAt(corridor.course, flight, frame),
      flight,
      preference?.best ?? ((chances) => chances.at(-1)!),
    );
    return frame;
  }
  return undefined;
}
