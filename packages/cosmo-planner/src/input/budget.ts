import { CosmoError } from '@games/cosmo-physics';

/** The most memory that the exact search keeps in any one table. Past it a search throws `out-of-memory`. */
export const MAX_SEARCH_BYTES = 2 ** 30;

/** How far a long search has come. */
export interface Progress {
  /** What it is looking for, such as a `flight`, the best `margin` or the `blocked` frame. An open set. */
  readonly stage: string;
  /** The frame that it is working on. A search goes back and forth, so this can fall. */
  readonly frame: number;
  /** How many frames the run has. */
  readonly frames: number;
  readonly elapsedMs: number;
}

/** Limits on a search that may take long. */
export interface SearchLimits {
  /** Past this many milliseconds the search throws `time-limit`. */
  readonly timeLimitMs?: number | undefined;
  /** Called as each stage starts, and about 20 times a second after that. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** Under a millisecond's work, and hundreds of times what reading the clock costs. */
const STEPS_BETWEEN_CLOCK_READS = 20_000;
const REPORT_INTERVAL_MS = 50;

/** Counts the search's steps, so that the clock is read seldom and only if somebody asked for it. */
export class Budget {
  private readonly watched: boolean;
  private readonly startedAt: number;
  private reportedAt = 0;
  private steps = 0;
  /** Empty while the input is compiled, which is too early to tell how far it has come. */
  private stage = '';
  private frames = 0;

  constructor(private readonly limits: SearchLimits = {}) {
    this.watched = limits.timeLimitMs !== undefined || limits.onProgress !== undefined;
    this.startedAt = this.watched ? performance.now() : 0;
  }

  begin(stage: string, frames: number): void {
    this.stage = stage;
    this.frames = frames;
    this.reportedAt = -Infinity;
    if (this.watched) this.check(0);
  }

  spend(steps: number, frame: number): void {
    if (this.watched && (this.steps += steps) >= STEPS_BETWEEN_CLOCK_READS) this.check(frame);
  }

  private check(frame: number): void {
    const { timeLimitMs = Infinity, onProgress } = this.limits;
    const elapsedMs = performance.now() - this.startedAt;
    this.steps = 0;
    if (elapsedMs >= timeLimitMs) {
      throw new CosmoError('time-limit', 'timeLimitMs', `an answer within ${timeLimitMs} ms`, 'none yet');
    }
    if (this.stage === '' || elapsedMs - this.reportedAt < REPORT_INTERVAL_MS) return;
    this.reportedAt = elapsedMs;
    onProgress?.({ stage: this.stage, frame, frames: this.frames, elapsedMs });
  }
}

/** Refuses to hold more than `MAX_SEARCH_BYTES` in one table. */
export function checkRoom(bytes: number): void {
  if (bytes <= MAX_SEARCH_BYTES) return;
  throw new CosmoError('out-of-memory', '', `a search within ${MAX_SEARCH_BYTES} bytes`, 'a level that needs more');
}

/** `buffer`, or a larger copy of it if it holds fewer than `length` numbers. */
export function withRoom<Numbers extends Float64Array | Int32Array>(buffer: Numbers, length: number): Numbers {
  if (length <= buffer.length) return buffer;
  checkRoom(length * buffer.BYTES_PER_ELEMENT);
  const Table = buffer.constructor as new (length: number) => Numbers;
  const larger = new Table(Math.min(MAX_SEARCH_BYTES / buffer.BYTES_PER_ELEMENT, 2 * length));
  larger.set(buffer);
  return larger;
}
