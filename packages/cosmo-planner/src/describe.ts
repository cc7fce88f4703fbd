import { formatLength } from './model/pixel';
import type { Impassable, Passable } from './questions/flights/solve';
import type { TapWindow } from './questions/windows/tap-window';

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A finite margin, where the flight has it and, for a safest flight, what keeps it from being greater. */
export function describeMargin(
  { margin, tightest: { frame, pipeIndex, edge }, limitedBy }: Passable,
  pixel: number,
): string {
  const spot = pipeIndex === null ? edge : `${edge} of pipe ${pipeIndex}'s gap`;
  const limit = limitedBy === undefined ? '' : `, limited by ${obstacle(limitedBy)}`;
  return `${formatLength(margin, pixel)}, tightest in frame ${frame} at the ${spot}${limit}`;
}

export function describeBlock({ blockedFrame, pipeIndex }: Impassable): string {
  return `blocked in frame ${blockedFrame} by ${obstacle(pipeIndex)}`;
}

export function describeWindow({ frames, pipeIndex }: TapWindow, milliseconds: number | undefined): string {
  if (frames === Infinity) return 'no tap is needed';
  if (frames === 0) return 'no tap window';
  const time = milliseconds === undefined ? '' : ` (${Number(milliseconds.toFixed(1))} ms)`;
  return `tap window ${plural(frames, 'frame')}${time}, limited by ${obstacle(pipeIndex)}`;
}

function obstacle(pipeIndex: number | null): string {
  return pipeIndex === null ? 'the floor or the ceiling' : `pipe ${pipeIndex}`;
}
