import type { JobReply, JobRequest } from './protocol';

/** How long an outdated job may go on. Most end sooner, and during a drag their answers are worth showing. */
export const GRACE_MS = 250;

/** Runs jobs in one worker, one at a time. Of those that wait, only the newest is kept. */
export class JobRunner {
  private worker: Worker | undefined;
  private running: JobRequest | undefined;
  private waiting: JobRequest | undefined;
  private graceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly spawn: () => Worker,
    private readonly onReply: (request: JobRequest, reply: JobReply) => void,
  ) {}

  run(request: JobRequest): void {
    this.waiting = request;
    if (!this.running) this.startNext();
    else this.graceTimer ??= setTimeout(() => this.abandon(), GRACE_MS);
  }

  /** Drops the running and the waiting job. An idle worker stays, with whatever it remembers. */
  cancel(): void {
    this.waiting = undefined;
    if (this.running) this.abandon();
  }

  close(): void {
    this.waiting = undefined;
    this.abandon();
  }

  // A busy worker reads no messages, so the only way to stop its job is to end it.
  private abandon(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.startNext();
  }

  private startNext(): void {
    clearTimeout(this.graceTimer);
    this.graceTimer = undefined;
    this.running = this.waiting;
    this.waiting = undefined;
    if (this.running) (this.worker ??= this.connect()).postMessage(this.running);
  }

  private connect(): Worker {
    const worker = this.spawn();
    worker.onmessage = ({ data: reply }: MessageEvent<JobReply>) => {
      if (worker !== this.worker || !this.running) return;
      this.onReply(this.running, reply);
      if (reply.type !== 'progress') this.startNext();
    };
    worker.onerror = ({ message }) => {
      if (worker !== this.worker) return;
      if (this.running) this.onReply(this.running, { type: 'failed', text: message || 'the worker did not load' });
      this.abandon();
    };
    return worker;
  }
}
