import type { Level } from '@games/cosmo-physics';
import { cornerOf, widthOf } from './geometry';

// Roughly which x goes with which frame: near enough to draw by.

/** From this frame and x on, Cosmo moves at this speed. */
interface Leg {
  readonly frame: number;
  readonly x: number;
  readonly speed: number;
}

const legsByLevel = new WeakMap<Level, Leg[]>();

function legsOf(level: Level): Leg[] {
  let legs = legsByLevel.get(level);
  if (legs) return legs;
  legsByLevel.set(level, (legs = [{ frame: 0, x: level.cosmo.x, speed: level.pipeSpeed }]));
  const ends = level.pipes.map((pipe) => pipe.position + widthOf(level, pipe)).sort((one, other) => one - other);
  for (const { after, pipeSpeed } of level.rules.speeds ?? []) {
    if (after > ends.length) break;
    const { frame, x, speed } = legs.at(-1)!;
    const frames = Math.max(0, Math.floor((ends[after - 1]! - cornerOf(level, { x, y: 0 }).x) / speed) + 1);
    legs.push({ frame: frame + frames, x: x + frames * speed, speed: pipeSpeed });
  }
  return legs;
}

/** Where Cosmo is in the state with this frame number. */
export function xAt(level: Level, frame: number): number {
  const legs = legsOf(level);
  const leg = legs.findLast((other) => other.frame <= frame) ?? legs[0]!;
  return leg.x + (frame - leg.frame) * leg.speed;
}

/** The inverse, which need not be whole. */
export function frameAt(level: Level, x: number): number {
  const legs = legsOf(level);
  const leg = legs.findLast((other) => other.x <= x) ?? legs[0]!;
  return leg.frame + (x - leg.x) / leg.speed;
}
