import { type Budget, checkRoom } from '../../input/budget';
import { Flyer } from '../../model/flight/flyer';
import { NONE } from '../../model/motion/motion';
import { phaseAfter, settle } from '../../model/motion/stops';
import type { Task } from './task';

/** What the player does next: wait this many frames, and then commit to a tap or think again. */
export interface Choice {
  readonly waits: number;
  readonly taps: boolean;
}

/** Passing is worth 1, and each frame survived this much, so that a player who cannot pass still gets as far as they can. */
const WORTH_OF_A_FRAME = 1e-33;
/** Stands for a value that is not in the table. */
const UNKNOWN = -1;
/** Values are kept as float32, so a tap within this share of the best outcome cannot be bettered. */
const NEARLY_ALL = 1 - 2e-7;

/**
 * The best chance to survive until `horizon`, from each state of the mesh and each frame from `start` on: value iteration,
 * in one pass from the last frame to the first. A fall is followed exactly, and only where a tap ends is a value read
 * between two heights.
 */
export class Values {
  private readonly table: Float32Array;
  /** The value of a tap that lands in each frame of the fall that was last followed. */
  private readonly outcomes: Float64Array;
  private readonly frameSize: number;
  /** Of that fall: its frames until a known value, that value, and the best of it and the outcomes. */
  private length = 0;
  private valueAtEnd = 0;
  private bestOutcome = 0;
  private hasIgnoredTaps = false;
  /** The best frame of that fall to commit in, or NONE. The next height's is mostly the same. */
  private commit = NONE;

  constructor(
    private readonly task: Task,
    readonly start: number,
    readonly horizon: number,
    budget: Budget,
  ) {
    const { top, step, heights, rows } = task.mesh;
    this.frameSize = rows.length * heights;
    checkRoom((horizon - start) * this.frameSize * Float32Array.BYTES_PER_ELEMENT);
    this.table = new Float32Array((horizon - start) * this.frameSize);
    this.outcomes = new Float64Array(horizon - start + task.landing.length);
    const reach = reachableHeights(task, start, horizon);
    for (let frame = horizon - 1; frame >= start; frame--) {
      const [least, most] = reach[frame - start]!;
      for (const [row, { phase, first, last }] of rows.entries()) {
        const offset = (frame - start) * this.frameSize + row * heights;
        for (let index = Math.max(first, least), end = Math.min(last, most); index <= end; index++) {
          this.table[offset + index] = this.valueOf(frame, top + index * step, phase);
        }
        budget.spend(heights * task.landing.length, frame);
      }
    }
  }

  get bytes(): number {
    return this.table.byteLength;
  }

  /** The best choice in any state, on the mesh or not. It depends on nothing else, so a seed always gives one flight. */
  choose({ frame, y, phase }: Flyer): Choice {
    this.commit = NONE;
    this.valueOf(frame, y, phase);
    return this.commit === NONE ? { waits: this.length, taps: false } : { waits: this.commit, taps: true };
  }

  /** The state of the mesh with the best chance in a frame. */
  bestState(frame: number): Flyer {
    const { button, mesh } = this.task;
    const offset = (frame - this.start) * this.frameSize;
    const values = this.table.subarray(offset, offset + this.frameSize);
    const best = values.reduce((found, value, index) => (value > values[found]! ? index : found), 0);
    const y = mesh.top + (best % mesh.heights) * mesh.step;
    return new Flyer(button.course, frame, y, mesh.rows[Math.floor(best / mesh.heights)]?.phase);
  }

  private valueOf(frame: number, y: number, phase: number): number {
    this.followFall(frame, y, phase);
    return this.hasIgnoredTaps ? this.tryEveryCommit() : this.findBestCommit();
  }

  /** Waits until a state whose value is known, and on for as long as a tap committed before it may land. */
  private followFall(first: number, y: number, phase: number): void {
    const { outcomes, horizon, table, frameSize, start } = this;
    const { button, corridor, landing, mesh } = this.task;
    const { wait, tap } = button;
    const { course } = button;
    const { velocity } = course.motion;
    const { ceiling, floor, noBounceAbove } = course.stops;
    const { low, high } = corridor;
    const { rowOf, top, heights } = mesh;
    const perStep = 1 / mesh.step;
    const lateness = landing.length - 1;
    let length = NONE;
    let best = 0;
    this.hasIgnoredTaps = false;

    for (let played = 0; length === NONE || played < length + lateness; played++) {
      const frame = first + played;
      const edge = y > noBounceAbove ? phase : phase + velocity.length;
      const next = wait[edge]!;
      const isIgnored = tap[edge] === next;
      if (!isIgnored) {
        const tapped = tap[edge]!;
        const end = tapped === NONE ? NaN : y + velocity[tapped]!;
        const place = (end - top) * perStep;
        let outcome: number;
        // Nearly all the time goes here, so the usual case of `valueAfter` is written out.
        if (
          end >= low[frame]! &&
          end < high[frame]! &&
          end >= ceiling &&
          end <= floor &&
          place >= 0 &&
          place < heights - 1 &&
          frame + 1 < horizon
        ) {
          const index = place | 0;
          const at = (frame + 1 - start) * frameSize + rowOf[tapped]! * heights + index;
          outcome = table[at]! + (place - index) * (table[at + 1]! - table[at]!);
        } else outcome = this.valueAfter(frame, y, tapped);
        outcomes[played] = outcome;
        if (outcome > best) best = outcome;
      }

      const moved = next === NONE ? NaN : y + velocity[next]!;
      const survives = moved >= low[frame]! && moved < high[frame]!;
      if (!survives || frame + 1 === horizon) {
        const value = survives ? 1 : this.worthOfDying(frame);
        for (let late = isIgnored ? 0 : 1; late <= lateness; late++) outcomes[played + late] = value;
        if (value > best) best = value;
        if (length === NONE) {
          length = played + 1;
          this.valueAtEnd = value;
        }
        break;
      }
      y = settle(course.stops, moved);
      phase = phaseAfter(course, moved, next);
      if (!isIgnored && (length !== NONE || rowOf[phase] === NONE)) continue;

      // A tap that changes nothing is worth what waiting is, so that must be read here or found further down the fall.
      const value = this.read(frame + 1, y, phase);
      if (isIgnored) outcomes[played] = value;
      if (value === UNKNOWN) {
        if (isIgnored) this.hasIgnoredTaps = true;
        length = NONE;
        continue;
      }
      if (value > best) best = value;
      if (length === NONE) {
        length = played + 1;
        this.valueAtEnd = value;
      }
    }
    this.length = length;
    this.bestOutcome = best;
  }

