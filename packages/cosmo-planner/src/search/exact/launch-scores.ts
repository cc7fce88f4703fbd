import { withRoom } from '../../input/budget';
import type { Corridor } from '../../model/corridor';
import { addLaunch, type Flight } from '../../model/flight/flight';
import type { Flyer } from '../../model/flight/flyer';
import { launchPhasesOf, NONE } from '../../model/motion/motion';
import { LOST, scoreIn } from './steps';

/** A launch that a falling flight could make, and what it scores. */
export interface Chance {
  readonly frame: number;
  readonly y: number;
  readonly phase: number;
  readonly score: number;
}

/** Picks one of the chances along a fall, of which there is at least one. */
export type LaunchChooser = (chances: readonly Chance[]) => Chance;

/** What a sweep remembers: the step lists of the launches in each frame. Every other phase follows by falling to one. */
export class LaunchScores {
  readonly phases: readonly number[];
  private readonly slots: Int32Array;
  // The latest frame comes first, and within a frame the lists are in the order of `phases`.
  private steps = new Float64Array(256);
  private offsets = new Int32Array(64);
  private count = 0;

  constructor(private readonly corridor: Corridor) {
    const { motion } = corridor.course;
    this.phases = launchPhasesOf(motion);
    this.slots = new Int32Array(motion.fall.length);
    this.phases.forEach((phase, slot) => (this.slots[phase] = slot));
  }

  includes(phase: number): boolean {
    return this.phases[this.slots[phase]!] === phase;
  }

  /** Adds the frame before the earliest so far, from the lists of a sweep. */
  store(steps: Float64Array, spans: Int32Array): void {
    this.offsets = withRoom(this.offsets, this.count + this.phases.length + 1);
    for (const phase of this.phases) {
      let size = this.offsets[this.count]!;
      const end = spans[2 * phase + 3]!;
      let index = spans[2 * phase + 2]!;
      const kept = (this.steps = withRoom(this.steps, size + end - index));
      while (index < end) kept[size++] = steps[index++]!;
      this.offsets[++this.count] = size;
    }
  }

  private listOf(frame: number, phase: number): number {
    return (this.corridor.horizon - 1 - frame) * this.phases.length + this.slots[phase]!;
  }

  /** The score of a launch into `phase`, which may be NONE. */
  scoreAt(frame: number, y: number, phase: number): number {
    if (phase === NONE) return LOST;
    const list = this.listOf(frame, phase);
    return list < this.count ? scoreIn(this.steps, this.offsets[list]!, this.offsets[list + 1]!, y) : LOST;
  }

  wins(frame: number, y: number, phase: number): boolean {
    return this.scoreAt(frame, y, phase) !== LOST;
  }

  /** Whether a fall comes to a winning launch or the horizon. Undefined if it gets faster than any phase first. */
  fallWins(flyer: Flyer): boolean | undefined {
    const { corridor } = this;
    do {
      if (flyer.frame === corridor.horizon || this.wins(flyer.frame, flyer.y, flyer.launch)) return true;
      if (corridor.course.motion.fall[flyer.phase] === NONE) return undefined;
    } while (flyer.advanceIn(corridor));
    return false;
  }

  /**
   * Lets `flyer` fall, takes one of its winning launches, and so on, adding them to `flight`. Returns whether it reaches
   * the horizon; if not, `flight` is unchanged.
   */
  follow(flyer: Flyer, flight: Flight, choose: LaunchChooser): boolean {
    const { corridor } = this;
    for (;;) {
      const chances: Chance[] = [];
      do {
        if (flyer.frame === corridor.horizon) {
          flight.survived = corridor.horizon;
          return true;
        }
        const { frame, y, launch: phase } = flyer;
        const score = this.scoreAt(frame, y, phase);
        if (score !== LOST) chances.push({ frame, y, phase, score });
      } while (flyer.advanceIn(corridor));
      if (chances.length === 0) return false;
      const { frame, y, phase } = choose(chances);
      addLaunch(flight, frame, y, phase);
      [flyer.frame, flyer.y] = [frame, y];
      flyer.advance(phase);
    }
  }
}
