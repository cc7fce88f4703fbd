// In the games that can be fitted, a step's move depends only on how many frames ago the movement began.
import type { Samples } from './samples';
import type { Bounds } from './trial';

/** What begins a movement: the start of the game, a tap, or a ceiling that stops Cosmo. */
export const ORIGINS = ['start', 'tap', 'stop'] as const;
export type Origin = (typeof ORIGINS)[number];

/** The moves that were made so many frames into a movement. */
export interface Moves {
  least: number;
  most: number;
  count: number;
}

/** A list has holes where every step was cut short. */
export type MovesSeen = Readonly<Record<Origin, readonly (Moves | undefined)[]>>;

/** Undefined if two moves that should be the same are further apart than twice the `noise`. */
export function movesSeen(samples: Samples, lag: 0 | 1, bounds: Bounds, noise: number): MovesSeen | undefined {
  const { heights, taps, moves, grain } = samples;
  const { ceiling, ceilingY = 0, noBounceAbove = -Infinity } = bounds.rules;
  const walk = (known?: MovesSeen): MovesSeen | undefined => {
    const seen: Record<Origin, Moves[]> = { start: [], tap: [], stop: [] };
    let [origin, since]: [Origin | undefined, number] = ['start', -1];
    for (const [step, move] of moves.entries()) {
      if (taps[step - lag] && heights[step - lag]! > noBounceAbove) [origin, since] = ['tap', -1];
      since++;
      const y = heights[step + 1]!;
      // After a stop, y may rest for some frames.
      const rests = origin === 'stop' && move === 0;
      if (origin && y === bounds.restsAt) origin = undefined;
      else if (origin && ceiling !== 'open' && y <= ceilingY + noise && !rests) {
        // A step that ends at the ceiling, or is cut toward it from a pixel beyond, may or may not be stopped by it.
        const isStopped: boolean = (known?.[origin][since]?.most ?? Infinity) < move - 1.5 * grain - noise;
        if (ceiling === 'stop') [origin, since] = [isStopped ? 'stop' : undefined, -1];
      } else if (origin && (y > 0 || grain !== 1 || rests)) {
        // Above y = 0, a game that cuts y toward zero rounds the other way.
        const same = (seen[origin][since] ??= { least: move, most: move, count: 0 });
        [same.least, same.most] = [Math.min(same.least, move), Math.max(same.most, move)];
        if (same.most - same.least > 2 * noise) return undefined;
        same.count++;
      }
    }
    return seen;
  };
  const unstopped = walk();
  return unstopped && ceiling === 'stop' ? walk(unstopped) : unstopped;
}
