import type { Budget } from '../input/budget';
import { arcOf } from '../model/motion/arc';
import type { Corridor } from '../model/corridor';
import type { Course } from '../model/course';
import { emptyFlight, type Flight, flightBefore, flyerAt } from '../model/flight/flight';
import { LOST } from './exact/steps';
import { Sweep } from './exact/sweep';
import { Dive } from './guess/dive';
import { Envelope } from './guess/envelope';
import { funnel, type Guide } from './guess/guide';
import { Thrift } from './guess/thrift';
import { shortcut } from './shortcut';
import { Track } from './track';

/** Whether some flight gets through a corridor. */
export type Decision =
  | { readonly passable: true }
  | {
      readonly passable: false;
      /** A number of frames that no flight survives. */
      readonly unreachable: number;
    };

/** How many frames past a stuck flight the exact search starts, at least, and how far back the dive takes over from it. */
const LOOKAHEAD = 48;
/** For how many lookaheads before and after a stuck flight the envelope replaces the funnel. */
const [REFINED_BEHIND, REFINED_AHEAD] = [4, 10];
/** Steps without progress after which a dive has cost about as much as that would. */
const FUNNEL_PATIENCE = 4_000;
/** The same for a short exact search, which grows with the square of a hop's frames. */
const ENVELOPE_PATIENCE = 12;
/** A sweep with this many numbers a frame is worth trying to cut short. */
const SIZE_FOR_SHORTCUT = 1_000;
const SHORTCUT_WORK_A_FRAME = 300;

/** The cheapest try, from the start. Its flight may stop short of the horizon of a passable corridor. */
export function glance(corridor: Corridor, budget: Budget): Flight {
  const flight = emptyFlight();
  new Dive(corridor, funnel(corridor, budget), budget, new Thrift(corridor, budget)).extend(flight, 0, FUNNEL_PATIENCE);
  return flight;
}

/** The same with the closer guide. */
export function attempt(corridor: Corridor, budget: Budget, patience: number): Flight {
  const flight = emptyFlight();
  const envelope = new Envelope(corridor, funnel(corridor, budget)).refine(budget);
  new Dive(corridor, envelope, budget, new Thrift(corridor, budget)).extend(flight, 0, patience);
  return flight;
}

/** Whether a short sweep shows that no flight gets from `frame` to the horizon. False says nothing. */
export function isBlockedAfter(corridor: Corridor, frame: number, budget: Budget): boolean {
  const sweep = new Sweep(corridor, budget);
  while (!sweep.finished && sweep.frame > frame && sweep.size < 4 * SIZE_FOR_SHORTCUT) sweep.stepBack();
  return sweep.size === 0;
}

/**
 * Decides a corridor exactly, by lengthening `flight` in place until it reaches the horizon or is shown unable to.
 * A yes is a flight flown in the game's arithmetic, and a no comes only from the exact search.
 *
 * The dive flies as far as it can, with a closer guide where it is stuck. If that is not enough, a sweep starts a little
 * past the spot and works back until it meets the flight, which it then repairs. If it never does, no flight gets through.
 *
 * @param isThrifty Whether to spend a little time on using few launches.
 * @param given Bounds for a corridor much like this one, to start from in place of the funnel.
 */
