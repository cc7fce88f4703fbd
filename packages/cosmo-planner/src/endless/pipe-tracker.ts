import type { Pipe } from '@games/cosmo-physics';
import { checkpointAfter, framesToEnd, SLACK } from '../model/endless/timetable';
import type { Outlook } from './outlook';

/** A pipe this near to where one was expected is that one. In frames; pipes are at least two apart. */
const SAME_PLACE = 1 / 4;

/** A pipe that has been seen. Times are on the tracker's clock. */
export interface Tracked {
  readonly topHeight: number;
  /** When its end reaches the back of the hitbox. */
  readonly end: number;
  readonly checkpoint: number;
  readonly band: number;
  /** The index of its stride from the pipe before. */
  readonly stride: number;
}

/**
 * Follows the pipes from frame to frame. Each gets its checkpoint once, when first seen, so that rounding cannot move it
 * later, and is remembered until then, even if the game has dropped it a frame sooner.
 */
export class PipeTracker {
  /** The pipes whose checkpoints are still to come, nearest first, up to the sight. */
  readonly ahead: Tracked[] = [];
  clock = 0;
  private last: Tracked | undefined;
  private lastDistance = NaN;

  constructor(private readonly outlook: Outlook) {}

  /** Takes in a frame. If it does not follow from the frame before, all that was tracked is forgotten. */
  see(x: number, pipes: readonly Pipe[]): void {
    const { ahead } = this;
    const nearest = this.nextAfter(x, pipes, -SAME_PLACE);
    const distance = nearest ? this.distanceOf(x, nearest) : NaN;
    if (distance !== this.lastDistance) this.clock++;
    this.lastDistance = distance;
    if (ahead.length > 0 && ahead[0]!.checkpoint <= this.clock) ahead.shift();
    if (nearest && !this.isExpected(nearest, this.clock + distance)) this.reset();
    while (ahead.length < this.outlook.sight) {
      const pipe = this.nextAfter(x, pipes, Math.max(0, this.last ? this.last.end - this.clock + SAME_PLACE : 0));
      if (!pipe) break;
      ahead.push((this.last = this.track(pipe, this.clock + this.distanceOf(x, pipe))));
    }
  }

  reset(): void {
    this.ahead.length = this.clock = 0;
    this.last = undefined;
  }

  /** Whether the nearest pipe is where a game's first one starts. */
  isAtStart(x: number, pipes: readonly Pipe[]): boolean {
    const { cosmo, endless } = this.outlook.game.source;
    return x === cosmo.x && this.nextAfter(x, pipes, -SAME_PLACE)?.position === endless.firstPosition;
  }

  private distanceOf(x: number, { position }: Pipe): number {
    const { source, back } = this.outlook.game;
    return framesToEnd(source, back, x, position);
  }

  /** The nearest pipe that is at least `distance` frames from its end. */
  private nextAfter(x: number, pipes: readonly Pipe[], distance: number): Pipe | undefined {
    const { source, back } = this.outlook.game;
    const least = x + back - source.pipeWidth + distance * source.pipeSpeed;
    let next: Pipe | undefined;
    for (const pipe of pipes) if (pipe.position >= least && (!next || pipe.position < next.position)) next = pipe;
    return next;
  }

  /** A pipe is expected if it is tracked, or just past its checkpoint, or new when the last one tracked has ended. */
  private isExpected({ topHeight }: Pipe, end: number): boolean {
    for (const known of this.ahead) if (Math.abs(known.end - end) < SAME_PLACE) return known.topHeight === topHeight;
    return end < this.clock || !this.last || this.last.end < this.clock + SAME_PLACE;
  }

  /**
   * A spacing of whole frames has only the one stride in the proof. If rounding puts such a pipe's checkpoint on the other
   * side of a frame than the last one's, it keeps to that stride, which the slack allows for.
   */
  private track(pipe: Pipe, end: number): Tracked {
    const { last } = this;
    const { strides, isInStep } = this.outlook.timetable;
    let checkpoint = checkpointAfter(end);
    let stride = 0;
    if (last) {
      const whole = Math.round(end - last.end);
      const isWhole = Math.abs(end - last.end - whole) < SLACK;
      if (isWhole && (isInStep || !strides.includes(checkpoint - last.checkpoint)))
        checkpoint = last.checkpoint + whole;
      stride = indexOfBest(strides, (frames) => -Math.abs(checkpoint - last.checkpoint - frames));
    }
    const { topHeight, gap } = pipe;
    const { bands, game } = this.outlook;
    // Any band whose opening lies within the pipe's will do.
    const band = indexOfBest(bands, ({ least, greatest }) =>
      Math.min(greatest - topHeight, topHeight + gap - (least + game.gap)),
    );
    return { topHeight, end, checkpoint, band, stride };
  }
}

export function indexOfBest<Item>(items: readonly Item[], score: (item: Item) => number): number {
  let [best, bestScore] = [0, -Infinity];
  for (let index = 0; index < items.length; index++) {
    const value = score(items[index]!);
    if (value > bestScore) [best, bestScore] = [index, value];
  }
  return best;
}
