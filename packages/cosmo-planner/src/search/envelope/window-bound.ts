import type { Budget } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { Flyer } from '../../model/flight/flyer';
import type { Arc } from '../../model/motion/arc';
import { launchPhasesOf, NONE } from '../../model/motion/motion';
import { PAST_CEILING, phaseAfter } from '../../model/motion/stops';
import { Ranges } from '../../model/ranges';
import { Edges, OUTER, type Side } from './edges';
import { FallWindows } from './fall-windows';

/** Where a frame has too many ranges, those or the gaps that are thinner than this many pixels go first. */
const THINNEST = 1 / 16;

/**
 * Backward reachability under timing errors: far quicker than a sweep, but only a bound.
 * For each frame, the heights from which a launch wins when each later tap lands anywhere in a window: all of them and a few
 * more from the outer side, or nearly all from the inner.
 *
 * A sweep keeps a step for each frame of the window in every phase. This follows each fall once, as the envelope does.
 */
export class WindowBound {
  /** Whether it has had to leave out detail. */
  isSifted = false;
  private frame: number;
  private readonly arc: Arc;
  private readonly edges: Edges;
  /** A row for each frame, from the horizon back. That of the horizon is empty. */
  private readonly wins: Ranges;
  /** The phase of each frame of a fall. */
  private readonly phases: Int32Array;
  /** The corridor, as seen from this side. */
  private readonly tops: Float64Array;
  private readonly bottoms: Float64Array;
  private readonly windows: FallWindows;
  /** For each frame, the phase at the ceiling that was last asked about, plus 1, and its run. */
  private readonly stopped: Int32Array;

  /** @param mostRanges In a frame with more, the outer bound joins the nearest and the inner drops the thinnest. */
  constructor(
    private readonly corridor: Corridor,
    private readonly window: number,
    private readonly side: Side,
    private readonly budget: Budget,
    private readonly mostRanges: number,
  ) {
    const { horizon } = corridor;
    this.frame = horizon;
    this.arc = corridor.course.arc;
    this.edges = new Edges(corridor, side);
    this.wins = new Ranges(this.edges.step);
    [this.tops, this.bottoms] = [new Float64Array(horizon), new Float64Array(horizon)];
    this.windows = new FallWindows(this.wins, this.arc.drops, window);
    const { launch, fall } = corridor.course.motion;
    this.phases = new Int32Array(this.arc.drops.length);
    for (let played = 0, phase = launch; played < this.phases.length; phase = fall[phase]!)
      this.phases[played++] = phase;
    this.stopped = new Int32Array(2 * horizon);
    this.wins.endRow();
  }

  /** It follows one kind of launch, and no flight that rests on the floor. */
  static suits({ course }: Corridor): boolean {
    const { motion, stops } = course;
    return motion.launch !== NONE && launchPhasesOf(motion).length === 1 && stops.floor === Infinity;
  }

  /** Whether the start wins. An inner bound may err by saying no, so it gives up once it seems to have run empty. */
  passes(): boolean {
    for (let openFrom = this.frame; this.frame > 0;) {
      if (this.stepBack()) openFrom = this.frame;
      else if (this.side !== OUTER && openFrom - this.frame > this.arc.longestFall) return false;
    }
    return this.runOf(new Flyer(this.corridor.course)) === this.window;
  }

  /** Returns whether any launch wins. */
  private stepBack(): boolean {
    const { corridor, edges, wins, side, mostRanges } = this;
    const [frame, { size }] = [--this.frame, wins];
    this.tops[frame] = edges.below(corridor.low[frame]!);
    this.bottoms[frame] = edges.above(corridor.high[frame]!);
    const played = this.fall();
    this.windows.addAll(played);
    this.isSifted ||= wins.size - wins.start > 2 * mostRanges;
    for (let least = THINNEST * this.corridor.course.pixel; wins.size - wins.start > 2 * mostRanges; least *= 2)
      wins.sift((low, high) => side === OUTER || high - low > least, side === OUTER ? least : 0);
    this.budget.spend((4 + wins.size - wins.start) * played + 1, this.frame);
    wins.endRow();
    return wins.size > size;
  }

