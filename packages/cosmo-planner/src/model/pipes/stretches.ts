import type { Level } from '@games/cosmo-physics';
import { firstThat } from '@games/internal';
import { type Budget, withRoom } from '../../input/budget';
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

const FIELDS = 6;

/** Stretches in order. A plain list will do. */
export interface Stretches extends Iterable<Stretch> {
  readonly length: number;
  at(index: number): Stretch | undefined;
}

/** The index of the last stretch that starts before a frame, or -1. */
export function lastBefore(stretches: Stretches, frame: number): number {
  return firstThat((index) => stretches.at(index)!.start >= frame, 0, stretches.length) - 1;
}

/** The first `length` stretches, with one of them changed. Nothing is copied. */
export function changing(stretches: Stretches, length: number, index: number, change: Partial<Stretch>): Stretches {
  return listOf(length, (at) => (at === index ? { ...stretches.at(at)!, ...change } : stretches.at(at)!));
}

function listOf(length: number, read: (index: number) => Stretch): Stretches {
  return {
    length,
    at: (index) => (index >= length || index < -length ? undefined : read(index < 0 ? length + index : index)),
    *[Symbol.iterator]() {
      for (let index = 0; index < length; index++) yield read(index);
    },
  };
}

/** How many frames after a height is reached the pipes are tested against it. */
export function pipeLagOf({ rules }: Pick<Level, 'rules'>): 0 | 1 {
  return rules.pipeTest === 'before-cosmo-moves' ? 1 : 0;
}

/** @param firstFrame The number of frame 0 in the game, which says where moving pipes are. */
export function stretchesOf(level: Level, passages: Passages, firstFrame: number, budget?: Budget): Stretches {
  if (level.rules.pipes !== 'individual') {
    const stretches: Stretch[] = [];
    visitStretches(level, passages, firstFrame, budget, (stretch) => stretches.push(stretch));
    return stretches;
  }
  // A moving pipe has a stretch for each frame, and millions of objects would not fit the heap.
  let [table, size] = [new Float64Array(0), 0];
  visitStretches(level, passages, firstFrame, budget, ({ start, end, top, bottom, topPipe, bottomPipe }) => {
    table = withRoom(table, size + FIELDS);
    for (const value of [start, end, top, bottom, topPipe, bottomPipe]) table[size++] = value;
  });
  return listOf(size / FIELDS, (index) => {
    const at = FIELDS * index;
    const whole = (field: number): number => table[at + field]! | 0;
    const [top, bottom] = [table[at + 2]!, table[at + 3]!];
    return { start: whole(0), end: whole(1), top, bottom, topPipe: whole(4), bottomPipe: whole(5) };
  });
}

function visitStretches(
  level: Level,
  { enters, exits }: Passages,
  firstFrame: number,
  budget: Budget | undefined,
  visit: (stretch: Stretch) => void,
): void {
  const { pipes } = level;
  const lag = pipeLagOf(level);
  const order = ascending(enters);
  const [tops, bottoms] = [new TightestEdge(), new TightestEdge()];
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
    budget?.spend(20 + 2 * moving.length, start);

    let [top, bottom] = [tops.at(start), bottoms.at(start)];
    for (const pipe of moving) {
      const { topHeight, gap, offsets } = pipes[pipe]!;
      const y = topHeight + offsets![(firstFrame + start) % offsets!.length]!;
      if (!top || y > top.tightness) top = { pipe, tightness: y, exit: start + 1 };
      if (!bottom || -(y + gap) > bottom.tightness) bottom = { pipe, tightness: -(y + gap), exit: start + 1 };
    }
    let end = entered < order.length ? enters[order[entered]!]! : Infinity;
    if (top && bottom) {
      end = Math.min(end, top.exit, bottom.exit, moving.length > 0 ? start + 1 : Infinity);
      visit({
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
