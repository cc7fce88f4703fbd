import { Ranges } from '../model/ranges';

/** A set of states: the heights of each phase are a row. */
export class States extends Ranges {
  static fromLists(lists: readonly (readonly number[])[]): States {
    const states = new States(0, lists.length);
    for (const list of lists) {
      for (let index = 0; index < list.length; index += 2) states.append(list[index]!, list[index + 1]!);
      states.endRow();
    }
    return states;
  }

  /** Writes as one phase the intervals of two phases of `from`, those of the second only from the height `least` on. */
  addBoth(from: States, phaseOfA: number, phaseOfB: number, least: number): void {
    const { starts, bounds: given } = from;
    let atA = phaseOfA < 0 ? 0 : starts[phaseOfA]!;
    let atB = phaseOfB < 0 ? 0 : starts[phaseOfB]!;
    const endOfA = starts[phaseOfA + 1]!;
    const endOfB = starts[phaseOfB + 1]!;
    while (atA < endOfA || atB < endOfB) {
      const low = atB < endOfB ? Math.max(given[atB]!, least) : Infinity;
      if (atA < endOfA && given[atA]! <= low) this.append(given[atA]!, given[(atA += 2) - 1]!);
      else this.append(low, given[(atB += 2) - 1]!);
    }
  }

  copy(): States {
    const copy = new States(0, this.rows, this.size);
    copy.starts.set(this.starts.subarray(0, this.rows + 1));
    copy.bounds.set(this.bounds.subarray(0, this.size));
    copy.size = this.size;
    copy.rows = this.rows;
    return copy;
  }

  /** How far `y` is inside the phase's intervals: 0 on an edge, and negative outside. */
  depth(phase: number, y: number): number {
    let depth = -Infinity;
    if (phase < 0 || phase >= this.rows) return depth;
    const { bounds, starts } = this;
    for (let index = starts[phase]!, end = starts[phase + 1]!; index < end; index += 2) {
      depth = Math.max(depth, Math.min(y - bounds[index]!, bounds[index + 1]! - y));
      if (y <= bounds[index + 1]!) break;
    }
    return depth;
  }

  equals(other: States): boolean {
    if (this.size !== other.size || this.rows !== other.rows) return false;
    for (let index = 0; index < this.size; index++) if (this.bounds[index] !== other.bounds[index]) return false;
    for (let phase = 1; phase < this.rows; phase++) if (this.starts[phase] !== other.starts[phase]) return false;
    return true;
  }

  /** Whether all states of `inner` are in this set, or within `leeway` of it. */
  contains(inner: States, leeway = 0): boolean {
    const { bounds, starts } = this;
    for (let phase = 0; phase < inner.rows; phase++) {
      let at = starts[phase]!;
      const end = phase < this.rows ? starts[phase + 1]! : at;
      for (let index = inner.starts[phase]!; index < inner.starts[phase + 1]!; index += 2) {
        while (at < end && bounds[at + 1]! + leeway < inner.bounds[index + 1]!) at += 2;
        if (at === end || bounds[at]! - leeway > inner.bounds[index]!) return false;
      }
    }
    return true;
  }

  /** The states that are in `other` too: this very set, if all are. */
  within(other: States): States {
    const both = new States(0, this.rows, this.size);
    const [mine, theirs] = [this.bounds, other.bounds];
    for (let phase = 0; phase < this.rows; phase++) {
      let [a, b] = [this.starts[phase]!, other.starts[phase]!];
      while (phase < other.rows && a < this.starts[phase + 1]! && b < other.starts[phase + 1]!) {
        both.append(Math.max(mine[a]!, theirs[b]!), Math.min(mine[a + 1]!, theirs[b + 1]!));
        if (mine[a + 1]! < theirs[b + 1]!) a += 2;
        else b += 2;
      }
      both.endRow();
    }
    return both.equals(this) ? this : both;
  }

  /** Without the intervals that are narrower than both `width` and a share of their phase's widest. */
  withoutSlivers(width: number, share: number): States {
    const kept = new States(0, this.rows, this.size);
    const { bounds, starts } = this;
    for (let phase = 0; phase < this.rows; phase++) {
      let widest = 0;
      for (let at = starts[phase]!; at < starts[phase + 1]!; at += 2)
        widest = Math.max(widest, bounds[at + 1]! - bounds[at]!);
      const least = Math.min(width, share * widest);
      for (let at = starts[phase]!; at < starts[phase + 1]!; at += 2)
        if (bounds[at + 1]! - bounds[at]! >= least) kept.append(bounds[at]!, bounds[at + 1]!);
      kept.endRow();
    }
    return kept;
  }

  /** With every bound moved inward to a multiple of `unit`. */
  trimmed(unit: number): States {
    const inward = (bound: number, index: number): number => (index % 2 ? Math.floor : Math.ceil)(bound / unit) * unit;
    return States.fromLists(this.toLists().map((list) => list.map(inward)));
  }
}
