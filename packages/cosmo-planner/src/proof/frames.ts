// The rules of a frame for a whole range of heights at once. They repeat the physics on purpose, and share nothing with
// the search. Every step keeps heights in order, so a range is flown by flying its two ends.
import type { Level } from '@games/cosmo-physics';
import { adjacent, type Openings, passing } from './openings';

/** Flights with y from `least` to `most`, both included. Their phase is their velocity, or their row of a motion table. */
export interface StateRange {
  readonly least: number;
  readonly most: number;
  readonly phase: number;
}

export class Frames {
  /** The least y from which a bounce is heeded. */
  readonly heededFrom: number;
  readonly startPhase: number;
  /** No flight ends a frame above the first of these, or below the second. */
  readonly highest: number;
  readonly lowest: number;
  private readonly ceilingY: number;
  private readonly aboveFloor: number;
  private readonly restingY: number;

  constructor(
    private readonly level: Level,
    private readonly openings: Openings,
  ) {
    const { cosmo, rules } = level;
    const ground = level.canvasHeight - level.groundHeight;
    const toBottom = (rules.hitboxOffset?.y ?? 0) + cosmo.height;
    this.heededFrom = rules.noBounceAbove === undefined ? -Infinity : adjacent(rules.noBounceAbove, 1);
    this.startPhase = rules.motion ? (cosmo.phase ?? this.firstRowWith(cosmo.velocity)) : cosmo.velocity;
    this.ceilingY = rules.ceilingY ?? 0;
    this.aboveFloor = rules.floor === 'stop' ? Infinity : passing(level, 'above', ground, toBottom);
    this.restingY = rules.floor === 'stop' ? ground - toBottom : Infinity;
    if (rules.ceiling === 'open') this.highest = this.highestUnderOpenSky();
    else this.highest = rules.ceiling === 'fatal' ? passing(level, 'below', this.ceilingY, 0) : this.ceilingY;
    this.lowest = Math.max(this.highest, Math.min(this.aboveFloor, this.restingY));
  }

  /** The phase of a frame without a bounce. */
  falling(phase: number): number {
    const { cosmo, rules } = this.level;
    return rules.motion ? rules.motion[phase]!.fall : Math.min(phase + cosmo.gravity, rules.maxFallSpeed ?? Infinity);
  }

  /** The phase of the first frame that a bounce moves. */
  launching(phase: number): number {
    const { cosmo, rules } = this.level;
    if (rules.motion) return rules.motion[phase]!.bounce;
    return rules.bounce === 'instant' ? cosmo.bouncePower : this.falling(cosmo.bouncePower);
  }

  /** Where a range that flies a frame in its phase is after it, without those that crash. Outside the frames, no pipe is met. */
  play(frame: number, { least, most, phase }: StateRange): StateRange[] {
    const velocity = this.level.rules.motion?.[phase]!.velocity ?? phase;
    const ranges: StateRange[] = [];
    if (least > most) return ranges;
    least += velocity;
    most = Math.min(most + velocity, this.aboveFloor);
    if (most > this.restingY) this.pastFloor(ranges, frame, this.restingY, this.restingY, this.stopped(phase));
    this.pastFloor(ranges, frame, least, Math.min(most, this.restingY), phase);
    return ranges;
  }

  private pastFloor(ranges: StateRange[], frame: number, least: number, most: number, phase: number): void {
    const { ceiling } = this.level.rules;
    const keep = (from: number, to: number, after: number): void => {
      from = Math.max(from, this.highest, this.openings.least[frame] ?? -Infinity);
      to = Math.min(to, this.openings.most[frame] ?? Infinity);
      if (from <= to) ranges.push({ least: from, most: to, phase: after });
    };
    if (least > most) return;
    if (ceiling === 'stop' && least < this.ceilingY) keep(this.ceilingY, this.ceilingY, this.stopped(phase));
    keep(least, ceiling === 'slide' ? Math.max(most, this.ceilingY) : most, phase);
  }

  private stopped(phase: number): number {
    const { motion } = this.level.rules;
    return motion ? (motion[phase]!.stop ?? this.firstRowWith(0)) : 0;
  }

  private firstRowWith(velocity: number): number {
    return this.level.rules.motion!.findIndex((row) => row.velocity === velocity);
  }

  /** No flight gets above one that climbs at top speed in every frame and is only held down by the pipes. */
  private highestUnderOpenSky(): number {
    const { cosmo, rules } = this.level;
    const velocities = rules.motion?.map((row) => row.velocity) ?? [this.launching(0), this.falling(cosmo.velocity)];
    const climb = velocities.reduce((least, velocity) => Math.min(least, velocity), 0);
    let y = cosmo.y;
    return this.openings.least.reduce(
      (highest, least) => Math.min(highest, (y = Math.max(least, Math.min(y + climb, this.restingY)))),
      y,
    );
  }
}
