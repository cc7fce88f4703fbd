import type { Level } from '@games/cosmo-physics';
import { ascending, type Passages } from './passages';

/** Frames whose heights are tested against the same gap edges. Outside any stretch Cosmo is in open air. */
export interface Stretch {
  /** -1 stands for the start, whose height is tested if pipes are tested before Cosmo moves. */
  readonly start: number;
  /** The first frame after the stretch. */
  readonly end: number;
  /** The lowest top edge and the highest bottom edge, with the indexes of their pipes. */
  readonly top: number;
  readonly bottom: number;
  readonly topPipe: number;
  readonly bottomPipe: number;
}

/** How many frames after a height is reached the pipes are tested against it. */
export function pipeLagOf({ rules }: Pick<Level, 'rules'>): 0 | 1 {
  return rules.pipeTest === 'before-cosmo-moves' ? 1 : 0;
}

/** @param firstFrame The number of frame 0 in the game, which says where moving pipes are. */
export function stretchesOf(level: Level, { enters, exits }: Passages, firstFrame: number): Stretch[] {
  const { pipes } = level;
  const lag = pipeLagOf(level);
  const order = ascending(enters);
  const [tops, bottoms] = [new TightestEdge(), new TightestEdge()];
  const stretches: Stretch[] = [];
  let moving: number[] = [];

  for (let start = 0, entered = 0; start < Infinity;) {
    for (; entered < order.length && enters[order[entered]!]! <= start; entered++) {
      const index = order[entered]!;
      const { topHeight, gap, offsets } = pipes[index]!;
      if (offsets) moving.push(index);
      else {
        tops.add(index, topHeight, exits[index]!);
        bottoms.add(index, -(topHeight + gap), exits[index]!);
      }
    }
    if (moving.length > 0) moving = moving.filter((index) => exits[index]! > start);
    for (const index of moving) {
      const { topHeight, gap, offsets } = pipes[index]!;
      const top = topHeight + offsets![(firstFrame + start) % offsets!.length]!;
      tops.add(index, top, start + 1);
      bottoms.add(index, -(top + gap), start + 1);
    }

    const nextEntry = entered < order.length ? enters[order[entered]!]! : Infinity;
    const [top, bottom] = [tops.at(start), bottoms.at(start)];
    const end =
      top && bottom ? Math.min(nextEntry, top.exit, bottom.exit, moving.length > 0 ? start + 1 : Infinity) : nextEntry;
    if (top && bottom) {
      stretches.push({
        start: start - lag,
        end: end - lag,
        top: top.tightness,
        bottom: -bottom.tightness,
        topPipe: top.pipe,
        bottomPipe: bottom.pipe,
      });
    }
    start = end;
  }
  return stretches;
}

interface GapEdge {
  readonly pipe: number;
  readonly tightness: number;
  readonly exit: number;
}

/** The tightest of the edges beside Cosmo, in about constant time however many pipes overlap. */
class TightestEdge {
  /** From `head` on, each edge is looser and lasts longer than the one before. No other edge can become the tightest. */
  private readonly edges: GapEdge[] = [];
  private head = 0;

  add(pipe: number, tightness: number, exit: number): void {
    const { edges } = this;
    let end = edges.length;
    while (end > this.head && edges[end - 1]!.exit > exit) end--;
    if (end < edges.length && edges[end]!.tightness >= tightness) return;
    let start = end;
    while (start > this.head && edges[start - 1]!.tightness < tightness) start--;
    if (start === edges.length) edges.push({ pipe, tightness, exit });
    else edges.splice(start, end - start, { pipe, tightness, exit });
  }

  /** Frames must be asked for in order. */
  at(frame: number): GapEdge | undefined {
    const { edges } = this;
    while (this.head < edges.length && edges[this.head]!.exit <= frame) this.head++;
    return this.head < edges.length ? edges[this.head] : undefined;
  }
}
