import type { Budget } from '../../input/budget';
import { COMB, CombList } from './comb-list';
import { ALL_TEETH, CombUnion } from './comb-union';
import { Origins } from './origins';
import { classesFor } from './residue-classes';
import { Residues } from './residues';
import type { Sweep } from './sweep';

/**
 * Carries on a sweep whose winning steps are thinner than gravity. Those never merge, so the sweep would drag many
 * thousands of them back to the start. But they stand in rows one gravity apart, and a row is cheap to hold as a comb: a
 * class of residues, and one bit for each of its teeth. A frame then only renumbers the teeth.
 *
 * Combs hold every height that the sweep would, and a little more: a tooth is kept whole if any of it wins, or comes
 * within rounding of that. So a state outside them is lost for certain, while one inside them only might win.
 */
export class Combs {
  /** The earliest frame worked out so far. */
  frame: number;
  /** Undefined where pinning cannot help: the combs are rough or exact already, or every long fall turns its residue. */
  readonly origins: Origins | undefined;
  // The combs of `frame`. Those of phase `p` run from `spans[2p + 2]` to `spans[2p + 3]`.
  private list: CombList;
  private spans: Int32Array;
  private spareList: CombList;
  private spareSpans: Int32Array;
  // The combs of the usual launch in each frame, the latest frame first.
  private readonly launches: CombList;
  private readonly launchOffsets = [0];
  private readonly union = new CombUnion();
  /** Classes that between them hold every residue. Turns add others. */
  private readonly classes: readonly number[];

  private constructor(
    private readonly sweep: Sweep,
    private readonly residues: Residues,
    readonly isRough: boolean,
    private readonly budget: Budget,
  ) {
    [this.list, this.spareList, this.launches] = [new CombList(isRough), new CombList(isRough), new CombList(isRough)];
    const { frame } = sweep;
    this.frame = frame;
    const origins = isRough || residues.fallTurns ? undefined : new Origins(sweep.corridor.course, residues);
    const { classes, arePoints } = classesFor(sweep, residues, origins?.pinned ?? []);
    this.origins = arePoints ? undefined : origins;
    this.classes = classes;
    this.spans = new Int32Array(sweep.spans.length);
    this.spareSpans = new Int32Array(sweep.spans.length);
    for (let phase = 0; phase < sweep.corridor.course.motion.fall.length; phase++) {
      sweep.forEachWinOf(phase, (start, end) => {
        // Where classes adjoin, most steps end at a cut, give or take rounding. The class beyond it need not get that rim,
        // which the slack of the tooth on this side covers.
        const rim = arePoints ? 0 : Math.min(2 * residues.sameWithin, (end - start) / 2);
        this.addAll(frame, start + rim, end - rim, arePoints ? residues.slack : residues.noise);
      });
      this.write(phase);
    }
    budget.spend(sweep.size * this.classes.length, frame);
    this.swap();
  }

  /**
   * Undefined for a motion without residues.
   *
   * @param isRough Whether to fill in the teeth that a row lacks, which is far cheaper and often enough.
   */
  static after(sweep: Sweep, isRough: boolean, budget: Budget): Combs | undefined {
    const residues = Residues.of(sweep.corridor, sweep.frame);
    return residues && new Combs(sweep, residues, isRough, budget);
  }

  /** Whether all earlier frames are done, or are lost since all of this one is. */
  get finished(): boolean {
    return this.frame === 0 || this.list.size === 0;
  }

  /** About what a frame costs now, in the time that a sweep takes for one of its numbers. */
  get cost(): number {
    return 2 * this.list.size + (this.list.wordCount >> 1);
  }

  /** Whether a state before `this.frame` might win. */
  mightWin(y: number, phase: number): boolean {
    const { motion, stops } = this.sweep.corridor.course;
    return (
      this.mightWinFlying(y, motion.fall[phase]!) ||
      (y > stops.noBounceAbove && this.mightWinFlying(y, motion.bounce[phase]!))
    );
  }

  /** Whether the usual launch might win, in a frame that the combs have worked out. */
  mightWinLaunching(frame: number, y: number): boolean {
    const row = this.launchOffsets.length - 2 - (frame - this.frame);
    return this.holds(this.launches, this.launchOffsets[row]!, this.launchOffsets[row + 1]!, frame, y);
  }

  /** The same as `mightWin`, for a height that many flights may share. */
  private originMightWin(y: number, phase: number): boolean {
    if (!this.mightWin(y, phase)) return false;
    const { fall, bounce } = this.sweep.corridor.course.motion;
    if (this.origins && (this.mightWinInAir(y, fall[phase]!) || this.mightWinInAir(y, bounce[phase]!))) {
      this.origins.suspect(this.frame, y);
    }
    return true;
  }

