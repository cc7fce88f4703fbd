import { firstThat } from '@games/internal';
import type { Level, Pipe } from '../types';

/** The part of the sky that some pipes leave open. Without a pipe it runs from -Infinity to Infinity. */
export interface Opening {
  readonly top: number;
  readonly bottom: number;
}

/** The top of a pipe's gap in a frame. */
export function gapTop({ topHeight, offsets }: Pipe, frame: number): number {
  return offsets ? topHeight + offsets[frame % offsets.length]! : topHeight;
}

/**
 * Finds the pipes beside a hitbox that spans `left` to `right`. Pipes that are all alike take logarithmic time however
 * many overlap; those with their own widths or offsets take that for each one found.
 */
export class PipeIndex {
  /** The right side of the pipe that ends last. */
  readonly lastEnd: number;
  private readonly pipes: readonly Pipe[];
  private readonly isTouchFatal: boolean;
  private readonly areAlike: boolean;
  /** Indexes into `pipes`, by position. A pipe's place in this list is its rank. */
  private readonly order: number[];
  // Binary trees in heap order: leaf `count + rank` is a pipe, and node `n` joins `2n` and `2n + 1`.
  private readonly tops: number[];
  private readonly bottoms: number[];
  private readonly ends: number[];
  private readonly positions: number[];

  constructor({ pipes, pipeWidth, rules }: Level) {
    const count = pipes.length;
    this.pipes = pipes;
    this.isTouchFatal = rules.touching === 'fatal';
    this.areAlike = !rules.pipes || pipes.every(({ width, offsets }) => width === undefined && !offsets);
    this.order = pipes.map((_, index) => index).sort((a, b) => pipes[a]!.position - pipes[b]!.position);
    const ranked = this.order.map((index) => pipes[index]!);
    const treeOf = (leafOf: (pipe: Pipe) => number, join: (a: number, b: number) => number): number[] => {
      const leaves = ranked.map(leafOf);
      const tree = leaves.concat(leaves);
      for (let node = count - 1; node > 0; node--) tree[node] = join(tree[2 * node]!, tree[2 * node + 1]!);
      return tree;
    };
    this.positions = ranked.map(({ position }) => position);
    this.tops = treeOf(({ topHeight }) => topHeight, Math.max);
    this.bottoms = treeOf(({ topHeight, gap }) => topHeight + gap, Math.min);
    this.ends = treeOf(({ position, width = pipeWidth }) => position + width, Math.max);
    this.lastEnd = this.ends[1]!;
  }

  /** Whether `a` is past `b`, where touching counts if the level says so. */
  exceeds(a: number, b: number): boolean {
    return a > b || (a === b && this.isTouchFatal);
  }

  passedCount(left: number): number {
    return this.ends.slice(this.pipes.length).filter((end) => end < left).length;
  }

  openingAt(left: number, right: number, frame: number): Opening {
    let top = -Infinity;
    let bottom = Infinity;
    if (this.areAlike) {
      const { tops, bottoms } = this;
      const count = this.pipes.length;
      // Pipes of one width end in the order in which they begin.
      let from = count + firstThat((rank) => this.exceeds(this.ends[count + rank]!, left), 0, count);
      for (let to = count + this.enteredCount(right); from < to; from >>= 1, to >>= 1) {
        if (from & 1) {
          top = Math.max(top, tops[from]!);
          bottom = Math.min(bottom, bottoms[from++]!);
        }
        if (to & 1) {
          top = Math.max(top, tops[--to]!);
          bottom = Math.min(bottom, bottoms[to]!);
        }
      }
    } else {
      for (const index of this.overlapping(left, right)) {
        const pipe = this.pipes[index]!;
        const pipeTop = gapTop(pipe, frame);
        top = Math.max(top, pipeTop);
        bottom = Math.min(bottom, pipeTop + pipe.gap);
      }
    }
    return { top, bottom };
  }

  /** Indexes of the pipes beside the hitbox, in no order. */
  overlapping(left: number, right: number): number[] {
    const count = this.pipes.length;
    const found: number[] = [];
    const collect = (node: number): void => {
      if (!this.exceeds(this.ends[node]!, left)) return;
      if (node >= count) return void found.push(this.order[node - count]!);
      collect(2 * node);
      collect(2 * node + 1);
    };
    for (let from = count, to = count + this.enteredCount(right); from < to; from >>= 1, to >>= 1) {
      if (from & 1) collect(from++);
      if (to & 1) collect(--to);
    }
    return found;
  }

  private enteredCount(right: number): number {
    return firstThat((rank) => !this.exceeds(right, this.positions[rank]!), 0, this.pipes.length);
  }
}
