import type { Impassable, Passable } from './questions/flights/solve';
import type { TapWindow } from './questions/windows/tap-window';

/** All that `toFixed` takes. */
const MOST_DECIMALS = 100;

/** A length to the thousandth of a `pixel` that the planner promises, without trailing zeros. */
export function formatLength(value: number, pixel: number, rounding: 'nearest' | 'up' = 'nearest'): string {
  const digits = Math.min(MOST_DECIMALS, 3 + Math.ceil(-Math.log10(pixel)));
  const rounded = rounding === 'up' ? Math.ceil(value * 10 ** digits) / 10 ** digits : value;
  return `${Number(rounded.toFixed(digits))} ${pixel === 1 ? 'px' : 'units'}`;
}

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
