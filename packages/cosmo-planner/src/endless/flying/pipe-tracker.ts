import type { Pipe } from '@games/cosmo-physics';
import type { EndlessGame } from '../../model/endless/endless-game';
import { stageAt, topsAfter } from '../../model/endless/stages';
import { checkpointAfter, isWhole, SLACK, type Stride } from '../../model/endless/timetable';
import { CORE_SHARE } from '../../model/endless/unsure';
import type { Reading } from '../../pilot/reading';

/** A pipe this near to where one was expected is that one. In moves; pipes are at least two apart. */
const SAME_PLACE = 1 / 4;

/** A pipe that has been seen. */
export interface Tracked {
  readonly index: number;
  readonly topHeight: number;
  readonly gap: number;
  readonly stride: Stride;
  /** Whether the game can deal it, after the one before. */
  readonly isDealt: boolean;
  /** How many pixels it is behind at its checkpoint, unless the speed changes a frame before that. */
  readonly overshoot: number;
  /** From the back of the hitbox to its end. */
  distance: number;
  /** The frames to its checkpoint. */
  framesLeft: number;
}

/**
 * Follows the pipes from frame to frame. Each gets its checkpoint once, when first seen, so that rounding cannot move it
 * later, and is remembered until then, even if the game has dropped it a frame sooner.
 */
export class PipeTracker {
  /** The pipes whose checkpoints are still to come, nearest first, up to the sight. A change makes it a new list. */
  ahead: readonly Tracked[] = [];
  /** The index of the first of those, even if it is not in sight. */
  next = 0;
  /** The frames to the first pipe's checkpoint, counted from the start, for a game in which that pipe is not yet in sight. */
  opening = NaN;
  /** The pipe before those, unless frames were lost since. */
  passed: Tracked | undefined;
  private speed: number;

  constructor(
    private readonly game: EndlessGame,
    private readonly sight: number,
    private readonly tolerance: number,
  ) {
    this.speed = game.stages[0]!.speed;
  }

  /** The frames since the last checkpoint or the start. NaN if that was not seen. */
  get sinceCheckpoint(): number {
    return this.passed ? -this.passed.framesLeft : this.game.timetable.stridesAt(0)[0]!.frames - this.opening;
  }

  /** The first pipe that is not plainly behind. */
  nearestIn(reading: Reading): Pipe | undefined {
    return this.firstBeyond(reading, -this.slop);
  }

  distanceOf({ cosmo }: Reading, { position }: Pipe): number {
    const { source, back } = this.game;
    return position + source.pipeWidth - ((cosmo.x ?? source.cosmo.x) + back);
  }

  /** Plays a frame. */
  advance(): void {
    const { ahead, passed } = this;
    const head = ahead[0];
    const speed = head && head.distance < 0 ? stageAt(this.game.stages, this.next + 1).speed : this.speed;
    this.opening--;
    if (passed) move(passed, speed);
    for (const pipe of ahead) move(pipe, speed);
    if (!head || head.framesLeft > 0) return;
    this.startAt(this.next + 1);
    this.ahead = ahead.slice(1);
    this.passed = head;
  }

  /** Whether the nearest pipe is one that is tracked, or can be the next. If so, the reading corrects what is tracked. */
  follows(reading: Reading, nearest: Pipe): boolean {
    const { ahead, passed, slop } = this;
    const distance = this.distanceOf(reading, nearest);
    // A pipe that ties with the hitbox is behind if the game has dropped it, and that decides the next frame's speed.
    if (distance > slop && ahead[0] && Math.abs(ahead[0].distance) < SLACK * this.speed)
      ahead[0].distance = -Number.MIN_VALUE;
    for (const known of ahead) {
      if (Math.abs(known.distance - distance) >= slop) continue;
      known.distance = distance;
      return Math.abs(known.topHeight - nearest.topHeight) <= 2 * this.tolerance;
    }
    const last = ahead.at(-1) ?? passed;
    if (distance < 0 || !last || (passed && distance < passed.distance + slop)) return true;
    const { spacings } = stageAt(this.game.stages, last.index + 1);
    return (
      last.distance < slop + this.rim &&
      Math.abs(spacings.nearest(distance - last.distance) + last.distance - distance) < slop
    );
  }

  /** Forgets all pipes. The nearest that is not behind is taken to have this index, unless the reading tells better. */
  startAt(index: number): void {
    this.ahead = [];
    this.passed = undefined;
    this.next = index;
    this.opening = NaN;
    this.speed = stageAt(this.game.stages, index).speed;
  }

  restart(): void {
    this.startAt(0);
    this.opening = this.game.timetable.stridesAt(0)[0]!.frames;
  }

