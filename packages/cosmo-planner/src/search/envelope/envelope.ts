import type { Budget } from '../../input/budget';
import { type Corridor, evenBounds, slackIn } from '../../model/corridor';
import { Flyer } from '../../model/flight/flyer';
import type { Arc } from '../../model/motion/arc';
import { NONE } from '../../model/motion/motion';
import { PAST_CEILING, PAST_FLOOR, phaseAfter, settle } from '../../model/motion/stops';
import type { Guide } from '../guess/guide';
import { Edges, OUTER } from './edges';
import type { Pieces } from './pieces';

/** Each frame has two slots, for what lies above and below. */
const [ABOVE, BELOW] = [0, 1];

/** How to work out an envelope. By default from the horizon, as one range a frame. */
export interface EnvelopeOptions {
  /** Where to write it. */
  readonly guide?: Guide | undefined;
  /** The frame to work back from, taking the word of the guide and the pieces for the later ones. */
  readonly from?: number;
  /** Where to keep what lies within each range. */
  readonly pieces?: Pieces | undefined;
}

/**
 * Backward reachability from the outside: for each frame, a range around all the heights from which the usual launch could
 * reach the horizon. A launch outside it is lost for certain, and one inside only might win.
 *
 * It follows each fall once, for all heights together, and so costs a small share of a sweep. Whatever it does not follow,
 * such as another kind of launch or a very long fall, is taken to end well.
 */
export class Envelope {
  readonly guide: Guide;
  /** The earliest frame worked out so far, and the earliest of those in which some launch might win. */
  frame: number;
  openFrom: number;
  private readonly arc: Arc;
  private readonly edges: Edges;
  private readonly slack: number;
  private readonly pieces: Pieces | undefined;
  /** The corridor's bounds, in a ring of the frames that a fall can still get to. */
  private readonly near: Float64Array;
  private readonly lastSlot: number;
  /** For each frame of the ring and each stop, the state that was last asked about: positive if it might win. */
  private readonly stopped: Float64Array;
  // The latest fall: the ends of the heights that it found, and its number of frames.
  private least = Infinity;
  private most = -Infinity;
  private fallen = 0;

  constructor(
    private readonly corridor: Corridor,
    private readonly budget: Budget,
    { guide = evenBounds(corridor.horizon, Infinity), from = corridor.horizon, pieces }: EnvelopeOptions = {},
  ) {
    this.guide = guide;
    this.frame = this.openFrom = from;
    this.arc = corridor.course.arc;
    this.edges = new Edges(corridor, OUTER);
    this.slack = slackIn(corridor);
    this.pieces = pieces;
    const { length } = this.arc.drops;
    this.lastSlot = -1 >>> Math.clz32(length + 2);
    this.near = new Float64Array(2 * (this.lastSlot + 1));
    this.stopped = new Float64Array(2 * (this.lastSlot + 1));
    for (let frame = Math.min(corridor.horizon - 1, from + length); frame >= Math.max(0, from - 1); frame--)
      this.lookAt(frame);
  }

  /** Whether the usual launch might win, in a frame that has been worked out. */
  contains(frame: number, y: number): boolean {
    return y >= this.guide.low[frame]! && y <= this.guide.high[frame]! && (this.pieces?.hold(frame, y) ?? true);
  }

  /** Works back to the start, or until it seems to have run empty. */
  toStart(): this {
    const { motion, stops } = this.corridor.course;
    const isOpen = (): boolean => this.openFrom - this.frame <= this.arc.longestFall || stops.floor < Infinity;
    while (motion.launch !== NONE && this.frame > 0 && isOpen()) this.stepBack();
    return this;
  }

  /** Works out one more frame, for a motion that has a usual launch. */
  stepBack(): void {
    const { pieces, guide } = this;
    const { motion, stops } = this.corridor.course;
    const frame = --this.frame;
    if (frame > 0) this.lookAt(frame - 1);
    this.fall(motion.launch, stops.noBounceAbove, pieces);
    let work = 0;
    if (pieces) [this.least, this.most, work] = pieces.finish(frame, this.fallen);
    guide.low[frame] = this.least;
    guide.high[frame] = this.most;
    if (this.least < Infinity) this.openFrom = frame;
    this.budget.spend(work + this.fallen + 1, frame);
  }

  /** Whether every flight is lost for certain by `this.frame`, at any height and in any phase. */
  isEmpty(): boolean {
    const { course } = this.corridor;
    if (this.frame === 0) return !this.mightWin(new Flyer(course));
    return course.motion.fall.every((_, phase) => {
      this.fall(phase, -Infinity, undefined);
      this.budget.spend(this.fallen + 1, this.frame);
      return this.least > this.most;
    });
  }

