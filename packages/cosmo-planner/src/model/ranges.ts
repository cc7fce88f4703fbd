import { withRoom } from '../input/budget';

/**
 * The searches' set of intervals: rows of ranges with both ends included, in order and apart. A row is a frame or a phase. They
 * are written one after the other, and any that has not been, such as NONE, holds nothing.
 */
export class Ranges {
  /** As start, end, start, end. Row `r` runs from `starts[r]` to `starts[r + 1]`, and the row in hand from there to `size`. */
  bounds: Float64Array;
  starts: Int32Array;
  size = 0;
  /** How many rows are finished. */
  rows = 0;
  /** The ends of the widest range that `add` has made in the row in hand. Most that are added lie in it. */
  least = Infinity;
  most = -Infinity;

  /**
   * @param gap Ranges that are no further apart than this become one.
   * @param rows For how many rows to make room at first, and `room` for how many numbers.
   */
  constructor(
    private readonly gap = 0,
    rows = 63,
    room = 4 * rows,
  ) {
    this.starts = new Int32Array(rows + 1);
    this.bounds = new Float64Array(room);
  }

  /** Where the row in hand starts. */
  get start(): number {
    return this.starts[this.rows]!;
  }

  has(row: number, y: number): boolean {
    if (row < 0 || row >= this.rows) return false;
    const at = this.firstReaching(this.starts[row]!, this.starts[row + 1]!, y);
    return at < this.starts[row + 1]! && this.bounds[at]! <= y;
  }

  toLists(): number[][] {
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    return Array.from({ length: this.rows }, (_, row) =>
      Array.from(this.bounds.subarray(this.starts[row], this.starts[row + 1]), (bound) => bound + 0),
    );
  }

  /** Adds a range, which may be empty, to the row in hand. */
  add(low: number, high: number): void {
    if (low > high || (low >= this.least && high <= this.most)) return;
    const { gap, size } = this;
    const bounds = size + 2 > this.bounds.length ? (this.bounds = withRoom(this.bounds, size + 2)) : this.bounds;
    const start = this.firstReaching(this.start, size, low - gap);
    let end = start;
    while (end < size && bounds[end]! <= high + gap) end += 2;
    if (end > start && bounds[start]! < low) low = bounds[start]!;
    if (end > start && bounds[end - 1]! > high) high = bounds[end - 1]!;
    if (end !== start + 2) {
      if (end < size) bounds.copyWithin(start + 2, end, size);
      this.size += start + 2 - end;
    }
    bounds[start] = low;
    bounds[start + 1] = high;
    if (high - low <= this.most - this.least) return;
    this.least = low;
    this.most = high;
  }

  /** The same, and quicker, for a range that does not start before the one added last. */
  append(low: number, high: number): void {
    if (low > high) return;
    const { size } = this;
    if (size > this.start && low <= this.bounds[size - 1]! + this.gap) {
      if (high > this.bounds[size - 1]!) this.bounds[size - 1] = high;
      return;
    }
    if (size + 2 > this.bounds.length) this.bounds = withRoom(this.bounds, size + 2);
    this.bounds[size] = low;
    this.bounds[size + 1] = high;
    this.size += 2;
  }

  /** Keeps the ranges in hand that pass a test, and joins those that are less than `within` apart. */
  sift(keeps: (low: number, high: number) => boolean, within: number): void {
    const { bounds, start, size } = this;
    [this.size, this.least, this.most] = [start, Infinity, -Infinity];
    for (let at = start; at < size; at += 2) {
      const [low, high] = [bounds[at]!, bounds[at + 1]!];
      if (keeps(low, high))
        this.add(this.size > start && low - bounds[this.size - 1]! < within ? bounds[this.size - 1]! : low, high);
    }
  }

  endRow(): void {
    if (++this.rows === this.starts.length) this.starts = withRoom(this.starts, this.rows + 1);
    this.starts[this.rows] = this.size;
    this.least = Infinity;
    this.most = -Infinity;
  }

  /** Forgets all but the first rows. */
  keepRows(count: number): void {
    this.rows = Math.min(this.rows, count);
    this.size = this.start;
  }

  /** The index of the first range from `start` to `end` that reaches down to `y`. */
  private firstReaching(start: number, end: number, y: number): number {
    while (start < end) {
      const middle = ((start + end) >> 2) << 1;
      if (this.bounds[middle + 1]! < y) start = middle + 2;
      else end = middle;
    }
    return start;
  }
}
