/** A few ranges of heights, both ends included, in order and apart. They are stored flat as start, end, start, end. */
export class Pieces {
  readonly bounds: Float64Array;
  /** How many numbers of `bounds` are in use. */
  size = 0;
  private latest = 0;

  /** @param joinWithin Ranges no further apart than this become one. Past `most` ranges, the nearest ones do too. */
  constructor(
    private readonly most: number,
    private readonly joinWithin: number,
  ) {
    this.bounds = new Float64Array(2 * most + 2);
  }

  /** Whether the range that grew last holds this one. It is the one that most do lie in. */
  cover(start: number, end: number): boolean {
    const { bounds, latest } = this;
    return latest < this.size && start >= bounds[latest]! && end <= bounds[latest + 1]!;
  }

  /** Adds a range, unless it is empty. */
  add(start: number, end: number): void {
    if (start > end) return;
    const { bounds, joinWithin, size } = this;
    let index = 0;
    while (index < size && bounds[index + 1]! + joinWithin < start) index += 2;
    if (index === size || end + joinWithin < bounds[index]!) {
      this.insert(index, start, end);
      return;
    }
    this.latest = index;
    if (start < bounds[index]!) bounds[index] = start;
    if (end <= bounds[index + 1]!) return;
    bounds[index + 1] = end;
    while (index + 2 < this.size && bounds[index + 2]! <= end + joinWithin) this.joinNext(index);
  }

  private insert(index: number, start: number, end: number): void {
    const { bounds } = this;
    for (let moved = this.size - 1; moved >= index; moved--) bounds[moved + 2] = bounds[moved]!;
    bounds[index] = start;
    bounds[index + 1] = end;
    this.size += 2;
    if (this.size <= 2 * this.most) return;
    let nearest = 0;
    for (let other = 2; other + 2 < this.size; other += 2) {
      if (bounds[other + 2]! - bounds[other + 1]! < bounds[nearest + 2]! - bounds[nearest + 1]!) nearest = other;
    }
    this.joinNext(nearest);
  }

  private joinNext(index: number): void {
    const { bounds } = this;
    if (bounds[index + 3]! > bounds[index + 1]!) bounds[index + 1] = bounds[index + 3]!;
    this.size -= 2;
    for (let moved = index + 2; moved < this.size; moved++) bounds[moved] = bounds[moved + 2]!;
  }
}
