import type { PilotParams } from './known-map';
import { SCROLL_DRIFT, type Scrolling } from './scrolling';

/** In one frame of one flight, a pipe moves by no more than this many moves, readings' errors included, and y by this share. */
const [MOST_MOVES, MOST_OF_THE_SCREEN] = [2, 1 / 4];

/** How far a flight has come, in frames and in pipes, and which way its game moves. */
export class Odometer {
  /** The game's number for this frame: its `frameNumber` if that moves, and else one more for each call. */
  now = -1;
  /** How many frames have been played since the call before, and since the last bounce. */
  elapsed = 1;
  sinceBounce = Infinity;
  scrolling: Scrolling = 'none';
  /** How many pipes the game has dropped from its list. They are counted only where the speed goes by them. */
  dropped = 0;
  private x = NaN;
  private y = NaN;
  private lastPosition: number | undefined;
  /** How far each pipe's end was ahead of the hitbox's back. */
  private ends: number[] = [];

  see(params: PilotParams): void {
    const { frameNumber, cosmo, pipes, rules } = params;
    const now = Number.isSafeInteger(frameNumber) && frameNumber! >= 0 ? frameNumber! : this.now + 1;
    this.elapsed = now === this.now && cosmo.y !== this.y ? 1 : now - this.now;
    // A game that goes back has started anew.
    this.sinceBounce = this.elapsed < 0 ? Infinity : this.sinceBounce + this.elapsed;
    this.scrolling = cosmo.x === this.x ? this.scrollingIn(params) : 'none';
    if (rules?.speeds) this.count(params);
    this.now = now;
    this.x = cosmo.x;
    this.y = cosmo.y;
    this.lastPosition = pipes.at(-1)?.position;
  }

  private scrollingIn({ pipes, pipeSpeed, rules }: PilotParams): Scrolling {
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

  /** Pipes only come nearer, so those that were nearer than all are now have gone. If that does not add up, the game is new. */
  private count({ cosmo, pipes, pipeSpeed, pipeWidth, canvasHeight, rules, firstPipeIndex }: PilotParams): void {
    const back = cosmo.x + (rules!.hitboxOffset?.x ?? 0);
    const ends = pipes.map(({ position, width = pipeWidth }) => position + width - back).sort((a, b) => a - b);
    const gone = this.ends.filter((end) => end < (ends[0] ?? Infinity));
    const kept = this.ends.slice(gone.length);
    const most = MOST_MOVES * this.elapsed * Math.max(pipeSpeed, ...rules!.speeds!.map((change) => change.pipeSpeed));
    const isMove = (way: number): boolean => way >= 0 && way <= most;
    const goesOn =
      isMove(cosmo.x - this.x) &&
      Math.abs(cosmo.y - this.y) <= this.elapsed * MOST_OF_THE_SCREEN * canvasHeight &&
      gone.every((end) => end <= most) &&
      kept.every((end, index) => isMove(end - ends[index]!));
    this.dropped = firstPipeIndex ?? (goesOn ? this.dropped + gone.length : 0);
    this.ends = ends;
  }
}
