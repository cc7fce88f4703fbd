import { type Budget, withRoom } from './budget';
import { type Corridor, highestReach } from './corridor';
import { countUpTo, firstReaching } from './doubles';
import { addLaunch, type Flight, Flyer, type Launch } from './flight';
import { type Phases, phasesAfterLaunch } from './phases';

/**
 * The exact search. Going back from the horizon a frame at a time, it finds every height from which a launch wins,
 * which means survives to the horizon.
 *
 * After a launch the velocity depends only on the frames played since: the phase. For one frame and phase the winning
 * heights are a sorted list of half-open intervals, stored flat as start, end, start, end. Rounded addition is
 * monotone, so the heights that lead into an interval are an interval too, and `firstReaching` finds its exact ends.
 */
export class WinningSets {
  /** The earliest frame worked out so far. */
  frame: number;
  readonly phases: Phases;
  // All phases of `frame`, and room for the frame before: phase `k` runs from `offsets[k]` to `offsets[k + 1]`.
  private lists: Float64Array = new Float64Array(256);
  private offsets: Int32Array;
  private spareLists: Float64Array = new Float64Array(256);
  private spareOffsets: Int32Array;
  // Phase 0 of every frame so far, the latest frame first: `horizon - 1 - f` indexes `launchOffsets`.
  private launches: Float64Array = new Float64Array(256);
  private readonly launchOffsets = [0];
  private lastWinningFrame: number;

  /**
   * @param keepsVanished Keeps an interval that no double leads into, as an empty one. A proof needs these: its checker
   * moves ranges forward, and a range across such a point would seem to reach the interval.
   */
  constructor(
    readonly corridor: Corridor,
    private readonly budget: Budget,
    private readonly keepsVanished = false,
  ) {
    this.frame = this.lastWinningFrame = corridor.horizon;
    this.phases = phasesAfterLaunch(corridor, highestReach(corridor));
    const count = this.phases.velocities.length;
    // At the horizon every height wins in every phase, and in the one after the last.
    this.lists = withRoom(this.lists, 2 * count + 2);
    for (let phase = 0; phase <= count; phase++) this.lists.set([-Infinity, Infinity], 2 * phase);
    this.offsets = Int32Array.from({ length: count + 2 }, (_, phase) => 2 * phase);
    this.spareOffsets = new Int32Array(count + 2);
  }

  /** Whether all earlier frames are done, or are sure to have no winning launch. */
  get finished(): boolean {
    return this.frame === 0 || this.lastWinningFrame - this.frame > this.phases.longestFallFromCeiling;
  }

  /** Works out one more frame. */
  stepBack(): void {
    const { course } = this.corridor;
    const { velocities, lastRepeats } = this.phases;
    const { offsets, spareOffsets } = this;
    const count = velocities.length;
    const frame = this.frame - 1;
    const canHitCeiling = course.clamps && this.corridor.low[frame] === -Infinity;
    const latestLaunch = canHitCeiling && course.stops ? this.latestLaunchFromCeiling(frame + 1) : -Infinity;

    // No flight has played more frames since a launch than since the start.
    const possible = Math.min(count, frame + 1);
    let size = 0;
    for (let phase = 0; phase < possible; phase++) {
      const next = lastRepeats && phase === count - 1 ? phase : phase + 1;
      const fallStart = offsets[next]!;
      const fallEnd = offsets[next + 1]!;
      const launchEnd = phase + 1 >= course.pace ? offsets[1]! : 0;
      const ceilingWins = course.stops
        ? latestLaunch >= frame - phase + course.pace
        : canHitCeiling && (holds(this.lists, fallStart, fallEnd, 0) || holds(this.lists, 0, launchEnd, 0));
      this.spareLists = withRoom(this.spareLists, size + fallEnd - fallStart + launchEnd + 2);
      size = this.pullBack(frame, phase, fallStart, fallEnd, launchEnd, ceilingWins, size);
      spareOffsets[phase + 1] = size;
    }
    spareOffsets.fill(size, possible + 1);

    [this.lists, this.spareLists] = [this.spareLists, this.lists];
    [this.offsets, this.spareOffsets] = [spareOffsets, offsets];
    this.frame = frame;
    if (size > 0) this.lastWinningFrame = frame;
    this.storeLaunches(spareOffsets[1]!);
    this.budget.spend(size + count, frame);
  }

