import type { Budget } from '../../input/budget';
import { type Corridor, evenBounds } from '../../model/corridor';

/** For each frame, the heights from which a launch is worth trying. A guide may be wrong; no verdict rests on one. */
export interface Guide {
  readonly low: Float64Array;
  readonly high: Float64Array;
  /** A closer look at a launch within the bounds. */
  allows?(frame: number, y: number): boolean;
}

/**
 * The cheapest guide, at a few operations a frame, which is enough for most levels. A launch is too low if bouncing in
 * every frame cannot clear what lies ahead, and too high if never bouncing again still hits the top of a gap.
 */
export function funnel(corridor: Corridor, budget: Budget): Guide {
  const { course, horizon, high: bottoms } = corridor;
  budget.spend(horizon, 0);
  const { low, high } = evenBounds(horizon, -Infinity);
  const { drops, peak, shortest, climb } = course.arc;
  const rate = drops.length > 0 ? Math.min(drops[0]!, (drops[shortest - 1] ?? 0) / shortest) : climb;

  let lowest = Infinity;
  for (let frame = horizon - 1; frame >= 0; frame--) {
    if (bottoms[frame]! < lowest) lowest = bottoms[frame]!;
    high[frame] = lowest -= rate;
  }
  for (const { start, end } of course.stretches) {
    if (end > horizon) break;
    if (end === 0) continue;
    budget.spend(drops.length, start);
    const top = corridor.low[end - 1]!;
    for (let frame = end - 1; frame >= 0 && start - frame < drops.length; frame--) {
      // Within the stretch, the arc is highest in the frame nearest to its peak.
      const highest = top - drops[Math.min(Math.max(peak, start - frame), end - 1 - frame)]!;
      if (highest > low[frame]!) low[frame] = highest;
      else if (highest < course.highest && start - frame > peak) break;
    }
  }
  return { low, high };
}
