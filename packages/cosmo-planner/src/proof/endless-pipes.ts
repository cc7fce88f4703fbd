// What the verifier of endless games knows of pipes: which can be drawn, and when they can be beside Cosmo.
//
// A pipe whose end reaches the back of the hitbox after `u` moves has its checkpoint after `floor(u + SLACK) + 1`. What is
// left of it at the move before, `u - (checkpoint - 1)`, is then from -SLACK up to 1 - SLACK. Every bound below has at
// least SLACK to spare beyond that, which covers errors of a quarter of it in each `u`, and either rule for touching.
import type { Choice, Game } from '@games/cosmo-physics';
import { MAX_SIGHT } from './endless-format';
import { GRID } from './endless-frame';

const SLACK = 2 ** -10;
const MAX_LISTED = 10_000;

export interface Schedule {
  /** The frames from the start to the first checkpoint. */
  readonly first: number;
  /** A pipe can only be tested against the heights that are from `nearest` to `farthest` frames before its checkpoint. */
  readonly nearest: number;
  readonly farthest: number;
}

/** Undefined if `strides` lacks a number of frames that can lie between two checkpoints, or the slack is too small. */
export function scheduleOf(game: Game, strides: readonly number[]): Schedule | undefined {
  const { cosmo, rules, pipeSpeed, pipeWidth, endless } = game;
  const back = rules.hitboxOffset?.x ?? 0;
  const { least, greatest, listed } = valuesOf(endless.spacing);
  const sizes = [cosmo.x, back, cosmo.width, endless.firstPosition, pipeWidth, MAX_SIGHT * greatest];
  const reach = sizes.reduce((sum, size) => sum + Math.abs(size), 0) / pipeSpeed;
  // A pipe in sight is moved at most `reach` times, and each move rounds it by at most 2^-53 of `reach`.
  if (reach * reach * 2 ** -53 > SLACK / 4) return undefined;

  const known = new Set(strides);
  const covers = (from: number, to: number): boolean => {
    for (let frames = Math.floor(from / pipeSpeed - 2 * SLACK); frames - 1 < to / pipeSpeed + 2 * SLACK; frames++) {
      if (!known.has(frames)) return false;
    }
    return true;
  };
  // Multiples of the grid add without rounding, so such a spacing is the same whole number of frames for ever.
  const isWhole = (spacing: number): boolean => pipeSpeed % GRID === 0 && spacing % pipeSpeed === 0;
  const isCovered = listed
    ? listed.every((spacing) => (isWhole(spacing) ? known.has(spacing / pipeSpeed) : covers(spacing, spacing)))
    : covers(least, greatest);

  const firstEnd = (endless.firstPosition + pipeWidth - (cosmo.x + back)) / pipeSpeed;
  const first = Math.floor(firstEnd + SLACK) + 1;
  if (!isCovered || first < 2) return undefined;
  const leastLeft = listed?.every(isWhole) ? firstEnd - (first - 1) : -SLACK;
  const beside = Math.floor((pipeWidth + cosmo.width) / pipeSpeed - leastLeft + SLACK) + 1;
  const lag = { last: 0, 'before-pipes-move': -1, 'before-cosmo-moves': 1 }[rules.pipeTest ?? 'last'];
  return { first, nearest: 1 + lag, farthest: beside + lag };
}

interface Values {
  readonly least: number;
  readonly greatest: number;
  /** All of them, unless they are too many. */
  readonly listed: readonly number[] | undefined;
  /** A number that no value above `limit` is below. */
  readonly above: (limit: number) => number;
}

export function valuesOf(choice: Choice): Values {
  if (typeof choice === 'number' || !('min' in choice)) {
    const sorted = [choice].flat().sort((a, b) => a - b);
    return counted(sorted.length, (index) => sorted[index]!);
  }
  const { min, max, step } = choice;
  if (step) return counted(Math.floor((max - min) / step + 1e-9) + 1, (index) => min + index * step);
  const above = (limit: number): number => Math.min(Math.max(min, limit), max);
  return { least: min, greatest: max, listed: min === max ? [min] : undefined, above };
}

function counted(count: number, at: (index: number) => number): Values {
  const above = (limit: number): number => {
    let [low, high] = [0, count - 1];
    while (low < high) {
      const middle = low + Math.floor((high - low) / 2);
      if (at(middle) > limit) high = middle;
      else low = middle + 1;
    }
    return at(low);
  };
  const listed = count <= MAX_LISTED ? Array.from({ length: count }, (_, index) => at(index)) : undefined;
  return { least: at(0), greatest: at(count - 1), listed, above };
}