  /**
   * Appends one phase's list to `spareLists`: the heights that move into the corridor, and there into a height that wins
   * by falling on or by launching. Returns the new size.
   */
  private pullBack(
    frame: number,
    phase: number,
    fall: number,
    fallEnd: number,
    launchEnd: number,
    ceilingWins: boolean,
    listStart: number,
  ): number {
    const { lists, spareLists: out } = this;
    const velocity = this.phases.velocities[phase]!;
    const highest = this.phases.highest[phase]!;
    const reach = highest + velocity;
    const high = this.corridor.high[frame]!;
    const low = Math.max(this.corridor.low[frame]!, reach, this.corridor.course.clamps ? 0 : -Infinity);

    let size = listStart;
    if (ceilingWins && reach < Math.min(0, high)) {
      out[size++] = reach;
      out[size++] = Math.min(0, high);
    }
    for (let launch = 0; fall < fallEnd || launch < launchEnd;) {
      let index: number;
      if (launch === launchEnd || (fall < fallEnd && lists[fall]! < lists[launch]!)) index = (fall += 2) - 2;
      else index = (launch += 2) - 2;
      const start = lists[index]! > low ? lists[index]! : low;
      const end = lists[index + 1]! < high ? lists[index + 1]! : high;
      if (start >= high) break;
      if (end <= low) continue;
      if (size === listStart || start > out[size - 1]!) {
        out[size++] = start;
        out[size++] = end;
      } else if (end > out[size - 1]!) out[size - 1] = end;
    }

    const merged = size;
    size = listStart;
    for (let index = listStart; index < merged; index += 2) {
      const start = out[index] === reach ? highest : firstReaching(out[index]!, velocity);
      const end = firstReaching(out[index + 1]!, velocity);
      if (size > listStart && start === out[size - 1]) out[size - 1] = end;
      else if (start < end || this.keepsVanished) {
        out[size++] = start;
        out[size++] = end;
      }
    }
    return size;
  }

  private storeLaunches(length: number): void {
    const offset = this.launchOffsets.at(-1)!;
    this.launches = withRoom(this.launches, offset + length);
    for (let index = 0; index < length; index++) this.launches[offset + index] = this.lists[index]!;
    this.launchOffsets.push(offset + length);
  }

  /** The winning heights of `this.frame` in one phase after another, as start, end, start, end. */
  allPhases(): Float64Array {
    return this.lists.subarray(0, this.offsets.at(-1));
  }

  /** The winning launch heights of a frame, as start, end, start, end. */
  launchesAt(frame: number): Float64Array {
    const row = this.corridor.horizon - 1 - frame;
    return frame < this.frame
      ? new Float64Array()
      : this.launches.subarray(this.launchOffsets[row], this.launchOffsets[row + 1]);
  }

  wins(frame: number, y: number): boolean {
    const row = this.corridor.horizon - 1 - frame;
    return frame >= this.frame && holds(this.launches, this.launchOffsets[row]!, this.launchOffsets[row + 1]!, y);
  }

  /**
   * How late a flight that the ceiling stopped before `frame` can launch and win. The pace may forbid an early launch,
   * and any launch that is a whole pace later is as good as any other.
   */
  private latestLaunchFromCeiling(frame: number): number {
    const { course, horizon } = this.corridor;
    const flyer = new Flyer(course, frame, 0, 0);
    let latest = -Infinity;
    do {
      if (flyer.frame === horizon) return Infinity;
      if (this.wins(flyer.frame, flyer.y)) latest = flyer.frame;
    } while (latest < frame + course.pace - 1 && flyer.advanceIn(this.corridor));
    return latest;
  }

  /**
   * Lets `flyer` fall, launches it from a winning height no sooner than frame `earliest`, and so on, adding the launches
   * to `flight`. Returns whether it reaches the horizon; if not, `flight` is unchanged.
   */
  follow(
    flyer: Flyer,
    earliest: number,
    flight: Flight,
    choose = (chances: Launch[]): Launch => chances.at(-1)!,
  ): boolean {
    const { course, horizon } = this.corridor;
    for (;;) {
      const chances: Launch[] = [];
      do {
        const { frame, y } = flyer;
        if (frame === horizon) return true;
        if (frame >= earliest && this.wins(frame, y)) chances.push({ frame, y });
      } while (flyer.advanceIn(this.corridor));
      if (chances.length === 0) return false;
      const { frame, y } = choose(chances);
      addLaunch(flight, frame, y);
      flyer = new Flyer(course, frame, y, course.bouncePower);
      earliest = frame + course.pace;
    }
  }
}

/** The winning sets of a corridor for `frame` and all later frames. */
export function setsBackTo(frame: number, corridor: Corridor, budget: Budget, keepsVanished = false): WinningSets {
  const sets = new WinningSets(corridor, budget, keepsVanished);
  while (sets.frame > frame && !sets.finished) sets.stepBack();
  return sets;
}

/** Whether `y` lies in one of the intervals from index `start` to `end`: whether an odd number of bounds are at most `y`. */
function holds(bounds: Float64Array, start: number, end: number, y: number): boolean {
  return countUpTo(bounds, start, end, y) % 2 === 1;
}