  /** Forgets all pipes but for their count, since the frames in between are not known. */
  resume(reading: Reading, nearest: Pipe): void {
    const leap = this.distanceOf(reading, nearest) - (this.ahead[0]?.distance ?? Infinity);
    this.startAt(this.next + (leap > stageAt(this.game.stages, this.next + 1).spacings.least / 2 ? 1 : 0));
  }

  /** Tracks the pipes that have come into sight. False if one of them is not as the game deals them. */
  takeIn(reading: Reading): boolean {
    const told = reading.firstPipeIndex;
    if (told != null && this.ahead[0]) {
      const behind = this.ahead[0].distance - this.slop;
      const index = told + reading.pipes.filter((pipe) => this.distanceOf(reading, pipe) < behind).length;
      // Just before its checkpoint, the nearest pipe may have been dropped already.
      if (index !== this.next && behind > this.rim) this.startAt(index);
    }
    let areDealt = true;
    while (this.ahead.length < this.sight) {
      let last = this.ahead.at(-1) ?? this.passed;
      const pipe = this.firstBeyond(reading, Math.max(0, last ? last.distance + this.slop : 0));
      if (!pipe) break;
      const { firstPipeIndex, pipes } = reading;
      if (!last || firstPipeIndex != null) {
        const listed = pipes.reduce((count, { position }) => count + (position < pipe.position ? 1 : 0), 0);
        const index = firstPipeIndex == null ? Math.max(this.next, listed) : firstPipeIndex + listed;
        if (this.ahead.length === 0 && index !== this.next) {
          this.startAt(index);
          last = undefined;
        }
      }
      this.ahead = [...this.ahead, this.track(pipe, this.distanceOf(reading, pipe), last)];
      areDealt &&= this.ahead.at(-1)!.isDealt;
    }
    return areDealt;
  }

  /** A smaller shape than the box is past a pipe this much sooner, and its game may then drop the pipe. */
  private get rim(): number {
    const { cosmo, rules } = this.game.source;
    return rules.unsure?.includes('shape') ? ((1 - CORE_SHARE) / 2) * cosmo.width : 0;
  }

  private get slop(): number {
    return SAME_PLACE * this.speed + 2 * this.tolerance;
  }

  private firstBeyond(reading: Reading, distance: number): Pipe | undefined {
    let first: Pipe | undefined;
    for (const pipe of reading.pipes) {
      if ((!first || pipe.position < first.position) && this.distanceOf(reading, pipe) >= distance) first = pipe;
    }
    return first;
  }

  private track({ topHeight, gap }: Pipe, distance: number, last: Tracked | undefined): Tracked {
    const { stages, timetable } = this.game;
    const index = this.next + this.ahead.length;
    const stage = stageAt(stages, index);
    const { speed } = stage;
    const before = stageAt(stages, index - 1).speed;
    const measured = distance - (last?.distance ?? NaN);
    const spacing = last ? stage.spacings.nearest(measured) : NaN;
    const isSpaced = Math.abs(measured - spacing) <= SLACK * speed + 2 * this.tolerance;

    // Its speed holds from the checkpoint of the pipe before, or from now if that is past.
    const since = Math.max(0, last?.framesLeft ?? 0);
    const way = since > 0 ? measured - last!.overshoot - (last!.overshoot > before ? speed - before : 0) : distance;
    // A pipe that may be misread is taken to end that much later, and to begin that much sooner.
    const { tolerance } = this;
    let framesLeft = since + checkpointAfter((way + tolerance) / speed);
    // A whole spacing has only its one stride in the proof, even if rounding puts the pipe across the edge of a frame.
    if (isSpaced && tolerance === 0 && speed === before && stage.spacings.isListed && isWhole(spacing, speed)) {
      framesLeft = last!.framesLeft + spacing / speed;
    }
    const overshoot = (framesLeft - since) * speed - way;
    const frames = last ? framesLeft - last.framesLeft : Infinity;
    // Half of the slack that the stride adds is for the error in this very reading.
    const own = timetable.strideOf(frames, (overshoot + tolerance) / speed - SLACK / 2, speed);
    const listed = timetable.stridesAt(index).find((stride) => stride.frames === frames);

    const tops = topsAfter(stage, last?.topHeight);
    const misread = 2 * this.tolerance;
    const isDealt =
      (isSpaced || !last) &&
      topHeight >= tops.least - misread &&
      topHeight <= tops.greatest + misread &&
      gap >= stage.gap - misread;
    const stride = listed && listed.farthest >= own.farthest ? listed : own;
    return { index, topHeight, gap, stride, isDealt, overshoot, distance, framesLeft };
  }
}

function move(pipe: Tracked, speed: number): void {
  pipe.distance -= speed;
  pipe.framesLeft--;
}
