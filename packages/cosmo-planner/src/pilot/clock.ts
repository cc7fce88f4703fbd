import type { LevelInput, Params } from '@games/cosmo-physics';

/** Counts the game's frames: by `frameNumber` where the params have one that moves, and else one for each call. */
export class Clock {
  /** The game's number for this frame. */
  now = -1;
  /** How many frames have been played since the call before. */
  elapsed = 1;
  /** How many since the last bounce. */
  sinceBounce = Infinity;
  private y: number | undefined;

  tick(params: LevelInput): void {
    const { frameNumber, cosmo } = params as Partial<Params>;
    const isNumbered = frameNumber !== undefined && Number.isSafeInteger(frameNumber) && frameNumber >= 0;
    const now = isNumbered ? frameNumber : this.now + 1;
    this.elapsed = now === this.now && cosmo?.y !== this.y ? 1 : now - this.now;
    // A game that goes back has started anew.
    this.sinceBounce = this.elapsed < 0 ? Infinity : this.sinceBounce + this.elapsed;
    this.now = now;
    this.y = cosmo?.y;
  }
}
