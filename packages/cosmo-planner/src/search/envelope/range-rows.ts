import { withRoom } from '../../input/budget';

/** For each frame from the horizon back, a row of ranges with both ends included, in order and apart. */
export class RangeRows {
  /** As start, end, start, end. Row `r` runs from `ends[r]` to `ends[r + 1]`, and the row in hand from there to `size`. */
  bounds = new Float64Array(256);
  readonly ends = [0];
  size = 0;
  /** The ends of the widest range in hand, which most that are added lie in. */
  least = Infinity;
  most = -Infinity;

  /** @param gap Ranges that are no further apart than this have no flight between them. */
  constructor(private readonly gap: number) {}

  /** Where the row in hand starts. */
  get start(): number {
    return this.ends[this.ends.length - 1]!;
  }

  holds(row: number, y: number): boolean {
    const at = this.firstReaching(this.ends[row]!, this.ends[row + 1]!, y);
    return at < this.ends[row + 1]! && this.bounds[at]! <= y;
  }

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

  keepWidest(): void {
    const { start } = this;
    if (this.size <= start + 2) return;
    this.bounds[start] = this.least;
    this.bounds[start + 1] = this.most;
    this.size = start + 2;
  }

  keepRows(count: number): void {
    this.ends.splice(count + 1);
    this.size = this.start;
  }

  endRow(): void {
    this.ends.push(this.size);
    this.least = Infinity;
    this.most = -Infinity;
  }

  /** The index of the first range from `start` to `end` that reaches down to `y`. */
  firstReaching(start: number, end: number, y: number): number {
    while (start < end) {
      const middle = ((start + end) >> 2) << 1;
      if (this.bounds[middle + 1]! < y) start = middle + 2;
      else end = middle;
    }
    return start;
  }
}
