import { withRoom } from '../input/budget';

/** The numbers from `low` to `high`, both included. */
export type Span = readonly [low: number, high: number];

/** The verifier's set of states: a row of sorted spans of y for each phase. A row that it lacks is empty. */
export class SpanTable {
  /** Row `r` is from `starts[r]` up to `starts[r + 1]` in `bounds`, as low, high, low, high. */
  starts = new Int32Array(2);
  bounds = new Float64Array(2);
  rows = 0;
  size = 0;

  /** @param emptyHole Spans this near each other have no height between them. */
  constructor(private readonly emptyHole: number) {}

  clear(): void {
    this.rows = this.size = 0;
  }

  /** Adds to the open row a span, if it is not empty, that does not start before the last one. */
  append(low: number, high: number): void {
    if (low > high) return;
    const { size } = this;
    if (size > this.starts[this.rows]! && low <= this.bounds[size - 1]! + this.emptyHole) {
      if (high > this.bounds[size - 1]!) this.bounds[size - 1] = high;
      return;
    }
    if (size === this.bounds.length) this.bounds = withRoom(this.bounds, size + 2);
    this.bounds[size] = low;
    this.bounds[size + 1] = high;
    this.size += 2;
  }

  endRow(): void {
    if (++this.rows === this.starts.length) this.starts = withRoom(this.starts, this.rows + 1);
    this.starts[this.rows] = this.size;
  }

  startOf(row: number): number {
    return row >= 0 && row < this.rows ? this.starts[row]! : 0;
  }

  endOf(row: number): number {
    return row >= 0 && row < this.rows ? this.starts[row + 1]! : 0;
  }

  holds(row: number, low: number, high: number): boolean {
    let at = this.startOf(row);
    const end = this.endOf(row);
    while (at < end && this.bounds[at + 1]! < high) at += 2;
    return at < end && this.bounds[at]! <= low;
  }

  /** The states that are in both tables, as a new one. */
  within(other: SpanTable): SpanTable {
    const both = new SpanTable(this.emptyHole);
    for (let row = 0; row < this.rows; row++) {
      for (let a = this.startOf(row), b = other.startOf(row); a < this.endOf(row) && b < other.endOf(row);) {
        both.append(Math.max(this.bounds[a]!, other.bounds[b]!), Math.min(this.bounds[a + 1]!, other.bounds[b + 1]!));
        if (this.bounds[a + 1]! < other.bounds[b + 1]!) a += 2;
        else b += 2;
      }
      both.endRow();
    }
    return both;
  }

  contains(inner: SpanTable): boolean {
    for (let row = 0; row < inner.rows; row++) {
      let at = this.startOf(row);
      const end = this.endOf(row);
      for (let index = inner.startOf(row); index < inner.endOf(row); index += 2) {
        while (at < end && this.bounds[at + 1]! < inner.bounds[index + 1]!) at += 2;
        if (at === end || this.bounds[at]! > inner.bounds[index]!) return false;
      }
    }
    return true;
  }
}
