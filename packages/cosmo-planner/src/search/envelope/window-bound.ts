import { type Budget, withRoom } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { Flyer } from '../../model/flight/flyer';
import type { Arc } from '../../model/motion/arc';
import { launchPhasesOf, NONE } from '../../model/motion/motion';
import { PAST_CEILING, phaseAfter } from '../../model/motion/stops';
import { Edges, OUTER, type Side } from './edges';
import { RangeRows } from './range-rows';

/** Where a frame has too many ranges, those or the gaps that are thinner than this many pixels go first. */
const THINNEST = 1 / 16;
/** With more points of the lattice in one gravity, a row for each costs more than the teeth that it saves. */
const MOST_RESIDUES = 32;

/**
 * For each frame, the heights from which a launch wins when each later tap lands anywhere in a window: all of them and a few
 * more from the outer side, or nearly all from the inner.
 *
 * A sweep keeps a step for each frame of the window in every phase. This follows each fall once, as the envelope does, and
 * finds its windows with three intersections a frame, as in van Herk's sliding minimum.
 *
 * Hundreds of ranges are the teeth of combs. So a bound that keeps them all has a row for each residue of a coarse lattice, in
 * which neighbouring teeth are one range.
 */
export class WindowBound {
  /** Whether it has had to leave out detail. */
  isSifted = false;
  private frame: number;
  private readonly arc: Arc;
  private readonly edges: Edges;
  /** A row for each residue of each frame. */
  private readonly wins: RangeRows;
  private readonly residues: number;
  /** How much each frame of a fall has added to the residue. */
  private readonly turns: Int32Array;
  /** The corridor, as seen from this side. */
  private readonly tops: Float64Array;
  private readonly bottoms: Float64Array;
  // For each frame of the fall in hand, the ends of the heights that can launch again there, and that launch's row.
  private readonly froms: Float64Array;
  private readonly tos: Float64Array;
  private readonly rows: Int32Array;
  /** Lists of ranges, one after the other, and where those of a window's later frames start. */
  private lists = new Float64Array(1024);
  private readonly starts: Int32Array;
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
    this.wins = new RangeRows(this.edges.step);
    [this.tops, this.bottoms] = [new Float64Array(horizon), new Float64Array(horizon)];
    [this.froms, this.tos] = [new Float64Array(this.arc.drops.length), new Float64Array(this.arc.drops.length)];
    this.rows = new Int32Array(this.arc.drops.length);
    const points = Math.round(this.arc.gravity / this.edges.step);
    this.residues = mostRanges === Infinity && points >= 1 && points <= MOST_RESIDUES ? points : 1;
    this.turns = Int32Array.from(this.arc.drops, (drop) =>
      this.edges.residueOf(corridor.course.startY + drop, this.residues),
    );
    this.starts = new Int32Array(Math.min(window, this.arc.drops.length) + 2);
    this.stopped = new Int32Array(2 * horizon);
  }

  /** It follows one kind of launch, and no flight that rests on the floor. */
  static suits({ course }: Corridor): boolean {
    const { motion, stops } = course;
    return motion.launch !== NONE && launchPhasesOf(motion).length === 1 && stops.floor === Infinity;
  }

  /** Whether the start wins. */
  passes(): boolean {
    while (this.frame > 0) this.stepBack();
    return this.runOf(new Flyer(this.corridor.course)) === this.window;
  }

  /** The frame, no earlier than `earliest`, at which it seems to have run empty. Undefined down to frame 0 is a pass. */
  frameOfLoss(earliest: number): number | undefined {
    for (let openFrom = this.frame; this.frame > earliest;) {
      if (this.stepBack()) openFrom = this.frame;
      else if (openFrom - this.frame > this.arc.longestFall) return Math.max(0, openFrom - 1);
    }
    return earliest > 0 || this.passes() ? undefined : 0;
  }

  /** Returns whether any launch wins. */
  private stepBack(): boolean {
    const { corridor, edges, wins } = this;
    const [frame, { size }] = [--this.frame, wins];
    this.tops[frame] = edges.below(corridor.low[frame]!);
    this.bottoms[frame] = edges.above(corridor.high[frame]!);
    for (let residue = 0; residue < this.residues; residue++) this.addRow(residue);
    return wins.size > size;
  }

  private addRow(residue: number): void {
    const { wins, window, side, mostRanges, residues, edges } = this;
    const played = this.fall(residue);
    // Every window has just one of these frames.
    for (let middle = window - 1; middle < played; middle += window) {
      if (mostRanges === 1) this.addRoughWindowsAround(middle, played);
      else this.addWindowsAround(middle, played);
    }
    if (residues > 1) {
      for (let at = wins.start; at < wins.size; at++)
        wins.bounds[at] = edges.drawIn(wins.bounds[at]!, at % 2 === 0 ? 1 : -1, residue, residues);
      wins.sift((low, high) => low <= high, (residues + 0.5) * edges.step);
    }
    this.isSifted ||= wins.size - wins.start > 2 * mostRanges;
    if (mostRanges === 1 && side !== OUTER) wins.keepWidest();
    for (let least = THINNEST * this.corridor.course.pixel; wins.size - wins.start > 2 * mostRanges; least *= 2)
      wins.sift((low, high) => side === OUTER || high - low > least, side === OUTER ? least : 0);
    this.budget.spend((4 + wins.size - wins.start) * played + 1, this.frame);
    wins.endRow();
  }

  private rowOf(frame: number, residue: number): number {
    return (
      (this.corridor.horizon - 1 - frame) * this.residues +
      (residue < this.residues ? residue : residue - this.residues)
    );
  }

  /** Follows the fall from `this.frame`, adds the heights that win without another launch in the air, and returns its length. */
  private fall(residue: number): number {
    const { course, low, high, horizon } = this.corridor;
    const { fall, bounce, launch } = course.motion;
    const { ceiling, noBounceAbove } = course.stops;
    const { edges, wins, frame, tops, bottoms, froms, tos, window } = this;
    const { drops } = this.arc;
    const { ends } = wins;
    const [stoppedTo, airFrom] = [edges.above(ceiling), edges.below(ceiling)];
    const highest = frame > 0 ? Math.max(course.highest, low[frame - 1]!) : course.startY;
    // These ends only save work, so they leave a pixel to spare.
    let from = Math.max(edges.below(noBounceAbove), edges.below(highest - course.pixel));
    let to = edges.above((frame > 0 ? Math.max(ceiling, high[frame - 1]!) : course.startY) + course.pixel);
    for (let played = 0, phase = launch; played < drops.length; phase = fall[phase]!, played++) {
      const drop = drops[played]!;
      if (tops[frame + played]! - drop > from) from = tops[frame + played]! - drop;
      if (bottoms[frame + played]! - drop < to) to = bottoms[frame + played]! - drop;
      if (from > to) return played;
      if (frame + played + 1 === horizon) {
        wins.add(from, to);
        return played;
      }
      if (from + drop < airFrom || from + drop <= stoppedTo) {
        const run = this.runAtCeiling(frame + played + 1, phaseAfter(course, PAST_CEILING, phase));
        const last = Math.min(to, stoppedTo - drop);
        if (run > 0 && from <= last && window - run <= played) this.addRunBefore(played, window - run, from, last);
        // A height that rounding may or may not stop wins either way, if the stop wins and so does going on.
        from = Math.max(from, (run === window ? Math.min(stoppedTo, airFrom) : airFrom) - drop);
      }
      froms[played] = bounce[phase] === NONE ? Infinity : from;
      tos[played] = to;
      const row = (this.rows[played] = this.rowOf(frame + played + 1, residue + this.turns[played]!));
      if (this.mostRanges > 1) continue;
      const at = ends[row]!;
      if (at === ends[row + 1]) froms[played] = Infinity;
      else {
        if (wins.bounds[at]! - drop > froms[played]!) froms[played] = wins.bounds[at]! - drop;
        if (wins.bounds[at + 1]! - drop < to) tos[played] = wins.bounds[at + 1]! - drop;
      }
    }
    if (this.side === OUTER) wins.add(from, to);
    return drops.length;
  }

  /** Adds the heights from `from` to `to` that win by launching in each of the `frames` frames of the fall before `end`. */
  private addRunBefore(end: number, frames: number, from: number, to: number): void {
    [this.lists[0], this.lists[1]] = [from, to];
    let [start, size] = [0, 2];
    for (let played = end - frames; played < end && start < size; played++)
      [start, size] = [size, this.narrow(start, size, played, size)];
    for (; start < size; start += 2) this.wins.add(this.lists[start]!, this.lists[start + 1]!);
  }

  /** Adds the heights that win by launching in each frame of some window of the fall that has the frame `middle`. */
  private addWindowsAround(middle: number, played: number): void {
    const { starts, wins, window } = this;
    // Heights that are known to win need no second look.
    const isAnyKnown = wins.least < wins.most;
    this.lists[0] = -Infinity;
    this.lists[1] = isAnyKnown ? wins.least : Infinity;
    this.lists[2] = wins.most;
    this.lists[3] = Infinity;
    // List `n` has the heights that win in `n` frames from the middle on.
    let later = 0;
    for (starts[0] = 0, starts[1] = isAnyKnown ? 4 : 2; later < window && middle + later < played; later++) {
      const end = starts[later + 1]!;
      if ((starts[later + 2] = this.narrow(starts[later]!, end, middle + later, end)) === end) break;
    }
    if (later === 0) return;
    const free = starts[later + 1]!;
    let start = starts[1];
    let size = starts[2]!;
    for (let earlier = 0; start < size;) {
      const { lists } = this;
      const needed = window - earlier;
      let known = wins.start;
      for (let at = start, other = starts[needed]!; needed <= later && at < size && other < starts[needed + 1]!;) {
        const low = lists[at]! > lists[other]! ? lists[at]! : lists[other]!;
        const endsFirst = lists[at + 1]! < lists[other + 1]!;
        const high = lists[(endsFirst ? at : other) + 1]!;
        if (endsFirst) at += 2;
        else other += 2;
        if (low > high) continue;
        while (known < wins.size && wins.bounds[known + 1]! < low) known += 2;
        if (known >= wins.size || low < wins.bounds[known]! || high > wins.bounds[known + 1]!) wins.add(low, high);
      }
      if (++earlier === window) return;
      const out = size > free ? size : free;
      size = this.narrow(start, size, middle - earlier, out);
      start = out;
    }
  }

  /** The same where each frame has one range at most, to which `fall` has cut the ends. */
  private addRoughWindowsAround(middle: number, played: number): void {
    const { wins, window, froms, tos } = this;
    const end = Math.min(played, middle + window);
    let last = middle;
    for (let low = -Infinity, high = Infinity; last < end; last++) {
      if (froms[last]! > low) low = froms[last]!;
      if (tos[last]! < high) high = tos[last]!;
      if (low > high) break;
      this.lists[2 * (last - middle)] = low;
      this.lists[2 * (last - middle) + 1] = high;
    }
    // Most windows overlap the one before, and are added together.
    let least = Infinity;
    let most = -Infinity;
    for (let first = middle, low = -Infinity, high = Infinity; last > middle && first > middle - window; first--) {
      if (froms[first]! > low) low = froms[first]!;
      if (tos[first]! < high) high = tos[first]!;
      if (low > high) break;
      if (first + window > last) continue;
      const at = 2 * (first + window - 1 - middle);
      const from = this.lists[at]! > low ? this.lists[at]! : low;
      const to = this.lists[at + 1]! < high ? this.lists[at + 1]! : high;
      if (from > to) continue;
      if (from > most || to < least) {
        wins.add(least, most);
        least = Infinity;
        most = -Infinity;
      }
      if (from < least) least = from;
      if (to > most) most = to;
    }
    wins.add(least, most);
  }

  /** Writes from `out` on the heights of a list that win by launching after a frame of the fall. Returns the end. */
  private narrow(start: number, end: number, played: number, out: number): number {
    const { bounds, ends } = this.wins;
    let at = ends[this.rows[played]!]!;
    const last = ends[this.rows[played]! + 1]!;
    const needed = out + end - start + last - at;
    const lists = needed > this.lists.length ? (this.lists = withRoom(this.lists, needed)) : this.lists;
    const drop = this.arc.drops[played]!;
    const from = this.froms[played]!;
    const to = this.tos[played]!;
    while (start < end && at < last) {
      let low = bounds[at]! - drop;
      let high = bounds[at + 1]! - drop;
      if (lists[start]! > low) low = lists[start]!;
      if (lists[start + 1]! < high) {
        high = lists[start + 1]!;
        start += 2;
      } else at += 2;
      if (from > low) low = from;
      if (to < high) high = to;
      if (low > high) continue;
      lists[out++] = low;
      lists[out++] = high;
    }
    return out;
  }

  private runAtCeiling(frame: number, phase: number): number {
    const { course } = this.corridor;
    if (this.stopped[2 * frame] !== phase + 1) {
      this.stopped[2 * frame] = phase + 1;
      this.stopped[2 * frame + 1] = this.runOf(new Flyer(course, frame, course.stops.ceiling, phase));
    }
    return this.stopped[2 * frame + 1]!;
  }

  /** The whole window if a state wins, and else for how many frames from now on it wins by launching. */
  private runOf(flyer: Flyer): number {
    const { corridor, window } = this;
    const first = flyer.frame;
    let [run, firstRun] = [0, 0];
    while (flyer.frame < corridor.horizon) {
      const row = this.rowOf(flyer.frame, this.edges.residueOf(flyer.y, this.residues));
      run = flyer.launch !== NONE && this.wins.holds(row, flyer.y) ? run + 1 : 0;
      if (run === window) break;
      if (run === flyer.frame - first + 1) firstRun = run;
      this.budget.spend(2, first);
      if (corridor.course.motion.fall[flyer.phase] === NONE || !flyer.advanceIn(corridor)) return firstRun;
    }
    return window;
  }
}
