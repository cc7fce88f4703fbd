import { parseLevel } from './level';
import type { Level, LevelInput } from './types';

/** The part of the sky that the pipes at one x leave open. Without a pipe it runs from -Infinity to Infinity. */
export interface Opening {
  readonly top: number;
  readonly bottom: number;
}

/** Answers what a level's pipes mean at an x, in logarithmic time however many of them overlap. */
export class PipeIndex {
  /** Indexes into `level.pipes`, from left to right. */
  private readonly order: number[];
  private readonly positions: number[];
  // Two binary trees in heap order: leaf `count + i` is the i-th pipe from the left, node `n` joins `2n` and `2n + 1`.
  private readonly tops: Float64Array;
  private readonly bottoms: Float64Array;

  constructor(readonly level: Level) {
    const { pipes } = level;
    const count = pipes.length;
    this.order = pipes.map((_, index) => index).sort((a, b) => pipes[a]!.position - pipes[b]!.position);
    this.positions = this.order.map((index) => pipes[index]!.position);
    const tops = (this.tops = new Float64Array(2 * count));
    const bottoms = (this.bottoms = new Float64Array(2 * count));
    this.order.forEach((index, rank) => {
      const { topHeight, gap } = pipes[index]!;
      tops[count + rank] = topHeight;
      bottoms[count + rank] = topHeight + gap;
    });
    for (let node = count - 1; node > 0; node--) {
      tops[node] = Math.max(tops[2 * node]!, tops[2 * node + 1]!);
      bottoms[node] = Math.min(bottoms[2 * node]!, bottoms[2 * node + 1]!);
    }
  }

  /** Whether `a` is past `b`, where touching counts if the level says so. */
  exceeds(a: number, b: number): boolean {
    return a > b || (a === b && this.level.rules.touching === 'fatal');
  }

  passedCount(x: number): number {
    return this.countWhile((position) => position + this.level.pipeWidth < x);
  }

  openingAt(x: number): Opening {
    const { tops, bottoms } = this;
    let top = -Infinity;
    let bottom = Infinity;
    const include = (node: number): void => {
      top = Math.max(top, tops[node]!);
      bottom = Math.min(bottom, bottoms[node]!);
    };
    const count = this.order.length;
    for (
      let left = count + this.leftCount(x), right = count + this.enteredCount(x);
      left < right;
      left >>= 1, right >>= 1
    ) {
      if (left & 1) include(left++);
      if (right & 1) include(--right);
    }
    return { top, bottom };
  }

  /** Indexes of the pipes that Cosmo overlaps at `x`, in input order. */
  overlapping(x: number): number[] {
    return this.order.slice(this.leftCount(x), this.enteredCount(x)).sort((a, b) => a - b);
  }

  private enteredCount(x: number): number {
    return this.countWhile((position) => this.exceeds(x + this.level.cosmo.width, position));
  }

  private leftCount(x: number): number {
    return this.countWhile((position) => !this.exceeds(position + this.level.pipeWidth, x));
  }

  /** How many pipes from the left meet a test that, once false, stays false. */
  private countWhile(holds: (position: number) => boolean): number {
    let low = 0;
    let high = this.positions.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (holds(this.positions[middle]!)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

const indexes = new WeakMap<LevelInput, PipeIndex>();

/** The index of a level. Only what `parseLevel` returned is sure not to change, so anything else is checked anew. */
export function indexOf(input: LevelInput): PipeIndex {
  const known = indexes.get(input);
  if (known && (known.level === input || holdsSameValues(input, known.level))) return known;
  const level = parseLevel(input);
  const index = new PipeIndex(level);
  indexes.set(typeof input === 'object' ? input : level, index);
  return index;
}

/** Whether a copy of a level, as from `postMessage`, still matches it. Far cheaper than parsing it again. */
function holdsSameValues(copy: LevelInput, level: Level): boolean {
  const settings = (source: LevelInput): string =>
    JSON.stringify({ ...source, pipes: (source.pipes as readonly unknown[] | undefined)?.length });
  return (
    settings(copy) === settings(level) &&
    level.pipes.every(({ position, topHeight, gap }, index) => {
      const pipe = copy.pipes[index];
      return pipe?.position === position && pipe.topHeight === topHeight && pipe.gap === gap;
    })
  );
}
