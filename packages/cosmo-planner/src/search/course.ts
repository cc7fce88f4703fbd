import type { Level, Pipe } from '@games/cosmo-physics';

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
  readonly touchingIsFatal: boolean;
  readonly firstLaunch: 0 | 1;
  /** The least number of frames between two launches. */
  readonly pace: number;
}

export function buildCourse(level: Level, pace = 1): Course {
  const { cosmo, rules } = level;
  const { frames, stretches } = sweepPipes(level);
  return {
    frames,
    stretches,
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
    touchingIsFatal: rules.touching === 'fatal',
    firstLaunch: rules.bounce === 'immediate' ? 0 : 1,
    pace,
  };
}

/** The stretch that holds `frame`, if there is one. */
export function stretchAt({ stretches }: Course, frame: number): Stretch | undefined {
  return stretches.find(({ start, end }) => start <= frame && frame < end);
}

function sweepPipes({ cosmo, pipes, pipeSpeed, pipeWidth, rules }: Level): Pick<Course, 'frames' | 'stretches'> {
  const order = orderByPosition(pipes);
  const touchingCounts = rules.touching === 'fatal';
  const exceeds = (a: number, b: number): boolean => a > b || (touchingCounts && a === b);
  const positionOf = (rank: number): number => (rank < order.length ? pipes[order[rank]!]!.position : Infinity);
  const finish = order.length > 0 ? positionOf(order.length - 1) + pipeWidth : -Infinity;
  const tops = new SlidingMaximum();
  const bottoms = new SlidingMaximum();
  const stretches: Stretch[] = [];
  let [entered, left, frame] = [0, 0, 0];
  let x = cosmo.x + pipeSpeed;

  while (x <= finish) {
    for (; exceeds(x + cosmo.width, positionOf(entered)); entered++) {
      const { topHeight, gap } = pipes[order[entered]!]!;
      tops.push(entered, topHeight);
      bottoms.push(entered, -(topHeight + gap));
    }
    while (left < entered && !exceeds(positionOf(left) + pipeWidth, x)) left++;

    const start = frame;
    const nextEntry = positionOf(entered);
    const nextExit = left < entered ? positionOf(left) + pipeWidth : Infinity;
    do {
      frame++;
      x += pipeSpeed;
    } while (x <= finish && !exceeds(x + cosmo.width, nextEntry) && exceeds(nextExit, x));

    if (left === entered) continue;
    const topPipe = order[tops.rankOfMaximum(left)]!;
    const bottomPipe = order[bottoms.rankOfMaximum(left)]!;
    const bottom = pipes[bottomPipe]!.topHeight + pipes[bottomPipe]!.gap;
    stretches.push({ start, end: frame, top: pipes[topPipe]!.topHeight, bottom, topPipe, bottomPipe });
  }
  return { frames: frame + 1, stretches };
}

function orderByPosition(pipes: readonly Pipe[]): number[] {
  const order: number[] = [];
  let sorted = true;
  for (let index = 0; index < pipes.length; index++) {
    order.push(index);
    if (index > 0 && pipes[index]!.position < pipes[index - 1]!.position) sorted = false;
  }
  return sorted ? order : order.sort((a, b) => pipes[a]!.position - pipes[b]!.position);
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
