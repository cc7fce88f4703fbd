import type { Budget } from '../../input/budget';
import type { Corridor } from '../../model/corridor';

/**
 * A preference for launches that need few others. The latest launch saves most now, but a flight that sinks as far as it may
 * must then climb with a bounce in every frame. So each frame gets a height from which what lies ahead can be reached
 * at the easy rate of one bounce a peak. The latest launch above it is best, and else the one that is nearest to it.
 */
export class LaunchPreference {
  private readonly easy: Float64Array;

  constructor({ course, high, horizon }: Corridor, budget: Budget) {
    budget.spend(horizon, 0);
    const { drops, peak, climb } = course.arc;
    const rate = drops.length > 0 ? Math.min(0, drops[peak]! / (peak + 1)) : climb / 2;
    this.easy = new Float64Array(horizon);
    for (let frame = horizon - 1, lowest = Infinity; frame >= 0; frame--) {
      if (high[frame]! < lowest) lowest = high[frame]!;
      this.easy[frame] = lowest -= rate;
    }
  }

  /** The greater, the better. */
  rating(frame: number, y: number): number {
    const above = this.easy[frame]! - y;
    return above >= 0 ? frame : above;
  }

  readonly best = <Launch extends { frame: number; y: number }>(launches: readonly Launch[]): Launch =>
    launches.reduce((kept, next) => (this.rating(next.frame, next.y) > this.rating(kept.frame, kept.y) ? next : kept));
}
