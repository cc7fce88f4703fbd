/** Tells the page how far a job has come, in words. */
export type Report = (progress: string) => void;

/** What a worker can do, by name. Inputs and results are plain data. */
export type Jobs = Record<string, (input: never, report: Report) => unknown>;

export interface JobRequest {
  readonly name: string;
  readonly input: unknown;
}

export type JobReply =
  | { readonly type: 'progress'; readonly text: string }
  | { readonly type: 'done'; readonly result: unknown }
  | { readonly type: 'failed'; readonly text: string };