  /** Whether a state in a frame that has been worked out might win. The flyer is flown on. */
  mightWin(flyer: Flyer): boolean {
    const { corridor } = this;
    const { launch, fall } = corridor.course.motion;
    for (const end = Math.min(corridor.horizon, this.frame + 2 * this.arc.drops.length); flyer.frame < end;) {
      const next = flyer.launch;
      if (next === launch ? this.contains(flyer.frame, flyer.y) : next !== NONE) return true;
      const phase = fall[flyer.phase]!;
      if (phase === NONE) return false;
      const moved = flyer.advance();
      if (!(moved >= corridor.low[flyer.frame - 1]! && moved < corridor.high[flyer.frame - 1]!)) return false;
      if (moved !== flyer.y) return this.mightWinStopped(flyer.frame, moved, phase);
    }
    return true;
  }

  /** Whether a move that a stop has ended, before `frame`, might win. Many falls end there in the same state. */
  private mightWinStopped(frame: number, moved: number, flownIn: number): boolean {
    const { course } = this.corridor;
    const phase = phaseAfter(course, moved, flownIn);
    const slot = 2 * (frame & this.lastSlot) + (moved > course.stops.floor ? BELOW : ABOVE);
    const state = frame * course.motion.fall.length + phase + 1;
    if (Math.abs(this.stopped[slot]!) !== state)
      this.stopped[slot] = this.mightWin(new Flyer(course, frame, settle(course.stops, moved), phase)) ? state : -state;
    return this.stopped[slot]! > 0;
  }

  /**
   * Finds the heights below `under` from which flying `this.frame` in a phase, and then falling, might win. Those from
   * `from` to `to` are still in the air. They go to `pieces`, or else `least` and `most` become their ends.
   */
  private fall(phase: number, under: number, pieces: Pieces | undefined): void {
    const { course, horizon } = this.corridor;
    const { stops, startY } = course;
    const { velocity, fall, bounce, launch } = course.motion;
    const { near, lastSlot, slack } = this;
    const { low, high } = this.guide;
    const ceiling = stops.ceiling + slack;
    const floor = stops.floor - slack;
    const falls = pieces?.falls;
    let { frame } = this;
    const end = Math.min(horizon, frame + this.arc.drops.length);
    const before = 2 * ((frame - 1) & lastSlot);
    let from = frame > 0 ? Math.max(course.highest, settle(stops, near[before + ABOVE]!)) : startY;
    from = Math.max(under, from) - slack;
    let to = (frame > 0 ? settle(stops, near[before + BELOW]!) : startY) + slack;
    let least = Infinity;
    let most = -Infinity;
    let played = 0;
    this.least = Infinity;
    this.most = -Infinity;

    for (let drop = 0; phase !== NONE; phase = fall[phase]!, played++) {
      drop += velocity[phase]!;
      const top = near[2 * (frame & lastSlot) + ABOVE]! - drop;
      const bottom = near[2 * (frame & lastSlot) + BELOW]! - drop;
      if (top > from) from = top;
      if (bottom < to) to = bottom;
      if (from > to || (least <= from && most >= to)) break;
      frame++;
      if (from + drop < ceiling) {
        const last = ceiling - drop;
        if (this.mightWinStopped(frame, PAST_CEILING, phase)) this.keep(pieces, from, last < to ? last : to);
        if (last - 2 * slack > from) from = last - 2 * slack;
      }
      if (to + drop > floor) {
        const first = floor - drop;
        if (this.mightWinStopped(frame, PAST_FLOOR, phase)) this.keep(pieces, first > from ? first : from, to);
        if (first + 2 * slack < to) to = first + 2 * slack;
      }
      const next = bounce[phase]!;
      if (frame === end || (next !== launch && next !== NONE)) {
        this.keep(pieces, from, to);
        break;
      }
      if (falls) {
        falls[3 * played] = drop;
        falls[3 * played + 1] = next === NONE ? Infinity : from;
        falls[3 * played + 2] = to;
      } else if (next !== NONE) {
        let first = low[frame]! - drop;
        let last = high[frame]! - drop;
        if (from > first) first = from;
        if (to < last) last = to;
        if (first > last) continue;
        if (first < least) least = first;
        if (last > most) most = last;
      }
    }
    if (least < this.least) this.least = least;
    if (most > this.most) this.most = most;
    this.fallen = played;
  }

  private keep(pieces: Pieces | undefined, first: number, last: number): void {
    if (first > last) return;
    pieces?.ranges.add(first, last);
    if (first < this.least) this.least = first;
    if (last > this.most) this.most = last;
  }

  private lookAt(frame: number): void {
    this.near[2 * (frame & this.lastSlot) + ABOVE] = this.edges.below(this.corridor.low[frame]!);
    this.near[2 * (frame & this.lastSlot) + BELOW] = this.edges.above(this.corridor.high[frame]!);
  }
}