  /** Whether flying this frame in a phase might win, and keeps the residue. */
  private mightWinInAir(y: number, phase: number): boolean {
    const { motion, stops } = this.sweep.corridor.course;
    if (!this.mightWinFlying(y, phase)) return false;
    const moved = y + motion.velocity[phase]!;
    return this.residues.areKeptBy(phase) && moved >= stops.ceiling && moved <= stops.floor;
  }

  private mightWinFlying(y: number, phase: number): boolean {
    return this.holds(this.list, this.spans[2 * phase + 2]!, this.spans[2 * phase + 3]!, this.frame, y);
  }

  private holds(list: CombList, start: number, end: number, frame: number, y: number): boolean {
    const { residues } = this;
    for (let index = start; index < end; index += COMB) {
      const residueClass = list.combs[index]!;
      if (list.hasTooth(index, residues.firstTooth(residueClass, frame, y), residues.lastTooth(residueClass, frame, y)))
        return true;
    }
    return false;
  }

  /** Works out one more frame. */
  stepBack(): void {
    const { reach, corridor } = this.sweep;
    const frame = this.frame - 1;
    const first = reach.entriesFrom(frame);
    const last = reach.entriesTo(frame);
    for (let entry = first; entry < last; entry++) {
      this.pullBack(reach.phases[entry]!, reach.least[entry]!, reach.most[entry]!);
      this.write(reach.phases[entry]!);
    }
    this.frame = frame;
    this.swap();
    const { launch } = corridor.course.motion;
    this.launches.append(this.list, this.spans[2 * launch + 2]!, this.spans[2 * launch + 3]!);
    this.launchOffsets.push(this.launches.size);
    this.budget.spend(this.cost + 4 * (last - first) + 1, frame);
  }

  /** Gathers the teeth from which flying the frame before in `phase`, to a height from `least` to `most`, might win. */
  private pullBack(phase: number, least: number, most: number): void {
    const { motion, stops } = this.sweep.corridor.course;
    const velocity = motion.velocity[phase]!;
    const before = this.frame - 1;
    if (least < stops.ceiling && this.originMightWin(stops.ceiling, motion.atCeiling[phase]!)) {
      this.addAll(before, least - velocity, Math.min(most, stops.ceiling) - velocity);
    }
    if (most > stops.floor && this.originMightWin(stops.rest, motion.atFloor[phase]!)) {
      this.addAll(before, Math.max(least, stops.floor) - velocity, most - velocity);
    }
    const top = Math.max(least, stops.ceiling);
    const bottom = Math.min(most, stops.floor);
    if (top < bottom) {
      this.addTeethOf(phase, motion.fall[phase]!, top, bottom);
      this.addTeethOf(phase, motion.bounce[phase]!, Math.max(top, stops.noBounceAbove), bottom);
    } else if (top === bottom && this.originMightWin(top, phase)) {
      // A fall from the start or from a stop has one height. Turning its class in every frame would only breed classes.
      this.addAll(before, top - velocity, top - velocity);
    }
  }

  /** Gathers the teeth that `phase` leads to those of `next` from `top` to `bottom`. */
  private addTeethOf(phase: number, next: number, top: number, bottom: number): void {
    const { list, residues, frame } = this;
    for (let index = this.spans[2 * next + 2]!, end = this.spans[2 * next + 3]!; index < end; index += COMB) {
      const after = list.combs[index]!;
      const first = Math.max(list.combs[index + 1]!, residues.firstTooth(after, frame, top));
      const last = Math.min(list.combs[index + 2]!, residues.lastTooth(after, frame, bottom));
      if (first > last) continue;
      const before = residues.before(phase, after);
      const shift = residues.teethBack(phase, before, after);
      this.union.add(before, first + shift, last + shift, index, shift);
    }
  }

  /** Gathers every tooth that meets the heights from `least` to `most` before a frame. */
  private addAll(frame: number, least: number, most: number, slack = this.residues.slack): void {
    const { residues } = this;
    for (const residueClass of this.classes) {
      const first = residues.firstTooth(residueClass, frame, least, slack);
      this.union.add(residueClass, first, residues.lastTooth(residueClass, frame, most, slack), ALL_TEETH, 0);
    }
  }

  private write(phase: number): void {
    this.spareSpans[2 * phase + 2] = this.spareList.size;
    this.union.write(this.spareList, this.list);
    this.spareSpans[2 * phase + 3] = this.spareList.size;
  }

  private swap(): void {
    [this.list, this.spareList] = [this.spareList, this.list];
    [this.spans, this.spareSpans] = [this.spareSpans, this.spans];
    this.spareList.clear();
    this.spareSpans.fill(0);
  }
}
