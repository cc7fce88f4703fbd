// The rules of a frame for a whole range of heights at once. They repeat the physics on purpose, and share nothing with
// the search. Every step keeps heights in order, so a range is flown by flying its two ends.
import type { Level } from '@games/cosmo-physics';
import { adjacent, type Openings, passing } from './openings';

/** Flights with y from `least` to `most`, both included. Their gait is their velocity, or their row of a motion table. */
export interface Flock {
  readonly least: number;
  readonly most: number;
  readonly gait: number;
}

export class Frames {
  /** The least y from which a bounce is heeded. */
  readonly heededFrom: number;
  readonly startGait: number;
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
    this.startGait = rules.motion ? (cosmo.phase ?? this.firstRowWith(cosmo.velocity)) : cosmo.velocity;
    this.ceilingY = rules.ceilingY ?? 0;
    this.aboveFloor = rules.floor === 'stop' ? Infinity : passing(level, 'above', ground, toBottom);
    this.restingY = rules.floor === 'stop' ? ground - toBottom : Infinity;
    if (rules.ceiling === 'open') this.highest = this.highestUnderOpenSky();
    else this.highest = rules.ceiling === 'fatal' ? passing(level, 'below', this.ceilingY, 0) : this.ceilingY;
    this.lowest = Math.max(this.highest, Math.min(this.aboveFloor, this.restingY));
  }

  /** The gait of a frame without a bounce. */
  falling(gait: number): number {
    const { cosmo, rules } = this.level;
    return rules.motion ? rules.motion[gait]!.fall : Math.min(gait + cosmo.gravity, rules.maxFallSpeed ?? Infinity);
  }

  /** The gait of the first frame that a bounce moves. */
  launching(gait: number): number {
    const { cosmo, rules } = this.level;
    if (rules.motion) return rules.motion[gait]!.bounce;
    return rules.bounce === 'instant' ? cosmo.bouncePower : this.falling(cosmo.bouncePower);
  }

  /** Where a flock that flies a frame in its gait is after it, without those that crash. Outside the frames, no pipe is met. */
  play(frame: number, { least, most, gait }: Flock): Flock[] {
    const velocity = this.level.rules.motion?.[gait]!.velocity ?? gait;
    const flocks: Flock[] = [];
    if (least > most) return flocks;
    least += velocity;
    most = Math.min(most + velocity, this.aboveFloor);
    if (most > this.restingY) this.pastFloor(flocks, frame, this.restingY, this.restingY, this.stopped(gait));
    this.pastFloor(flocks, frame, least, Math.min(most, this.restingY), gait);
    return flocks;
  }

  private pastFloor(flocks: Flock[], frame: number, least: number, most: number, gait: number): void {
    const { ceiling } = this.level.rules;
    const keep = (from: number, to: number, after: number): void => {
      from = Math.max(from, this.highest, this.openings.least[frame] ?? -Infinity);
      to = Math.min(to, this.openings.most[frame] ?? Infinity);
      if (from <= to) flocks.push({ least: from, most: to, gait: after });
    };
    if (least > most) return;
    if (ceiling === 'stop' && least < this.ceilingY) keep(this.ceilingY, this.ceilingY, this.stopped(gait));
    keep(least, ceiling === 'slide' ? Math.max(most, this.ceilingY) : most, gait);
  }

  private stopped(gait: number): number {
    const { motion } = this.level.rules;
    return motion ? (motion[gait]!.stop ?? this.firstRowWith(0)) : 0;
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
