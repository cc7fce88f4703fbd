import { type Budget, withRoom } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { firstReaching, nextUp } from '../../model/doubles';
import { type Lattice, latticeOf } from '../../model/lattice';
import { type Motion, NONE } from '../../model/motion/motion';
import { PAST_CEILING, PAST_FLOOR, phaseAfter, settle } from '../../model/motion/stops';
import { Ranges } from '../../model/ranges';
import { LaunchScores } from './launch-scores';
import { type Flights, Reach } from './reach';
import { choose, type Scoring, SURVIVAL } from './scoring';
import { LOST, scoreIn, stepsUpTo, widen, type Widener } from './steps';

/** How to sweep. By default for the survival of flights from the start. */
export interface SweepOptions {
  readonly scoring?: Scoring;
  readonly flights?: Flights;
  /**
   * Keeps a winning step that no double leads into, as one without width. A proof needs these: its checker moves ranges
   * forward, and a range across such a point would seem to reach the step.
   */
  readonly keepsVanished?: boolean;
  /** Widens the winning launches, so that a proof can write them briefly. */
  readonly widener?: Widener | undefined;
}

/**
 * Backward dynamic programming over intervals: exact, and the dearest of the searches. Going back from the horizon a frame
 * at a time, it scores every height from which that frame is flown in each phase, as one step list a phase.
 *
 * Nothing is rounded to a grid. Rounded addition keeps heights in order, so the doubles that lead into a step are a step
 * too, and `firstReaching` finds its exact ends. Scores are right for every state that a flight can be in. Others may be
 * wrong, which saves most of the work: those out of `Reach` are lost, and a bound between two points of the `Lattice` is
 * moved to their middle, so that steps which hold no point vanish and their neighbours merge.
 */
export class Sweep {
  /** The earliest frame worked out so far. */
  frame: number;
  private readonly reach: Reach;
  readonly launches: LaunchScores;
  /** The lists of `frame`. That of phase `p` runs from `spans[2p + 2]` to `spans[2p + 3]`, so that NONE has one too. */
  steps: Float64Array = Float64Array.of(-Infinity, LOST, Infinity, LOST);
  spans: Int32Array;
  /** How many numbers of `steps` are in use. */
  size = 4;
  private spareSteps: Float64Array = new Float64Array(1024);
  private spareSpans: Int32Array;
  private readonly wins = new Ranges(0, 1);
  private readonly scoring: Scoring;
  private readonly lattice: Lattice | null;
  /** The moves from which the floor acts, and the heights from which a launch is allowed. */
  private readonly floorFrom: number;
  private readonly launchFrom: number;
  /** The edges above that height. */
  private readonly unheeded: Pick<Motion, 'fall' | 'bounce'>;

  constructor(
    readonly corridor: Corridor,
    private readonly budget: Budget,
    private readonly options: SweepOptions = {},
  ) {
    const { course, horizon } = corridor;
    const { scoring = SURVIVAL, flights = 'from-the-start' } = options;
    const { floor, noBounceAbove } = course.stops;
    this.frame = horizon;
    this.scoring = scoring;
    this.reach = new Reach(corridor, flights, budget);
    this.launches = new LaunchScores(corridor);
    this.lattice = flights === 'from-the-start' ? latticeOf(corridor) : null;
    this.floorFrom = Number.isFinite(floor) ? nextUp(floor) : floor;
    this.launchFrom = Number.isFinite(noBounceAbove) ? nextUp(noBounceAbove) : noBounceAbove;
    const { fall, unheeded } = course.motion;
    this.unheeded = unheeded ?? { fall, bounce: noBounceAbove > -Infinity ? fall.map(() => NONE) : fall };
    // At the horizon every phase shares one list, in which every height has won.
    this.steps[1] = scoring.won;
    this.spans = new Int32Array(2 * course.motion.fall.length + 2);
    for (let index = 1; index < this.spans.length; index += 2) this.spans[index] = this.size;
    this.spareSpans = new Int32Array(this.spans.length);
  }

  /** Whether all earlier frames are done, or are lost since all of this one is. */
  get finished(): boolean {
    return this.frame === 0 || this.size === 0;
  }

  backTo(frame: number): this {
    while (this.frame > frame && !this.finished) this.stepBack();
    return this;
  }

  /** The score of a state before `this.frame`. */
  scoreOf(y: number, phase: number): number {
    const { fall, bounce } = y >= this.launchFrom ? this.corridor.course.motion : this.unheeded;
    return choose(this.scoring, this.scoreOfFlying(y, fall[phase]!), this.scoreOfFlying(y, bounce[phase]!));
  }

  /**
   * The heights that win `this.frame` by flying it in the phase `waiting`, or by launching into `launching`: the start of each
   * range, and then the first height after it.
   */
  winsBy(waiting: number, launching: number): number[] {
    const { steps, spans, wins } = this;
    const addFrom = (least: number, phase: number): void => {
      for (let index = spans[2 * phase + 2]!; index < spans[2 * phase + 3]!; index += 2) {
        if (steps[index + 1] !== LOST && steps[index + 2]! > least)
          wins.add(Math.max(steps[index]!, least), steps[index + 2]!);
      }
    };
    wins.keepRows(0);
    addFrom(-Infinity, waiting);
    addFrom(this.launchFrom, launching);
    wins.endRow();
    return wins.toLists()[0]!;
  }

  private scoreOfStopping(moved: number, phase: number): number {
    const { course } = this.corridor;
    return this.scoreOf(settle(course.stops, moved), phaseAfter(course, moved, phase));
  }

