import type { Level, Pipe } from '@games/cosmo-physics';
import { type Passages, passagesOf } from './passages';

/** Frames in which Cosmo overlaps the same pipes. Outside any stretch it is in open air. */
export interface Stretch {
  readonly start: number;
  /** The first frame after the stretch. */
  readonly end: number;
  /** The lowest top edge and the highest bottom edge, with the indexes of their pipes. */
  readonly top: number;
  readonly bottom: number;
  readonly topPipe: number;
  readonly bottomPipe: number;
}

/**
 * A level as the search sees it. x does not depend on the bounces, so only heights are left, frame by frame.
 *
 * The search speaks of launches: a launch at frame `f` means that `f` starts with the velocity of a bounce. That is an
 * immediate bounce in `f` or a delayed one in `f - 1`, so the two rules differ only in `firstLaunch`.
 */
export interface Course {
  /** How many frames a passing flight plays. */
  readonly frames: number;
  readonly stretches: readonly Stretch[];
  readonly startY: number;
  readonly startVelocity: number;
  readonly gravity: number;
  readonly bouncePower: number;
  readonly maxFallSpeed: number;
  readonly height: number;
  readonly floor: number;
  readonly fatalCeiling: boolean;
  /** Whether the ceiling puts y back to 0, and whether it zeroes the velocity too. */
  readonly clamps: boolean;
  readonly stops: boolean;
  /** The velocity with which a bounce leaves such a ceiling: none if it stops, else its last upward one. */
  readonly leavingVelocity: number;
  readonly touchingIsFatal: boolean;
  readonly firstLaunch: 0 | 1;
  /** The least number of frames between two launches. */
  readonly pace: number;
}

export function buildCourse(level: Level, pace = 1, passages = passagesOf(level)): Course {
  const { cosmo, rules } = level;
  return {
    frames: passages.frames,
    stretches: stretchesOf(level.pipes, passages),
    startY: cosmo.y,
    startVelocity: cosmo.velocity,
    gravity: cosmo.gravity,
    bouncePower: cosmo.bouncePower,
    maxFallSpeed: rules.maxFallSpeed ?? Infinity,
    height: cosmo.height,
    floor: level.canvasHeight - level.groundHeight,
    fatalCeiling: rules.ceiling === 'fatal',
    clamps: rules.ceiling === 'stop' || rules.ceiling === 'slide',
    stops: rules.ceiling === 'stop',
    leavingVelocity: rules.ceiling === 'slide' ? lastUpwardVelocity(cosmo) : 0,
    touchingIsFatal: rules.touching === 'fatal',
    firstLaunch: rules.bounce === 'immediate' ? 0 : 1,
    pace,
  };
}

function lastUpwardVelocity({ bouncePower, gravity }: Level['cosmo']): number {
  let velocity = bouncePower;
  while (velocity + gravity < 0) velocity += gravity;
  return velocity;
}

/** The stretch that holds `frame`, if there is one. */
export function stretchAt({ stretches }: Course, frame: number): Stretch | undefined {
  return stretches.find(({ start, end }) => start <= frame && frame < end);
}

function stretchesOf(pipes: readonly Pipe[], { order, enters, exits }: Passages): Stretch[] {
  const tops = new SlidingMaximum();
  const bottoms = new SlidingMaximum();
  const stretches: Stretch[] = [];
  // The pipes beside Cosmo in frame `start` are those of rank `left` up to `entered`.
  for (let start = 0, entered = 0, left = 0; left < order.length;) {
    for (; entered < order.length && enters[entered]! <= start; entered++) {
      const { topHeight, gap } = pipes[order[entered]!]!;
      tops.push(entered, topHeight);
      bottoms.push(entered, -(topHeight + gap));
    }
    while (left < entered && exits[left]! <= start) left++;
    if (left === entered) {
      if (entered < order.length) start = enters[entered]!;
      continue;
    }
    const end = entered < order.length ? Math.min(enters[entered]!, exits[left]!) : exits[left]!;
    const topPipe = order[tops.rankOfMaximum(left)]!;
    const bottomPipe = order[bottoms.rankOfMaximum(left)]!;
    const bottom = pipes[bottomPipe]!.topHeight + pipes[bottomPipe]!.gap;
    stretches.push({ start, end, top: pipes[topPipe]!.topHeight, bottom, topPipe, bottomPipe });
    start = end;
  }
  return stretches;
}

/** The maximum over a window that only moves right, in constant time on average however many pipes overlap. */
class SlidingMaximum {
  private readonly ranks: number[] = [];
  private readonly values: number[] = [];
  private head = 0;

  push(rank: number, value: number): void {
    while (this.values.length > this.head && this.values[this.values.length - 1]! < value) {
      this.ranks.pop();
      this.values.pop();
    }
    this.ranks.push(rank);
    this.values.push(value);
  }

  rankOfMaximum(firstRank: number): number {
    while (this.ranks[this.head]! < firstRank) this.head++;
    return this.ranks[this.head]!;
  }
}
