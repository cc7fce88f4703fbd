import type { LevelInput } from '@games/cosmo-physics';
import type { PilotParams } from './known-map';
import type { Reading } from './reading';
import { SCROLL_DRIFT, type Scrolling } from './scrolling';

/** In one frame of one flight, a pipe moves by no more than this many moves, readings' errors included, and y by this share. */
const [MOST_MOVES, MOST_OF_THE_SCREEN] = [2, 1 / 4];

/**
 * Follows a live game from one reading to the next: how far it has come, in frames and in pipes, and which way it moves.
 * Each pilot and shield has one. Where the game is known beforehand, that is a subclass which follows more.
 */
export class Tracker {
  /** The game's number for this frame: its `frameNumber` if that moves, and else one more for each call. */
  now = -1;
  /** How many frames have been played since the call before, and since the last bounce. */
  elapsed = 1;
  sinceBounce = Infinity;
  scrolling: Scrolling = 'none';
  /** As they were last read. */
  protected x = NaN;
  protected y = NaN;
  protected lastPosition: number | undefined;
  /** The last count of dropped pipes, with where Cosmo was and how far each pipe's end was ahead of the hitbox's back. */
  private counted = { dropped: 0, x: NaN, y: NaN, ends: [] as number[] };

  see({ frameNumber, cosmo, pipes }: Reading, constants: Omit<LevelInput, 'pipes'>): void {
    const now = Number.isSafeInteger(frameNumber) && frameNumber! >= 0 ? frameNumber! : this.now + 1;
    const x = cosmo.x ?? constants.cosmo.x;
    this.elapsed = now === this.now && cosmo.y !== this.y ? 1 : now - this.now;
    // A game that goes back has started anew.
    this.sinceBounce = this.elapsed < 0 ? Infinity : this.sinceBounce + this.elapsed;
    this.scrolling = x === this.x ? this.scrollingIn(pipes, constants) : 'none';
    this.now = now;
    this.x = x;
    this.y = cosmo.y;
    this.lastPosition = pipes.at(-1)?.position;
  }

  /** Takes note of the answer to the last reading, and gives it back. */
  answered(bounces: boolean): boolean {
    if (bounces) this.sinceBounce = 0;
    return bounces;
  }

  /**
   * How many pipes the game has dropped from its list. Pipes only come nearer, so those that were nearer than all are now have
   * gone. If that does not add up, the game is new.
   */
  countDropped({ cosmo, pipes, pipeSpeed, pipeWidth, canvasHeight, rules, firstPipeIndex }: PilotParams): number {
    const { counted, elapsed } = this;
    const back = cosmo.x + (rules!.hitboxOffset?.x ?? 0);
    const ends = pipes.map(({ position, width = pipeWidth }) => position + width - back).sort((a, b) => a - b);
    const gone = counted.ends.filter((end) => end < (ends[0] ?? Infinity));
    const most = MOST_MOVES * elapsed * Math.max(pipeSpeed, ...rules!.speeds!.map((change) => change.pipeSpeed));
    const isMove = (way: number): boolean => way >= 0 && way <= most;
    const goesOn =
      isMove(cosmo.x - counted.x) &&
      Math.abs(cosmo.y - counted.y) <= elapsed * MOST_OF_THE_SCREEN * canvasHeight &&
      gone.every((end) => end <= most) &&
      counted.ends.slice(gone.length).every((end, index) => isMove(end - ends[index]!));
    const dropped = firstPipeIndex ?? (goesOn ? counted.dropped + gone.length : 0);
    this.counted = { dropped, x: cosmo.x, y: cosmo.y, ends };
    return dropped;
  }

  private scrollingIn(pipes: Reading['pipes'], { pipeSpeed, rules }: Omit<LevelInput, 'pipes'>): Scrolling {
    const { lastPosition, scrolling } = this;
    if (scrolling === 'other') return 'other';
    if (lastPosition === undefined) return 'subtracting';
    const isMovedBy = (speed: number): boolean =>
      pipes.some(({ position }) => Math.abs(position - (lastPosition - speed)) < SCROLL_DRIFT);
    const speed = isMovedBy(pipeSpeed)
      ? pipeSpeed
      : rules?.speeds?.find((change) => isMovedBy(change.pipeSpeed))?.pipeSpeed;
    // Without a pipe that has so moved, this is the same frame again, or another map.
    if (speed === undefined) return scrolling;
    return pipes.some(({ position }) => position === lastPosition - speed) ? 'subtracting' : 'other';
  }
}