  /** Follows the fall from `this.frame`, adds the heights that win without another launch in the air, and returns its length. */
  private fall(): number {
    const { course, low, high, horizon } = this.corridor;
    const { ceiling, noBounceAbove } = course.stops;
    const { edges, frame, windows } = this;
    const highest = frame > 0 ? Math.max(course.highest, low[frame - 1]!) : course.startY;
    // These ends only save work, so they leave a pixel to spare.
    const from = Math.max(edges.below(noBounceAbove), edges.below(highest - course.pixel));
    const to = edges.above((frame > 0 ? Math.max(ceiling, high[frame - 1]!) : course.startY) + course.pixel);
    const end = Math.min(this.arc.drops.length, horizon - frame);
    const survived = this.survive(from, to, end);
    const isLast = frame + survived === horizon;
    const played = isLast ? survived - 1 : survived;
    const inAir = ceiling > -Infinity ? this.meetCeiling(played) : -Infinity;
    if (isLast || (survived === end && this.side === OUTER))
      this.wins.add(Math.max(inAir, windows.froms[end - 1]!), windows.tos[end - 1]!);
    return played;
  }

  /** Notes which heights are left after each frame of the fall, and returns for how many any are. It is the hot loop. */
  private survive(from: number, to: number, end: number): number {
    const { frame, tops, bottoms, phases } = this;
    const { bounce } = this.corridor.course.motion;
    const { froms, tos, rows } = this.windows;
    const { drops } = this.arc;
    for (let played = 0, row = tops.length - 1 - frame; played < end; played++, row--) {
      const drop = drops[played]!;
      const top = tops[frame + played]! - drop;
      const bottom = bottoms[frame + played]! - drop;
      if (top > from) from = top;
      if (bottom < to) to = bottom;
      if (from > to) return played;
      rows[played] = bounce[phases[played]!] === NONE ? 0 : row;
      froms[played] = from;
      tos[played] = to;
    }
    return end;
  }

  /** Adds the heights that win by way of the ceiling, and takes them out of the fall. Returns where the others start. */
  private meetCeiling(frames: number): number {
    const { course } = this.corridor;
    const { edges, windows, window, frame, phases } = this;
    const { froms, tos } = windows;
    const { drops } = this.arc;
    const stoppedTo = edges.above(course.stops.ceiling);
    const airFrom = edges.below(course.stops.ceiling);
    let inAir = -Infinity;
    for (let played = 0; played < frames; played++) {
      const drop = drops[played]!;
      const from = froms[played]! > inAir ? froms[played]! : inAir;
      if (from <= tos[played]! && (from + drop < airFrom || from + drop <= stoppedTo)) {
        const run = this.runAtCeiling(frame + played + 1, phaseAfter(course, PAST_CEILING, phases[played]!));
        const last = Math.min(tos[played]!, stoppedTo - drop);
        if (run > 0 && from <= last && window - run <= played) windows.addRunBefore(played, window - run, from, last);
        // A height that rounding may or may not stop wins either way, if the stop wins and so does going on.
        inAir = Math.max(from, (run === window ? Math.min(stoppedTo, airFrom) : airFrom) - drop);
      }
      if (inAir > froms[played]!) froms[played] = inAir;
    }
    return inAir;
  }

  private runAtCeiling(frame: number, phase: number): number {
    const { course } = this.corridor;
    if (this.stopped[2 * frame] !== phase + 1) {
      this.stopped[2 * frame] = phase + 1;
      const flyer = new Flyer(course, frame, course.stops.ceiling, phase);
      this.stopped[2 * frame + 1] = this.runOf(flyer);
      this.budget.spend(2 * (flyer.frame - frame), frame);
    }
    return this.stopped[2 * frame + 1]!;
  }

  /** The whole window if a state wins, and else for how many frames from now on it wins by launching. */
  private runOf(flyer: Flyer): number {
    const { corridor, window } = this;
    const first = flyer.frame;
    let [run, firstRun] = [0, 0];
    while (flyer.frame < corridor.horizon) {
      run = flyer.launch !== NONE && this.wins.has(corridor.horizon - flyer.frame, flyer.y) ? run + 1 : 0;
      if (run === window) break;
      if (run === flyer.frame - first + 1) firstRun = run;
      if (corridor.course.motion.fall[flyer.phase] === NONE || !flyer.advanceIn(corridor)) return firstRun;
    }
    return window;
  }
}
