import { Flyer } from '../../model/flight/flyer';
import type { Policy } from './policy';
import { play } from './task';

/** Players who are in much the same state, and free to choose. */
interface Group {
  y: number;
  readonly phase: number;
  share: number;
}

/** Told of the share of all players who die in a frame, and where they are then. */
export type OnDeath = (frame: number, y: number, share: number) => void;

/** A smaller share of the living is merged over several steps of the mesh, which saves most of the groups. */
const FEW = 1e-4;
const STEPS_FOR_FEW = 4;
/** Its multiples fall evenly between 0 and 1, so they serve as lots without a seed. */
const GOLDEN_SHARE = (Math.sqrt(5) - 1) / 2;

/**
 * All the attempts of a policy at once, carried forward frame by frame. Near heights are merged into one of them, drawn by
 * their shares. That adds no bias, and keeps each group on a real flight, so nobody passes an impassable level.
 */
export class Crowd {
  private readonly groups = new Map<number, Map<number, Group>>();
  /** The shares that die in frames to come. */
  private readonly deaths = new Map<number, number>();
  private frame: number;
  /** The share that is alive at the start of `frame`. */
  private alive = 1;
  private draw = 0.5;

  constructor(
    private readonly policy: Policy,
    first: Flyer,
    private readonly end: number,
    private readonly onDeath?: OnDeath,
  ) {
    this.frame = first.frame;
    this.join(first, 1);
  }

  /** Plays on to the start of a frame, and gives the share that is then alive. */
  advanceTo(frame: number): number {
    if (frame <= this.frame) return this.alive;
    for (; this.frame < frame && this.groups.size > 0; this.frame++) {
      const groups = this.groups.get(this.frame);
      if (!groups) continue;
      this.groups.delete(this.frame);
      for (const group of groups.values()) this.move(group);
      this.policy.budget.spend(groups.size * this.policy.task.landing.length, this.frame);
    }
    this.frame = frame;
    for (const died of this.deaths.keys()) if (died < frame) this.deaths.delete(died);
    // Counting the living keeps a small share exact, where taking away the dead would leave only rounding.
    let alive = 0;
    for (const share of this.deaths.values()) alive += share;
    for (const groups of this.groups.values()) for (const { share } of groups.values()) alive += share;
    return (this.alive = Math.min(this.alive, alive));
  }

  private move({ y, phase, share }: Group): void {
    const { policy, end } = this;
    const { task } = policy;
    const waiting = new Flyer(task.button.course, this.frame, y, phase);
    const { waits, taps } = policy.choose(waiting);
    let isAlive = true;
    for (let left = waits; left > 0 && isAlive && waiting.frame < end; left--) isAlive = play(task, waiting, false);
    const { landing } = task;
    let late = 0;
    for (; taps && late < landing.length && isAlive && waiting.frame < end; late++) {
      const tapping = new Flyer(task.button.course, waiting.frame, waiting.y, waiting.phase);
      const survives = play(task, tapping, true);
      this.arrive(tapping, share * landing[late]!, survives);
      isAlive = play(task, waiting, false);
    }
    if (late === landing.length) return;
    // No tap was committed, or the flight ended before it landed.
    const left = late === 0 ? 1 : landing.subarray(late).reduce((sum, chance) => sum + chance);
    this.arrive(waiting, share * left, isAlive);
  }

  private arrive(flyer: Flyer, share: number, isAlive: boolean): void {
    if (isAlive) this.join(flyer, share);
    else {
      this.deaths.set(flyer.frame - 1, (this.deaths.get(flyer.frame - 1) ?? 0) + share);
      this.onDeath?.(flyer.frame - 1, flyer.y, share);
    }
  }

  private join({ frame, y, phase }: Flyer, share: number): void {
    const { mesh } = this.policy.task;
    let groups = this.groups.get(frame);
    if (!groups) this.groups.set(frame, (groups = new Map<number, Group>()));
    const steps = (y - mesh.top) / mesh.step;
    const bin = share < FEW * this.alive ? 2 * Math.round(steps / STEPS_FOR_FEW) + 1 : 2 * Math.round(steps);
    const key = bin * mesh.rowOf.length + phase;
    const group = groups.get(key);
    if (!group) return void groups.set(key, { y, phase, share });
    group.share += share;
    this.draw += GOLDEN_SHARE;
    if (this.draw >= 1) this.draw--;
    if (this.draw * group.share < share) group.y = y;
  }
}
