import { withRoom } from '../../input/budget';
import type { CombList } from './comb-list';

/** Stands for the comb to take teeth from where all of them are wanted. */
export const ALL_TEETH = -1;

/** A part is its class, its first and last tooth, the comb to take them from, and how much less their numbers are there. */
const PART = 5;

/** Gathers runs of teeth, and then writes one comb for each class among them. */
export class CombUnion {
  private parts = new Int32Array(64 * PART);
  private size = 0;
  private readonly classes: number[] = [];
  // By class: whether it has a part, the ends of its teeth, and the index of its comb.
  private isPresent = new Int32Array(64);
  private firsts = new Int32Array(64);
  private lasts = new Int32Array(64);
  private indexes = new Int32Array(64);

  add(residueClass: number, first: number, last: number, source: number, shift: number): void {
    if (first > last) return;
    if (residueClass >= this.firsts.length) this.makeRoom(residueClass + 1);
    if (this.size + PART > this.parts.length) this.parts = withRoom(this.parts, this.size + PART);
    const { parts, firsts, lasts, size } = this;
    parts[size] = residueClass;
    parts[size + 1] = first;
    parts[size + 2] = last;
    parts[size + 3] = source;
    parts[size + 4] = shift;
    this.size += PART;
    if (this.isPresent[residueClass] === 0) {
      this.isPresent[residueClass] = 1;
      this.classes.push(residueClass);
      firsts[residueClass] = first;
      lasts[residueClass] = last;
    }
    if (first < firsts[residueClass]!) firsts[residueClass] = first;
    if (last > lasts[residueClass]!) lasts[residueClass] = last;
  }

  /** Appends the combs to `out`, and starts afresh. */
  write(out: CombList, source: CombList): void {
    const { parts, indexes, classes } = this;
    const start = out.size;
    for (let residueClass; (residueClass = classes.pop()) !== undefined;) {
      indexes[residueClass] = out.open(residueClass, this.firsts[residueClass]!, this.lasts[residueClass]!);
      this.isPresent[residueClass] = 0;
    }
    const { size } = this;
    this.size = 0;
    if (out.isRough) return;
    for (let part = 0; part < size; part += PART) {
      const index = indexes[parts[part]!]!;
      if (parts[part + 3] === ALL_TEETH) out.fill(index, parts[part + 1]!, parts[part + 2]!);
      else out.copy(index, parts[part + 1]!, parts[part + 2]!, source, parts[part + 3]!, parts[part + 4]!);
    }
    out.trim(start);
  }

  private makeRoom(classes: number): void {
    this.isPresent = withRoom(this.isPresent, classes);
    this.firsts = withRoom(this.firsts, classes);
    this.lasts = withRoom(this.lasts, classes);
    this.indexes = withRoom(this.indexes, classes);
  }
}