  /** A commit a frame earlier gains at most the greatest weight times the best outcome, so poor ones are leapt over. */
  private findBestCommit(): number {
    const { landing } = this.task;
    const { length, bestOutcome } = this;
    const mostGain = landing[landing.length >> 1]! * bestOutcome;
    const hint = this.commit < length ? this.commit : NONE;
    let best = this.valueAtEnd;
    let found = NONE;
    if (hint !== NONE) {
      const value = this.valueOfCommit(hint);
      if (value > best) {
        best = value;
        found = hint;
      }
    }
    for (let commit = length - 1; commit >= 0 && best < NEARLY_ALL * bestOutcome; commit--) {
      if (commit === hint) continue;
      const value = this.valueOfCommit(commit);
      if (value > best) {
        best = value;
        found = commit;
      } else commit -= Math.floor((best - value) / mostGain);
    }
    this.commit = found;
    return best;
  }

  private tryEveryCommit(): number {
    const { outcomes } = this;
    let best = this.valueAtEnd;
    this.commit = NONE;
    for (let commit = this.length - 1; commit >= 0; commit--) {
      if (outcomes[commit] === UNKNOWN) outcomes[commit] = best;
      const value = this.valueOfCommit(commit);
      if (value * NEARLY_ALL > best) {
        best = value;
        this.commit = commit;
      }
    }
    return best;
  }

  private valueOfCommit(commit: number): number {
    const { outcomes } = this;
    const { landing } = this.task;
    const reach = landing.length >> 1;
    const middle = commit + reach;
    let sum = landing[reach]! * outcomes[middle]!;
    for (let off = 1; off <= reach; off++)
      sum += landing[reach + off]! * (outcomes[middle - off]! + outcomes[middle + off]!);
    return sum;
  }

  /** The value of playing `frame` from `y` in `phase`, which a tap leads to. */
  private valueAfter(frame: number, y: number, phase: number): number {
    const { button, corridor } = this.task;
    const { motion, stops } = button.course;
    const moved = phase === NONE ? NaN : y + motion.velocity[phase]!;
    if (!(moved >= corridor.low[frame]! && moved < corridor.high[frame]!)) return this.worthOfDying(frame);
    if (frame + 1 === this.horizon) return 1;
    const value = this.read(frame + 1, settle(stops, moved), phaseAfter(button.course, moved, phase));
    return value === UNKNOWN ? this.worthOfDying(frame) : value;
  }

  private read(frame: number, y: number, phase: number): number {
    const { top, step, heights, rows, rowOf } = this.task.mesh;
    const row = rowOf[phase]!;
    if (row === NONE) return UNKNOWN;
    const place = (y - top) / step;
    const { first, last } = rows[row]!;
    if (!(place >= first && place < last)) return UNKNOWN;
    const index = place | 0;
    const at = (frame - this.start) * this.frameSize + row * heights + index;
    const above = this.table[at]!;
    return above + (place - index) * (this.table[at + 1]! - above);
  }

  private worthOfDying(frame: number): number {
    return (frame - this.start) * WORTH_OF_A_FRAME;
  }
}

/** For each frame, the first and last index in the mesh that a flight may start it near. */
function reachableHeights({ corridor, mesh }: Task, start: number, horizon: number): [number, number][] {
  const { low, high, course } = corridor;
  const { top, step } = mesh;
  let [least, most] = [-Infinity, Infinity];
  return Array.from({ length: horizon - start }, (_, played) => {
    const indexes: [number, number] = [Math.floor((least - top) / step) - 1, Math.ceil((most - top) / step) + 1];
    least = settle(course.stops, Math.max(low[start + played]!, least + course.arc.climb));
    most = settle(course.stops, Math.min(high[start + played]!, most + course.arc.sink));
    // Past a place that nobody survives, a forecast starts new players anywhere.
    if (least > most) [least, most] = [-Infinity, Infinity];
    return indexes;
  });
}