  private scoreOfFlying(y: number, phase: number): number {
    return scoreIn(this.steps, this.spans[2 * phase + 2]!, this.spans[2 * phase + 3]!, y);
  }

  /** Works out one more frame. */
  stepBack(): void {
    const { reach, spareSpans: spans } = this;
    const { widener } = this.options;
    const frame = this.frame - 1;
    const first = reach.entriesFrom(frame);
    const last = reach.entriesTo(frame);
    const low = this.corridor.low[frame]!;
    const high = this.corridor.high[frame]!;
    // The ends of the reach lie on the lattice, where a bound could not be moved to a middle.
    const room = this.lattice ? 4 * this.lattice.error : 0;

    spans.fill(0);
    let size = 0;
    for (let entry = first; entry < last; entry++) {
      const phase = reach.phases[entry]!;
      const from = reach.least[entry]! - room;
      const to = room > 0 ? reach.most[entry]! + room : nextUp(reach.most[entry]!);
      spans[2 * phase + 2] = size;
      size = this.pullBack(phase, size, this.gather(phase, from > low ? from : low, to < high ? to : high, size));
      if (widener && this.launches.includes(phase))
        size = widen(this.spareSteps, spans[2 * phase + 2]!, size, frame, widener);
      spans[2 * phase + 3] = size;
    }

    [this.steps, this.spareSteps] = [this.spareSteps, this.steps];
    [this.spans, this.spareSpans] = [spans, this.spans];
    this.frame = frame;
    this.size = size;
    this.launches.store(this.steps, spans);
    this.budget.spend(size + 4 * (last - first) + 1, frame);
  }

  /** Writes to `spareSteps`, from `start` on, the scores of moving to the heights `from` up to `to` in a phase. Returns the end. */
  private gather(phase: number, from: number, to: number, start: number): number {
    const { motion, stops } = this.corridor.course;
    const { steps, spans, scoring, floorFrom, launchFrom } = this;
    const needed = start + 4 * this.size + 12;
    const out =
      needed > this.spareSteps.length ? (this.spareSteps = withRoom(this.spareSteps, needed)) : this.spareSteps;
    let size = start;
    let latest = LOST;
    if (from < stops.ceiling && from < floorFrom) {
      out[size++] = from;
      out[size++] = latest = this.scoreOfStopping(PAST_CEILING, phase);
    }

    // In the air: first where a bounce is ignored, if anywhere, and then where it is heeded.
    const airTo = to < floorFrom ? to : floorFrom;
    for (let bound = from > stops.ceiling ? from : stops.ceiling; bound < airTo;) {
      const isHeeded = bound >= launchFrom;
      const end = isHeeded || airTo < launchFrom ? airTo : launchFrom;
      const waitsIn = (isHeeded ? motion.fall : this.unheeded.fall)[phase]!;
      const launchesInto = (isHeeded ? motion.bounce : this.unheeded.bounce)[phase]!;
      const fallStart = spans[2 * waitsIn + 2]!;
      const fallEnd = spans[2 * waitsIn + 3]!;
      const launchStart = spans[2 * launchesInto + 2]!;
      const launchEnd = spans[2 * launchesInto + 3]!;
      let fall = stepsUpTo(steps, fallStart, fallEnd, bound);
      let launch = stepsUpTo(steps, launchStart, launchEnd, bound);
      let waiting = fall > fallStart ? steps[fall - 1]! : LOST;
      let launching = launch > launchStart ? steps[launch - 1]! : LOST;
      let nextFall = fall < fallEnd ? steps[fall]! : Infinity;
      let nextLaunch = launch < launchEnd ? steps[launch]! : Infinity;
      while (bound < end) {
        const score = choose(scoring, waiting, launching);
        if (score !== latest) {
          out[size++] = bound;
          out[size++] = latest = score;
        }
        if (nextFall <= nextLaunch) {
          bound = nextFall;
          if (fall === fallEnd) break;
          waiting = steps[fall + 1]!;
          nextFall = (fall += 2) < fallEnd ? steps[fall]! : Infinity;
        } else {
          bound = nextLaunch;
          launching = steps[launch + 1]!;
          nextLaunch = (launch += 2) < launchEnd ? steps[launch]! : Infinity;
        }
      }
      bound = end;
    }

    if (to > floorFrom) {
      out[size++] = from > floorFrom ? from : floorFrom;
      out[size++] = latest = this.scoreOfStopping(PAST_FLOOR, phase);
    }
    if (latest !== LOST) {
      out[size++] = to;
      out[size++] = LOST;
    }
    return size;
  }

  /** Turns the bounds from `start` to `end` into those of the heights that move there in a phase. Returns the new end. */
  private pullBack(phase: number, start: number, end: number): number {
    const { spareSteps: out, lattice } = this;
    const { motion, startY: origin } = this.corridor.course;
    const velocity = motion.velocity[phase]!;
    const step = lattice ? lattice.step : 1;
    const perPixel = 1 / step;
    // Within this share of a step from a middle, a bound is clear of the heights around both points.
    const clear = lattice ? 0.5 - 2 * lattice.error * perPixel : -1;
    let size = start;
    for (let index = start; index < end; index += 2) {
      const place = (out[index]! - velocity - origin) * perPixel;
      const middle = Math.floor(place) + 0.5;
      const bound = Math.abs(place - middle) < clear ? origin + middle * step : firstReaching(out[index]!, velocity);
      const score = out[index + 1]!;
      if (size > start && bound <= out[size - 2]! && !(this.options.keepsVanished && score === LOST)) size -= 2;
      if (score === (size > start ? out[size - 1] : LOST)) continue;
      out[size++] = bound;
      out[size++] = score;
    }
    return size;
  }
}
