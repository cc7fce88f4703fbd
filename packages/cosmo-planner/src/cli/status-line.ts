import type { Progress } from '../index';
import { type Io, printable } from './io';

const ERASE_LINE = '\r\u001b[K';
const REDRAW_INTERVAL_MS = 100;

/** One line of progress on a terminal. Elsewhere it writes nothing. */
export class StatusLine {
  private drawnAt = performance.now();
  private isShown = false;

  constructor(private readonly stream: Io['stderr']) {}

  /** A callback for the searches of one level, or undefined off a terminal. */
  watch(label: string): ((progress: Progress) => void) | undefined {
    if (!this.stream.isTTY) return undefined;
    return ({ stage, frame, frames }) => {
      if (performance.now() - this.drawnAt < REDRAW_INTERVAL_MS) return;
      const text = printable(`${label}: searching (${stage}), frame ${frame} of ${frames}`);
      // A line that wraps could not be erased.
      this.stream.write(ERASE_LINE + text.slice(1 - (this.stream.columns || 80)));
      this.drawnAt = performance.now();
      this.isShown = true;
    };
  }

  /** Shows the progress of `work`, and erases it however that ends. */
  during<Result>(label: string, work: (onProgress: ReturnType<StatusLine['watch']>) => Result): Result {
    try {
      return work(this.watch(label));
    } finally {
      this.clear();
    }
  }

  clear(): void {
    if (this.isShown) this.stream.write(ERASE_LINE);
    this.isShown = false;
  }
}