export function decide(corridor: Corridor, budget: Budget, flight: Flight, isThrifty = false, given?: Guide): Decision {
  const { course, horizon } = corridor;
  const guide = given
    ? { low: given.low.slice(0, horizon), high: given.high.slice(0, horizon) }
    : funnel(corridor, budget);
  const thrift = isThrifty ? new Thrift(corridor, budget) : undefined;
  const { hop } = arcOf(course);
  const leastLookahead = Math.max(LOOKAHEAD, hop);
  let envelope: Envelope | undefined;
  let [lookahead, refinedTo, holesTo] = [leastLookahead, 0, 0];
  const refinedFrom = (): number => Math.max(0, flight.survived - REFINED_BEHIND * lookahead);
  const dive = (patience: number): void => {
    if (flight.survived >= horizon) return;
    const stray = envelope?.closedAt === -1 ? envelope.firstStray(flight, refinedFrom()) : Infinity;
    const from = Math.min(flight.survived - lookahead, stray);
    new Dive(corridor, envelope ?? guide, budget, thrift).extend(flight, from, patience);
  };
  const isInRefinedFrames = (): boolean => refinedTo === horizon || flight.survived + 2 * leastLookahead < refinedTo;

  for (;;) {
    const isGuided = isInRefinedFrames() && envelope?.closedAt === -1;
    dive(
      isGuided
        ? (ENVELOPE_PATIENCE * Math.max(hop, LOOKAHEAD) ** 2) / (isThrifty ? 4 : 1)
        : FUNNEL_PATIENCE / (isThrifty && !given ? 4 : 1),
    );
    if (flight.survived >= horizon) return { passable: true };
    if (!envelope || !isInRefinedFrames()) {
      refinedTo = Math.min(horizon, flight.survived + REFINED_AHEAD * leastLookahead);
      envelope ??= new Envelope(corridor, guide);
      envelope.refine(budget, refinedFrom(), refinedTo);
      continue;
    }

    if (envelope.closedAt < 0 && envelope.canFindHoles && flight.survived >= holesTo) {
      holesTo = Math.min(horizon, flight.survived + lookahead);
      envelope.refine(budget, refinedFrom(), holesTo, true);
      continue;
    }

    const looksBlocked = envelope.closedAt >= 0;
    const spot = Math.max(flight.survived, envelope.closedAt);
    const goal = Math.min(horizon, spot + lookahead, looksBlocked ? nextPipeAfter(course, spot) : Infinity);
    if (looksBlocked && goal < horizon) {
      // A closed envelope guides nothing, but one that ends at the goal may be open, and a dive is cheaper than a sweep.
      const decision = decide({ ...corridor, horizon: goal }, budget, flight, isThrifty);
      if (!decision.passable) return decision;
      continue;
    }
    const sweep = new Sweep({ ...corridor, horizon: goal }, budget);
    const repaired = repair(sweep, flight, budget, thrift);
    if (!repaired) return { passable: false, unreachable: goal };
    Object.assign(flight, repaired);
    // A long repair looks further next time, so that the same frames are not searched again and again.
    lookahead = Math.max(leastLookahead, (goal - sweep.frame) >> 1);
  }
}

/** The first frame after `frame` in which a pipe follows open air. */
function nextPipeAfter({ stretches }: Course, frame: number): number {
  const next = stretches.find(({ start }, index) => start > frame && start > (stretches[index - 1]?.end ?? -1));
  return next?.start ?? Infinity;
}

/**
 * Works a sweep back until it has a flight to its horizon, which keeps much of `stuck`. Undefined if there is none: every
 * flight has the same state in frame 0, so a sweep that never meets this one has found the start lost.
 */
function repair(sweep: Sweep, stuck: Flight, budget: Budget, thrift: Thrift | undefined): Flight | undefined {
  const { course, horizon } = sweep.corridor;
  const { hop } = arcOf(course);
  const track = new Track(course, stuck);
  const wins = (y: number, phase: number): boolean => sweep.scoreOf(y, phase) !== LOST;
  // A shortcut that could not tell is tried again once the sweep has doubled its size, or gone well on. It may have run
  // back to the start, so the sweep first gets to do about as much work, which often ends it.
  let [triedSize, retryFrame, owed] = [0, 0, 0];
  while (!sweep.finished) {
    sweep.stepBack();
    const { frame } = sweep;
    if (track.isAt(frame, wins)) {
      const flight = flightBefore(stuck, frame);
      sweep.launches.follow(flyerAt(course, stuck, frame), flight, thrift?.favourite ?? ((chances) => chances.at(-1)!));
      return flight;
    }
    owed -= sweep.size;
    if (owed > 0 || sweep.size < SIZE_FOR_SHORTCUT || (sweep.size < 2 * triedSize && frame > retryFrame) || frame === 0)
      continue;
    const outcome = shortcut(sweep, stuck, budget, thrift);
    if (outcome.kind !== 'unknown') return outcome.kind === 'flight' ? outcome.flight : undefined;
    [triedSize, retryFrame] = [sweep.size, frame - Math.max(hop, (horizon - frame) >> 2)];
    owed = SHORTCUT_WORK_A_FRAME * frame;
  }
  return undefined;
}
