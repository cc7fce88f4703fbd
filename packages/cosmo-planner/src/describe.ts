import type { Impassable, Passable } from './solve';

/** Pixels to the thousandth that the planner promises, without trailing zeros. */
export function formatPixels(value: number): string {
  return `${Number(value.toFixed(3))} px`;
}

export function describeTightest({ tightest: { frame, pipeIndex, edge } }: Passable): string {
  return `tightest in frame ${frame} at the ${pipeIndex === null ? edge : `${edge} of pipe ${pipeIndex}'s gap`}`;
}

export function describeBlock({ blockedFrame, pipeIndex }: Impassable): string {
  return `blocked in frame ${blockedFrame} by ${pipeIndex === null ? 'the floor or the ceiling' : `pipe ${pipeIndex}`}`;
}
