import { type Budget, withRoom } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { nextUp } from '../../model/doubles';
import { launchPhasesOf, type Motion, NONE } from '../../model/motion/motion';
import { PAST_CEILING, PAST_FLOOR, phaseAfter, settle } from '../../model/motion/stops';

/** Whose heights count: those of flights from the start, and perhaps from any bounce or any state, anywhere at any time. */
export type Flights = 'from-the-start' | 'from-any-bounce' | 'from-any-state';

/** After this many hops, little is left of having assumed everything. */
const HOPS_OF_RUN_UP = 2;
/** Blocks stop growing at about this many entries, which fit a cache. */
const BLOCK_ENTRIES = 200_000;

/**
 * Forward interval analysis: cheap, and only ever too wide. For each frame, the phases that a flight inside the corridor may fly it in, and one range around the heights that it
 * may move to. The backward searches skip everything else.
 *
 * Rounded addition keeps heights in order, so flying the two ends of a range bounds all of it. The frames are worked out
 * in blocks, the latest first. Each takes a run-up from a frame in which everything is assumed, which can only add heights.
 */
export class Reach {
  /** An entry is a phase and its range, both ends included. */
  phases = new Int32Array(0);
  least = new Float64Array(0);
  most = new Float64Array(0);
  private offsets: number[] = [];
  private first = Infinity;
  private blockFrames: number;
  private readonly runUp: number;
  private readonly velocity: Float64Array;
  private readonly launchFrom: number;
  private size = 0;
  /** The latest entry of each phase. */
  private readonly entryOf: Int32Array;
  // The frame in hand: its first entry, and its bounds with both ends included.
  private frameStart = 0;
  private top = -Infinity;
  private bottom = Infinity;

  constructor(
    private readonly corridor: Corridor,
    private readonly flights: Flights,
    private readonly budget: Budget,
  ) {
    const { motion, stops } = corridor.course;
    this.velocity = motion.velocity;
    this.launchFrom = stops.noBounceAbove > -Infinity ? nextUp(stops.noBounceAbove) : -Infinity;
    this.entryOf = new Int32Array(motion.fall.length);
    this.blockFrames = this.runUp = Math.max(16, HOPS_OF_RUN_UP * corridor.course.arc.hop);
  }

  /** The first entry of a frame, which the entries of the next frame follow. */
  entriesFrom(frame: number): number {
    if (frame < this.first || frame >= this.first + this.offsets.length - 1) this.workOut(frame + 1);
    return this.offsets[frame - this.first]!;
  }

  /** The end of the entries of the frame that was asked for last. */
  entriesTo(frame: number): number {
    return this.offsets[frame - this.first + 1]!;
  }

  private workOut(end: number): void {
    const { course, low, high } = this.corridor;
    // A start below the ground may climb out in its first frame. The extra pixel is for rounding.
    const lowest = Math.max(
      course.startY,
      course.ground - course.hitbox.bottom - course.arc.climb + 1,
      course.stops.ceiling,
    );
    const [joiningStates, joiningMoves] = joinersOf(this.flights, course.motion);
    this.first = Math.max(0, end - this.blockFrames);
    const start = Math.max(0, this.first - this.runUp);
    this.offsets = [];
    this.entryOf.fill(-1);
    this.size = this.frameStart = 0;
    this.makeRoom(Math.min(BLOCK_ENTRIES, ((end - start) * course.arc.hop * 3) >> 2));

    for (let frame = start; frame < end; frame++) {
      const before = this.frameStart;
      this.frameStart = this.size;
      if (frame >= this.first) this.offsets.push(this.size);
      this.makeRoom(this.size + this.entryOf.length);
      this.top = low[frame]!;
      this.bottom = Number.isFinite(high[frame]) ? -nextUp(-high[frame]!) : high[frame]!;
      if (frame === 0) this.addState(course.motion.start, course.startY, course.startY);
      else if (frame > start) this.flyOn(before, this.frameStart);
      else for (const phase of course.motion.fall.keys()) this.addState(phase, course.highest, lowest);
      for (const phase of joiningStates) this.addState(phase, course.highest, lowest);
      for (const phase of joiningMoves) this.addMove(phase, course.highest, lowest);
      this.budget.spend(this.size - this.frameStart + 1, frame);
    }
    this.offsets.push(this.size);
    if (this.size < BLOCK_ENTRIES) this.blockFrames *= 2;
  }

  /** Adds the moves that follow those of the frame before. */
  private flyOn(start: number, end: number): void {
    const { ceiling, floor } = this.corridor.course.stops;
    for (let entry = start; entry < end; entry++) {
      const phase = this.phases[entry]!;
      const least = this.least[entry]!;
      const most = this.most[entry]!;
      if (most > floor) this.addStop(PAST_FLOOR, phase);
      if (least < ceiling) this.addStop(PAST_CEILING, phase);
      if (least <= floor && most >= ceiling && ceiling <= floor)
        this.addState(phase, least < ceiling ? ceiling : least, most > floor ? floor : most);
    }
  }

  private addStop(moved: number, flownIn: number): void {
    const { course } = this.corridor;
    const y = settle(course.stops, moved);
    this.addState(phaseAfter(course, moved, flownIn), y, y);
  }

  private addState(phase: number, least: number, most: number): void {
    const { fall, bounce } = this.corridor.course.motion;
    const { launchFrom } = this;
    this.addMove(fall[phase]!, least, most);
    if (most >= launchFrom) this.addMove(bounce[phase]!, least > launchFrom ? least : launchFrom, most);
  }

  /** Flies the frame in hand in a phase, which may be NONE, from a range of heights. */
  private addMove(phase: number, from: number, to: number): void {
    if (phase === NONE) return;
    const velocity = this.velocity[phase]!;
    const least = from + velocity > this.top ? from + velocity : this.top;
    const most = to + velocity < this.bottom ? to + velocity : this.bottom;
    if (least > most) return;
    const entry = this.entryOf[phase]!;
    if (entry < this.frameStart) {
      const added = (this.entryOf[phase] = this.size++);
      this.phases[added] = phase;
      this.least[added] = least;
      this.most[added] = most;
      return;
    }
    if (least < this.least[entry]!) this.least[entry] = least;
    if (most > this.most[entry]!) this.most[entry] = most;
  }

  private makeRoom(size: number): void {
    if (size <= this.phases.length) return;
    this.least = withRoom(this.least, size);
    this.most = withRoom(this.most, size);
    this.phases = withRoom(this.phases, size);
  }
}

/** The phases in which a flight may start any frame, and those in which it may fly any frame, at any height. */
function joinersOf(flights: Flights, motion: Motion): [states: number[], moves: number[]] {
  if (flights === 'from-the-start') return [[], []];
  const all = [...motion.fall.keys()];
  return [flights === 'from-any-state' ? all : [motion.bounced], motion.unheeded ? all : launchPhasesOf(motion)];
}
