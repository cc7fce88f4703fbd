import type { EndlessGame, Opening } from '../model/endless/endless-game';
import { landingsIn } from '../model/motion/stops';
import { Ranges } from '../model/ranges';
import { States } from './states';

/** Roughly where a flight can be. It only steers the search for a killing run, so it may cost a verdict but never make one. */
export class ForwardWalk {
  /** Heights this near each other are taken as joined, which keeps the lists short. */
  readonly joins: number;
  /** For each phase, the phases that lead to it. One that does so by a bounce is written as its complement. */
  private readonly sources: number[][];
  private readonly buffers: readonly [States, States];
  /** The heights from which the phase in hand is flown. */
  private readonly union: Ranges;
  /** The phases in which the ceiling and the floor leave a flight in the frame in hand. */
  private readonly held = new Set<number>();
  private readonly resting = new Set<number>();

  constructor(private readonly game: EndlessGame) {
    const { fall, bounce } = game.course.motion;
    this.joins = Math.max(game.course.pixel, game.grid.unit);
    this.sources = fall.map(() => []);
    fall.forEach((target, phase) => this.sources[target]?.push(phase));
    bounce.forEach((target, phase) => this.sources[target]?.push(~phase));
    this.union = new Ranges(this.joins, 1);
    this.buffers = [new States(this.joins, fall.length), new States(this.joins, fall.length)];
  }

  /** The states after one more frame, which must end in `opening`. The result is overwritten by the next call but one. */
  advance(states: States, opening: Opening): States {
    const { sources, union, held, resting } = this;
    const { stops, motion } = this.game.course;
    const next = this.buffers[states === this.buffers[0] ? 1 : 0];
    const { low, high, hasCeiling, hasFloor } = landingsIn(stops, opening.low, opening.high);
    if (hasCeiling || hasFloor) this.findStopped(states);
    next.keepRows(0);
    for (let phase = 0; phase < sources.length; phase++) {
      const velocity = motion.velocity[phase]!;
      if (hasCeiling && held.has(phase)) next.append(stops.ceiling, stops.ceiling);
      this.unite(states, sources[phase]!);
      for (let index = 0, { bounds, size } = union; index < size; index += 2)
        next.append(Math.max(bounds[index]! + velocity, low), Math.min(bounds[index + 1]! + velocity, high));
      if (hasFloor && resting.has(phase)) next.append(stops.rest, stops.rest);
      next.endRow();
    }
    return next;
  }

  private findStopped({ starts, bounds, rows }: States): void {
    const { stops, motion } = this.game.course;
    const { fall, bounce, velocity, atCeiling, atFloor } = motion;
    const fly = (phase: number, highest: number, lowest: number): void => {
      if (phase < 0) return;
      if (highest + velocity[phase]! < stops.ceiling) this.held.add(atCeiling[phase]!);
      if (lowest + velocity[phase]! > stops.floor) this.resting.add(atFloor[phase]!);
    };
    this.held.clear();
    this.resting.clear();
    for (let phase = 0; phase < rows; phase++) {
      if (starts[phase] === starts[phase + 1]) continue;
      const highest = bounds[starts[phase]!]!;
      const lowest = bounds[starts[phase + 1]! - 1]!;
      fly(fall[phase]!, highest, lowest);
      if (lowest > stops.noBounceAbove) fly(bounce[phase]!, Math.max(highest, stops.noBounceAbove), lowest);
    }
  }

  private unite({ starts, bounds }: States, sources: readonly number[]): void {
    const { union } = this;
    const { grid, course } = this.game;
    const firstBouncing = grid.down(course.stops.noBounceAbove) + grid.unit;
    union.keepRows(0);
    for (const source of sources) {
      const phase = source < 0 ? ~source : source;
      for (let index = starts[phase]!; index < starts[phase + 1]!; index += 2)
        union.add(source < 0 ? Math.max(bounds[index]!, firstBouncing) : bounds[index]!, bounds[index + 1]!);
    }
    union.endRow();
  }
}
