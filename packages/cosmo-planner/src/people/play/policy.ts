import type { Budget } from '../../input/budget';
import type { Flyer } from '../../model/flight/flyer';
import type { Task } from './task';
import { type Choice, Values } from './values';

/** What lies more hops ahead than this no longer bears on a choice. */
const HOPS_AHEAD = 8;
/** Nor what lies further than this many of the fastest climbs from the bottom of the mesh to its top. */
const CLIMBS_AHEAD = 3;
/** A leg is this many times as long as the look beyond it, which is work done twice. */
const LEG_LENGTH = 10;
/** But it is shorter if its values would take more memory than this. */
const LEG_BYTES = 48e6;

/**
 * The best play on a course of any length, in bounded memory: a receding horizon. The frames are cut into legs, and the
 * values for a leg are those of surviving it and a good way beyond.
 */
export class Policy {
  private readonly ahead: number;
  private readonly legFrames: number;
  private readonly legs = new Map<number, Values>();
  private keptBytes = 0;
  private latest: Values | undefined;

  /** @param bytesToKeep Memory for the first legs, for a policy that is played more than once. */
  constructor(
    readonly task: Task,
    public budget: Budget,
    private readonly bytesToKeep = 0,
  ) {
    const { heights, step, rows } = task.mesh;
    const { hop, climb } = task.corridor.course.arc;
    const crossing = climb < 0 ? (heights * step) / -climb : 0;
    this.ahead = Math.ceil(Math.max(HOPS_AHEAD * hop, CLIMBS_AHEAD * crossing)) + 2 * task.landing.length;
    const fitting = Math.floor(LEG_BYTES / (rows.length * heights * Float32Array.BYTES_PER_ELEMENT)) - this.ahead;
    this.legFrames = Math.max(this.ahead, Math.min(LEG_LENGTH * this.ahead, fitting));
  }

  /** Works out the legs that are kept. */
  prepare(): void {
    for (let frame = 0; frame < this.task.corridor.horizon && this.keptBytes < this.bytesToKeep;) {
      frame = this.valuesAt(frame).start + this.legFrames;
    }
  }

  choose(flyer: Flyer): Choice {
    const values = this.valuesAt(flyer.frame);
    const choice = values.choose(flyer);
    const left = values.start + this.legFrames - flyer.frame;
    return choice.waits < left ? choice : { waits: left, taps: false };
  }

  valuesAt(frame: number): Values {
    const start = frame - (frame % this.legFrames);
    if (this.latest?.start === start) return this.latest;
    // The last leg's memory is free before the next one's is taken.
    this.latest = undefined;
    const horizon = Math.min(this.task.corridor.horizon, start + this.legFrames + this.ahead);
    const values = this.legs.get(start) ?? new Values(this.task, start, horizon, this.budget);
    if (this.keptBytes < this.bytesToKeep && !this.legs.has(start)) {
      this.legs.set(start, values);
      this.keptBytes += values.bytes;
    }
    return (this.latest = values);
  }
}
