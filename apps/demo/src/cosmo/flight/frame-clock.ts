export const DEFAULT_FRAME_MS = 16;
/** A longer wait means that the tab was hidden or stalled, and catching up would crash a person's flight unseen. */
const LONGEST_TICK_MS = 100;

/** Turns time into whole frames, and carries the rest over, so the screen's refresh rate makes no difference. */
export class FrameClock {
  speed = 1;
  private owedMs = 0;

  framesIn(elapsedMs: number, frameMs = DEFAULT_FRAME_MS): number {
    this.owedMs += Math.min(elapsedMs, LONGEST_TICK_MS) * this.speed;
    const frames = Math.floor(this.owedMs / frameMs);
    this.owedMs -= frames * frameMs;
    return frames;
  }

  reset(): void {
    this.owedMs = 0;
  }
}
