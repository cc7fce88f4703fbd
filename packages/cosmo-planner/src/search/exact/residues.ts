import type { Corridor } from '../../model/corridor';
import { largestSizeIn } from '../../model/largest-size';
import { NONE } from '../../model/motion/motion';

/** Starts that differ by less than this are looked at as perhaps the same. */
const KEY_STEP = 1e-7;
/** The numbers of teeth, and their differences, must fit 32 bits. */
const MOST_TEETH = 2 ** 29;

/**
 * After a launch, each frame moves Cosmo by the launch's velocity plus a whole number of gravities. So
 * `y - frame * velocity`, modulo gravity, never changes, whatever the bounces: that is a flight's residue. Any other
 * velocity, such as a capped one, turns it by a known amount.
 *
 * A class is a range of residues. In each frame its heights are a row of teeth, one period apart and numbered downward.
 * Any period would be sound, since every turn is measured; gravity is the one that keeps the classes few.
 */
export class Residues {
  readonly starts: number[] = [];
  readonly widths: number[] = [];
  /** Residues of one frame that differ by less than this are the same but for rounding. */
  readonly sameWithin: number;
  private readonly byStart = new Map<string, number>();
  /** For each phase that turns the residue, the class before it of each class after it, as far as is known. */
  private readonly earlier: (number[] | undefined)[];
  private readonly turns: number[];
  /** The most that one frame's rounding, or taking one class for its twin, moves a residue by. */
  readonly noise: number;
  /** All of that for a whole flight. Every tooth counts as this much wider. */
  readonly slack: number;

  private constructor(
    private readonly corridor: Corridor,
    readonly period: number,
    private readonly drift: number,
    private readonly firstFrame: number,
    /** Whether the fall after a launch comes to a velocity that turns the residue. */
    readonly fallTurns: boolean,
  ) {
    this.noise = 32 * Number.EPSILON * largestSizeIn(corridor);
    this.sameWithin = (corridor.horizon + 4) * this.noise;
    this.slack = 8 * this.sameWithin;
    this.turns = Array.from(corridor.course.motion.velocity, (velocity) => this.wrap(velocity - drift));
    const tables = new Map<number, number[]>();
    this.earlier = this.turns.map((turn) => {
      if (Math.min(turn, period - turn) <= this.noise) return undefined;
      if (!tables.has(turn)) tables.set(turn, []);
      return tables.get(turn);
    });
  }

  /** Residues as of `frame`. Undefined for a motion that has no usual launch, or no gravity after it. */
  static of(corridor: Corridor, frame: number): Residues | undefined {
    const { launch, fall, velocity } = corridor.course.motion;
    if (launch === NONE) return undefined;
    const gainAfter = (phase: number): number => (velocity[fall[phase]!] ?? NaN) - velocity[phase]!;
    const gravity = gainAfter(launch);
    let [last, frames] = [launch, 0];
    for (; Math.abs(gainAfter(last) - gravity) < 1e-9 * gravity; frames++) last = fall[last]!;
    const teeth =
      (corridor.horizon * Math.abs(velocity[launch]!) + largestSizeIn(corridor) + Math.abs(corridor.course.highest)) /
      gravity;
    if (frames === 0 || teeth > MOST_TEETH) return undefined;
    // The mean over the whole fall is nearer to what the velocities really differ by.
    return new Residues(
      corridor,
      (velocity[last]! - velocity[launch]!) / frames,
      velocity[launch]!,
      frame,
      fall[last] !== NONE,
    );
  }

  wrap(value: number): number {
    return value - Math.floor(value / this.period) * this.period;
  }

  /** The residue of a flight that is at a height before a frame. */
  at(frame: number, y: number): number {
    return this.wrap(this.withoutDrift(frame, y));
  }

  /** Whether a frame flown in a phase leaves every residue as it is. */
  areKeptBy(phase: number): boolean {
    return this.earlier[phase] === undefined;
  }

  classOf(start: number, width: number): number {
    const key = `${Math.round(start / KEY_STEP)} ${Math.round(width / KEY_STEP)}`;
    const twin = this.byStart.get(key);
    if (twin !== undefined && Math.abs(this.starts[twin]! - start) + Math.abs(this.widths[twin]! - width) <= this.noise)
      return twin;
    this.starts.push(start);
    this.byStart.set(key, this.widths.push(width) - 1);
    return this.widths.length - 1;
  }

  /** The class that a frame flown in `phase` turns into the class `after`. */
  before(phase: number, after: number): number {
    const known = this.earlier[phase];
    if (!known) return after;
    return (known[after] ??= this.classOf(this.wrap(this.starts[after]! - this.turns[phase]!), this.widths[after]!));
  }

  /** What to add to the number of a tooth of `after` for that of the tooth of `before` which `phase` leads into it. */
  teethBack(phase: number, before: number, after: number): number {
    const distance =
      this.starts[after]! + this.drift - this.corridor.course.motion.velocity[phase]! - this.starts[before]!;
    return Math.round(distance / this.period);
  }

  /** The first tooth of a class, before a frame, that reaches down to `y`. */
  firstTooth(residueClass: number, frame: number, y: number, slack = this.slack): number {
    const end = this.starts[residueClass]! + this.widths[residueClass]! + slack;
    return Math.ceil((this.withoutDrift(frame, y) - end) / this.period);
  }

  /** The last that reaches up to `y`. */
  lastTooth(residueClass: number, frame: number, y: number, slack = this.slack): number {
    const start = this.starts[residueClass]! - slack;
    return Math.floor((this.withoutDrift(frame, y) - start) / this.period);
  }

  private withoutDrift(frame: number, y: number): number {
    return y - (frame - this.firstFrame) * this.drift;
  }
}
