import type { Corridor } from './corridor';
import type { Course } from './course';

/** For each frame, the heights from which a launch is worth trying. A guide may be wrong; no verdict rests on one. */
export interface Guide {
  readonly low: Float64Array;
  readonly high: Float64Array;
}

export function blankGuide({ horizon }: Corridor, low: number): Guide {
  const bounds = new Float64Array(2 * horizon);
  return { low: bounds.subarray(0, horizon).fill(low), high: bounds.subarray(horizon) };
}

/** Guides look no further along an arc than this, so that floaty physics cost no more a frame. */
const LONGEST_ARC = 256;

/** How far below its launch an arc is after each frame, until it has fallen `depth` from its peak. */
export function dropsAfterLaunch({ bouncePower, gravity, maxFallSpeed }: Course, depth: number): number[] {
  const drops: number[] = [];
  let [velocity, drop, peak] = [bouncePower, 0, 0];
  do {
    velocity = Math.min(velocity + gravity, maxFallSpeed);
    drop += velocity;
    peak = Math.min(peak, drop);
    drops.push(drop);
  } while (drop - peak <= depth && drops.length < LONGEST_ARC);
  return drops;
}

/**
 * The cheapest guide, at a few operations a frame, which is enough for most levels. A launch is too low if bouncing in
 * every frame cannot clear what lies ahead, and too high if never bouncing again still hits the top of a gap.
 */
export function funnel(corridor: Corridor): Guide {
  const { course, horizon } = corridor;
  const { low, high } = blankGuide(corridor, -Infinity);
  const drops = dropsAfterLaunch(course, course.floor);
  const peak = drops.indexOf(Math.min(...drops));

  let lowest = Infinity;
  for (let frame = horizon - 1; frame >= 0; frame--) {
    if (corridor.high[frame]! < lowest) lowest = corridor.high[frame]!;
    high[frame] = lowest -= drops[0]!;
  }
  for (const { start, end } of course.stretches) {
    if (end > horizon) break;
    const top = corridor.low[start]!;
    for (let frame = end - 1; frame >= 0 && start - frame < drops.length; frame--) {
      // Within the stretch, the arc is highest in the frame nearest to its peak.
      const highest = top - drops[Math.min(Math.max(peak, start - frame), end - 1 - frame)]!;
      if (highest > low[frame]!) low[frame] = highest;
    }
  }
  return { low, high };
}
