import { withRoom } from '../../input/budget';
import type { Ranges } from '../../model/ranges';

/**
 * The heights from which one fall comes to a whole window of winning launches. They take three intersections a frame however
 * wide the window is, as in van Herk's sliding minimum.
 */
export class FallWindows {
  // For each frame of the fall: the ends of the heights that can launch again after it, and that launch's row of `wins`.
  readonly froms: Float64Array;
  readonly tos: Float64Array;
  readonly rows: Int32Array;
  /** Lists of ranges, one after the other, and where those of a window's later frames start. */
  private lists: Float64Array;
  private readonly starts: Int32Array;

  /** @param wins The winning launches, to whose row in hand it adds. */
  constructor(
    private readonly wins: Ranges,
    private readonly drops: Float64Array,
    private readonly window: number,
  ) {
    [this.froms, this.tos] = [new Float64Array(drops.length), new Float64Array(drops.length)];
    this.rows = new Int32Array(drops.length);
    this.lists = new Float64Array(4);
    this.starts = new Int32Array(Math.min(window, drops.length) + 2);
  }

  /** Adds the heights that have a window in the first frames of the fall. Every window has just one of the frames `middle`. */
  addAll(played: number): void {
    for (let middle = this.window - 1; middle < played; middle += this.window) this.addWindowsAround(middle, played);
  }

  /** Adds the heights from `from` to `to` that win by launching in each of the `frames` frames of the fall before `end`. */
  addRunBefore(end: number, frames: number, from: number, to: number): void {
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

  /** Writes from `out` on the heights of a list that win by launching after a frame of the fall. Returns the end. */
  private narrow(start: number, end: number, played: number, out: number): number {
    const { bounds, starts } = this.wins;
    let at = starts[this.rows[played]!]!;
    const last = starts[this.rows[played]! + 1]!;
    const needed = out + end - start + last - at;
    const lists = needed > this.lists.length ? (this.lists = withRoom(this.lists, needed)) : this.lists;
    const drop = this.drops[played]!;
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
}
