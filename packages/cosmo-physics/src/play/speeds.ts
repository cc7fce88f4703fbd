import type { Level } from '../types';

/** One of `rules.speeds`, placed in a level. */
export interface SpeedChange {
  /** It holds in a frame that starts with the hitbox's left side beyond this. */
  readonly beyond: number;
  readonly pipeSpeed: number;
}

/** The changes that a level has enough pipes for, in order. Its nth pipe to fall behind is the one that ends nth. */
export function speedChangesOf({ pipes, pipeWidth, rules: { speeds } }: Level): SpeedChange[] {
  if (!speeds) return [];
  const ends = Float64Array.from(pipes, ({ position, width = pipeWidth }) => position + width).sort();
  return speeds
    .filter(({ after }) => after <= ends.length)
    .map(({ after, pipeSpeed }) => ({ beyond: ends[after - 1]!, pipeSpeed }));
}
