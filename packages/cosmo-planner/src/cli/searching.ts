// How a command runs its searches: under its time limit and demands, and with their progress on a terminal.
import type { Game } from '@games/cosmo-physics';
import type { Progress } from '../input/budget';
import type { FlightLimits } from '../input/options';
import { TimeShare } from '../input/time-share';
import { formatLength, pixelOf } from '../model/pixel';
import { blaming } from './files';
import { type Io, printable } from './io';
import type { Flags } from './subcommand';

const ERASE_LINE = '\r\u001b[K';
const REDRAW_INTERVAL_MS = 100;

/** Runs `work`, shows its progress in a line that it then erases, and blames its faults on `label`. */
export function searching<Result>(
  label: string,
  seconds: number | undefined,
  { stderr }: Io,
  work: (time: TimeShare) => Result,
): Result {
  let [drawnAt, isShown] = [performance.now(), false];
  const draw = ({ stage, frame, frames }: Progress): void => {
    if (performance.now() - drawnAt < REDRAW_INTERVAL_MS) return;
    const text = printable(`${label}: searching (${stage}), frame ${frame} of ${frames}`);
    // A line that wraps could not be erased.
    stderr.write(ERASE_LINE + text.slice(1 - (stderr.columns || 80)));
    [drawnAt, isShown] = [performance.now(), true];
  };
  const time = new TimeShare({ timeLimitMs: seconds && 1000 * seconds, onProgress: stderr.isTTY ? draw : undefined });
  try {
    return blaming(label, () => work(time));
  } finally {
    if (isShown) stderr.write(ERASE_LINE);
  }
}

export function demandsOf({ minMargin, minInterval }: Flags): FlightLimits {
  return { minMargin, minBounceInterval: minInterval };
}

/** A clause to follow a verdict with, or nothing. */
export function describeDemands({ minMargin = 0, minInterval = 1 }: Flags, game: Game): string {
  const parts = [
    ...(minMargin > 0 ? [`a margin of ${formatLength(minMargin, pixelOf(game))}`] : []),
    ...(minInterval > 1 ? [`bounces ${minInterval} frames apart`] : []),
  ];
  return parts.length > 0 ? ` with ${parts.join(' and ')}` : '';
}
