// What to do about a flight that is stuck: find one that gets to the horizon and keeps much of it, or show that none does.
import type { Budget } from '../input/budget';
import type { Corridor } from '../model/corridor';
import type { Course } from '../model/course';
import { cutAt, type Flight, launchesBefore } from '../model/flight/flight';
import { Flyer } from '../model/flight/flyer';
import { NONE } from '../model/motion/motion';
import { Envelope } from './envelope/envelope';
import { Pieces } from './envelope/pieces';
import { LOST } from './exact/steps';
import { Sweep } from './exact/sweep';
import { Dive } from './guess/dive';
import type { Guide } from './guess/guide';
import type { LaunchPreference } from './guess/launch-preference';

/** A dive needs about this many steps to find its way past the false teeth of a spot, and more with the square of a hop's frames. */
const [PATIENCE, PATIENCE_A_HOP_SQUARED] = [20_000, 10];

/**
 * Works an envelope back until it meets the flight, and lets it guide a dive from there. Where that is misled, the envelope
 * is worked out again in full detail, and the dive's flight is the one to meet: counterexample-guided refinement. If full
 * detail misleads too, rounding may decide, which only the exact sweep can tell.
 *
 * It changes `flight` in place, since a copy would cost a long level more than the repair. It gives the frame that it had to
 * go back to, or undefined if no flight gets to the horizon. `scratch` is room for an envelope.
 */
export function repair(
  corridor: Corridor,
  flight: Flight,
  budget: Budget,
  scratch: Guide,
  preference?: LaunchPreference,
): number | undefined {
  const { course, horizon } = corridor;
  if (course.motion.launch === NONE) return bySweep(corridor, flight, budget, preference);
  const { hop } = course.arc;
  const pieces = new Pieces(corridor);
  for (let from: number | undefined = horizon, earliest = horizon; from !== undefined;) {
    const envelope: Envelope = new Envelope(corridor, budget, { guide: scratch, pieces, from });
    if (!meet(envelope, flight, course)) return undefined;
    const { frame } = envelope;
    earliest = Math.min(earliest, frame);
    const guide: Guide = { ...scratch, allows: (at, y) => at >= frame && envelope.contains(at, y) };
    cutAt(flight, frame);
    new Dive(corridor, guide, budget, preference).extend(flight, frame, PATIENCE + PATIENCE_A_HOP_SQUARED * hop ** 2);
    if (flight.survived === horizon) return earliest;
    from = pieces.refineAround(flight.survived, frame);
  }
  return bySweep(corridor, flight, budget, preference);
}

/** Works back to a launch of the flight that might win, or to the start. False if the envelope runs empty. */
function meet(envelope: Envelope, flight: Flight, { arc, motion }: Course): boolean {
  for (let nextTest = arc.hop; ;) {
    envelope.stepBack();
    const { frame } = envelope;
    if (frame === 0) return !envelope.isEmpty();
    if (envelope.openFrom - frame === nextTest) {
      if (envelope.isEmpty()) return false;
      nextTest *= 2;
    }
    const launch = launchIn(flight, frame);
    if (launch && (launch.phase !== motion.launch || envelope.contains(frame, launch.y))) return true;
  }
}

/** Every flight has the same state in frame 0, so a sweep that meets neither that nor a launch has found the start lost. */
function bySweep(
  corridor: Corridor,
  flight: Flight,
  budget: Budget,
  preference?: LaunchPreference,
): number | undefined {
  const { course } = corridor;
  for (const sweep = new Sweep(corridor, budget); !sweep.finished;) {
    sweep.stepBack();
    const { frame, launches } = sweep;
    const launch = launchIn(flight, frame);
    const isMet = launch && launches.wins(frame, launch.y, launch.phase);
    if (!isMet && frame > 0) continue;
    const flyer = new Flyer(course, frame, launch?.y);
    if (isMet) flyer.advance(launch.phase);
    else if (sweep.scoreOf(flyer.y, flyer.phase) === LOST) break;
    launches.follow(flyer, cutAt(flight, flyer.frame), preference?.best ?? ((chances) => chances.at(-1)!));
    return frame;
  }
  return undefined;
}

function launchIn(flight: Flight, frame: number): { y: number; phase: number } | undefined {
  const index = launchesBefore(flight, frame);
  return flight.frames[index] === frame ? { y: flight.heights[index]!, phase: flight.phases[index]! } : undefined;
}
