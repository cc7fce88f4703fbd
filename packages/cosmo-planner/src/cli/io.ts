import type { Readable, Writable } from 'node:stream';

/** The streams of one run of the command. */
export interface Io {
  readonly stdin: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable & { readonly isTTY?: boolean; readonly columns?: number };
  /** Present under `--per-second`. */
  readonly rate?: Rate | undefined;
}

/** The frame rate that a command is being run at. */
export interface Rate {
  readonly fps: number;
  readonly isOneOfSeveral: boolean;
  /** How each answer names its rate, if it does. */
  readonly label: 'json' | 'text' | undefined;
  /** Those made so far, which the next rate need not repeat. */
  readonly complaints: Set<string>;
}

export const EXIT = { ok: 0, failed: 1, badInput: 2, undecided: 3 } as const;
export const EXIT_BY_VERDICT = { safe: EXIT.ok, unbeatable: EXIT.failed, undecided: EXIT.undecided };

/** The exit code of a run whose parts ended in these. */
export function gravest(exitCodes: ReadonlySet<number>): number {
  return [EXIT.badInput, EXIT.undecided, EXIT.failed].find((code) => exitCodes.has(code)) ?? EXIT.ok;
}

/** One line of JSON. That has no infinite number, and the null of `JSON.stringify` would read as unknown, or as 0. */
export function jsonLine(value: object): string {
  return JSON.stringify(value, (_, member: unknown) => (member === Infinity ? 'Infinity' : member));
}

/** A fault in what the user gave, with a message that is ready to print. */
export class InputError extends Error {}

/**
 * Writes a line to standard output and waits for it. Gives false once the reader has closed the pipe, as `head` does,
 * which is no fault but a reason to stop working.
 */
export function print({ stdout, rate }: Io, line: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    stdout.write(`${labelled(line, rate)}\n`, (error) => {
      if (!error || (error as NodeJS.ErrnoException).code === 'EPIPE') resolve(!error);
      else reject(error);
    });
  });
}

function labelled(answer: string, rate: Rate | undefined): string {
  if (rate?.label === 'json') return answer.replace(/^\{/gm, `{"fps":${rate.fps},`);
  return rate?.label === 'text' ? answer.replace(/^/gm, `${rate.fps} fps: `) : answer;
}

/** The lines of standard input. Only a line feed ends one, since a lone carriage return is white space in JSON. */
export async function* inputLines({ stdin }: Io): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0]!;
    rest = lines.pop()!;
    yield* lines;
  }
  if (rest !== '') yield rest;
}

export function complain({ stderr, rate }: Io, message: string): void {
  if (rate?.complaints.has(message)) return;
  rate?.complaints.add(message);
  stderr.write(`cosmo: ${printable(message)}\n`);
}

export function warn(io: Io, source: string, warnings: readonly string[]): void {
  for (const warning of warnings) complain(io, `${source}: warning: ${warning}`);
}

/** Names come from files, and must not break a line or steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}

/** The cause of a failed file operation, without Node's code and call. */
export function causeOf(error: unknown): string {
  return (error as Error).message.replace(/^\w+: (.*?), \w+( '.*)?$/s, '$1');
}
