// When the pipes of an endless game come by, in whole frames, however their positions round.
//
// Let a pipe's end reach the back of the hitbox after `u` moves of x. Its checkpoint is the state after
// `floor(u + SLACK) + 1` moves: the first in which it is behind beyond doubt. So a pipe that is within SLACK of the
// hitbox counts as beside it, at both ends. Errors in `u` of up to a quarter of SLACK change none of the bounds below.
import type { Game } from '@games/cosmo-physics';
import { Draws } from './draws';
import { addsExactly } from './grid';
import { sidesOf } from '../pipes/passages';

/** In frames. */
export const SLACK = 2 ** -10;
/** Rounding is reckoned for pipes up to this many spacings away, which is the greatest sight. */
const SPACINGS_IN_SIGHT = 8;
/** More spacings than this are taken as a range without a step, and more strides than this cannot be searched. */
const MAX_LISTED = 10_000;

export interface Timetable {
  /** The frames from the start to the first checkpoint. */
  readonly first: number;
  /** Every number of frames that can lie between two checkpoints, ascending. */
  readonly strides: readonly number[];
  /** A pipe can only be tested against the heights that are from `nearest` to `farthest` frames before its checkpoint. */
  readonly nearest: number;
  readonly farthest: number;
  /** Whether every pipe is a whole number of frames after the first, for ever. */
  readonly isInStep: boolean;
}

/** Undefined if pipes can come so thickly that one is never in sight, or so slowly that rounding exceeds the slack. */
export function timetableOf(game: Game): Timetable | undefined {
  const { cosmo, rules, pipeSpeed, pipeWidth, endless } = game;
  const spacings = new Draws(endless.spacing);
  const { back } = sidesOf(game);
  const sizes = [cosmo.x, back, cosmo.width, endless.firstPosition, pipeWidth, SPACINGS_IN_SIGHT * spacings.greatest];
  const reach = sizes.reduce((sum, size) => sum + Math.abs(size), 0) / pipeSpeed;
  // A pipe is moved at most `reach` times while in sight, and each move rounds it by at most this share of `reach`.
  if (reach * reach * (Number.EPSILON / 2) > SLACK / 4) return undefined;

  // Sums of such numbers do not round, so no error builds up from pipe to pipe. Any other spacing may slip a frame.
  const isWhole = (spacing: number): boolean => addsExactly(pipeSpeed) && spacing % pipeSpeed === 0;
  const stridesBetween = (least: number, greatest: number): number[] => {
    const fewest = Math.floor(least / pipeSpeed - 2 * SLACK);
    const length = Math.ceil(greatest / pipeSpeed + 2 * SLACK) - fewest + 1;
    return length > MAX_LISTED ? [0] : Array.from({ length }, (_, index) => fewest + index);
  };
  const listed = spacings.count <= MAX_LISTED ? spacings.all() : undefined;
  const found = listed
    ? listed.flatMap((spacing) => (isWhole(spacing) ? [spacing / pipeSpeed] : stridesBetween(spacing, spacing)))
    : stridesBetween(spacings.least, spacings.greatest);
  const strides = [...new Set(found)].sort((a, b) => a - b);

  const firstEnd = framesToEnd(game, back, cosmo.x, endless.firstPosition);
  const first = checkpointAfter(firstEnd);
  if (first < 2 || strides[0]! < 2) return undefined;

  // The last move that can find a pipe beside the hitbox leaves this much of it still to pass. The less, the sooner it came.
  const isInStep = listed?.every(isWhole) ?? false;
  const leftOver = isInStep ? firstEnd - (first - 1) : -SLACK;
  const beside = Math.floor((pipeWidth + cosmo.width) / pipeSpeed - leftOver + SLACK) + 1;
  // The height that is tested is a frame newer than the x that it is tested with, or a frame older.
  const lag = rules.pipeTest === 'before-pipes-move' ? -1 : rules.pipeTest === 'before-cosmo-moves' ? 1 : 0;
  return { first, strides, nearest: 1 + lag, farthest: beside + lag, isInStep };
}

/** After how many moves the end of the pipe at `position` reaches the back of the hitbox, which is `back` from x. */
export function framesToEnd({ pipeWidth, pipeSpeed }: Game, back: number, x: number, position: number): number {
  return (position + pipeWidth - (x + back)) / pipeSpeed;
}

export function checkpointAfter(end: number): number {
  return Math.floor(end + SLACK) + 1;
}
