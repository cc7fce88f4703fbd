import { withRoom } from '../input/budget';

/**
 * A set of states: for each phase in turn, sorted closed intervals of y that do not touch. It is written once from the
 * first phase to the last, with `add` and `endPhase`. The phase NONE, and any that was not written, holds nothing.
 */
export class States {
  /** The bounds of phase `p`, as low, high, low, high, are from `starts[p]` up to `starts[p + 1]`. */
  readonly starts: Int32Array;
  bounds: Float64Array;
  size = 0;
  /** How many phases have been written. */
  phases = 0;

  /** @param joins Intervals that are added this near each other become one. */
  constructor(
    phases: number,
    room = 4 * phases,
    private readonly joins = 0,
  ) {
    this.starts = new Int32Array(phases + 1);
    this.bounds = new Float64Array(room);
  }

  static fromLists(lists: readonly (readonly number[])[]): States {
    const states = new States(lists.length);
    for (const list of lists) {
      for (let index = 0; index < list.length; index += 2) states.add(list[index]!, list[index + 1]!);
      states.endPhase();
    }
    return states;
  }

  toLists(): number[][] {
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    return Array.from({ length: this.phases }, (_, phase) =>
      Array.from(this.bounds.subarray(this.starts[phase], this.starts[phase + 1]), (bound) => bound + 0),
    );
  }

  clear(): void {
    this.size = this.phases = 0;
  }

  /** Adds to the phase being written an interval, which may be empty. It must not start before the one added last. */
  add(low: number, high: number): void {
    if (low > high) return;
    const { size } = this;
    if (size > this.starts[this.phases]! && low <= this.bounds[size - 1]! + this.joins) {
      if (high > this.bounds[size - 1]!) this.bounds[size - 1] = high;
      return;
    }
    if (size + 2 > this.bounds.length) this.bounds = withRoom(this.bounds, size + 2);
    this.bounds[size] = low;
    this.bounds[size + 1] = high;
    this.size += 2;
  }

  /** Writes as one phase the intervals of a phase of `a` and one of `b`, the latter only from the height `least` on. */
  addBoth(a: States, phaseOfA: number, b: States, phaseOfB: number, least: number): void {
    const first = a.bounds;
    const second = b.bounds;
    let atA = phaseOfA < 0 ? 0 : a.starts[phaseOfA]!;
    let atB = phaseOfB < 0 ? 0 : b.starts[phaseOfB]!;
    const endOfA = a.starts[phaseOfA + 1]!;
    const endOfB = b.starts[phaseOfB + 1]!;
    let { size } = this;
    const most = size + endOfA - atA + endOfB - atB;
    if (most > this.bounds.length) this.bounds = withRoom(this.bounds, most);
    const { bounds, joins } = this;
    // Nearly all of a verdict's time is spent here, so this does the work of `add` in local variables.
    for (let reached = -Infinity; atA < endOfA || atB < endOfB;) {
      let low = atB < endOfB ? second[atB]! : Infinity;
      let high: number;
      if (low < least) low = least;
      if (atA < endOfA && first[atA]! <= low) {
        low = first[atA]!;
        high = first[atA + 1]!;
        atA += 2;
      } else {
        high = second[atB + 1]!;
        atB += 2;
      }
      if (high <= reached || high < low) continue;
      if (low > reached + joins) {
        bounds[size] = low;
        size += 2;
      }
      bounds[size - 1] = reached = high;
    }
    this.size = size;
  }

  endPhase(): void {
    this.starts[++this.phases] = this.size;
  }

  copy(): States {
    const copy = new States(this.phases, this.size);
    copy.starts.set(this.starts.subarray(0, this.phases + 1));
    copy.bounds.set(this.bounds.subarray(0, this.size));
    copy.size = this.size;
    copy.phases = this.phases;
    return copy;
  }

  has(phase: number, y: number): boolean {
    if (phase < 0 || phase >= this.phases) return false;
    let index = this.starts[phase]!;
    const end = this.starts[phase + 1]!;
    while (index < end && this.bounds[index + 1]! < y) index += 2;
    return index < end && this.bounds[index]! <= y;
  }

  /** How far `y` is inside the phase's intervals: 0 on an edge, and negative outside. */
  depth(phase: number, y: number): number {
    let depth = -Infinity;
    if (phase < 0 || phase >= this.phases) return depth;
    const { bounds, starts } = this;
    for (let index = starts[phase]!, end = starts[phase + 1]!; index < end; index += 2) {
      depth = Math.max(depth, Math.min(y - bounds[index]!, bounds[index + 1]! - y));
      if (y <= bounds[index + 1]!) break;
    }
    return depth;
  }

  equals(other: States): boolean {
    if (this.size !== other.size || this.phases !== other.phases) return false;
    for (let index = 0; index < this.size; index++) if (this.bounds[index] !== other.bounds[index]) return false;
    for (let phase = 1; phase < this.phases; phase++) if (this.starts[phase] !== other.starts[phase]) return false;
    return true;
  }

  /** Whether all states of `inner` are in this set, or within `leeway` of it. */
  contains(inner: States, leeway = 0): boolean {
    const { bounds, starts } = this;
    for (let phase = 0; phase < inner.phases; phase++) {
      let at = starts[phase]!;
      const end = phase < this.phases ? starts[phase + 1]! : at;
      for (let index = inner.starts[phase]!; index < inner.starts[phase + 1]!; index += 2) {
        while (at < end && bounds[at + 1]! + leeway < inner.bounds[index + 1]!) at += 2;
        if (at === end || bounds[at]! - leeway > inner.bounds[index]!) return false;
      }
    }
    return true;
  }

  /** The states that are in `other` too: this very set, if all are. */
  within(other: States): States {
    const both = new States(this.phases, this.size);
    const [mine, theirs] = [this.bounds, other.bounds];
    for (let phase = 0; phase < this.phases; phase++) {
      let [a, b] = [this.starts[phase]!, other.starts[phase]!];
      while (phase < other.phases && a < this.starts[phase + 1]! && b < other.starts[phase + 1]!) {
        both.add(Math.max(mine[a]!, theirs[b]!), Math.min(mine[a + 1]!, theirs[b + 1]!));
        if (mine[a + 1]! < theirs[b + 1]!) a += 2;
        else b += 2;
      }
      both.endPhase();
    }
    return both.equals(this) ? this : both;
  }

  /** Without the intervals that are narrower than both `width` and a share of their phase's widest. */
  withoutSlivers(width: number, share: number): States {
    const kept = new States(this.phases, this.size);
    const { bounds, starts } = this;
    for (let phase = 0; phase < this.phases; phase++) {
      let widest = 0;
      for (let at = starts[phase]!; at < starts[phase + 1]!; at += 2)
        widest = Math.max(widest, bounds[at + 1]! - bounds[at]!);
      const least = Math.min(width, share * widest);
      for (let at = starts[phase]!; at < starts[phase + 1]!; at += 2)
        if (bounds[at + 1]! - bounds[at]! >= least) kept.add(bounds[at]!, bounds[at + 1]!);
      kept.endPhase();
    }
    return kept;
  }

  /** With every bound moved inward to a multiple of `unit`. */
  trimmed(unit: number): States {
    const inward = (bound: number, index: number): number => (index % 2 ? Math.floor : Math.ceil)(bound / unit) * unit;
    return States.fromLists(this.toLists().map((list) => list.map(inward)));
  }
}
