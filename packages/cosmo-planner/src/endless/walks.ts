// Sets of states, taken through a frame backward and forward. Nothing else in endless/ plays a frame for more than one state.
import { type EndlessGame, type Opening, skyOf } from '../model/endless/endless-game';
import { UNBOUNDED } from '../model/endless/height-grid';
import { landingsIn } from '../model/motion/stops';
import type { Effort } from './effort';
import { States } from './states';

/** A pipe's opening, which holds for the heights that are from `nearest` to `farthest` frames before some later frame. */
export interface Gate extends Opening {
  readonly nearest: number;
  readonly farthest: number;
}

/** What is left of `within` once the gates that hold so many frames before their frame have narrowed it. */
export function openingAt(gates: readonly Gate[], framesLeft: number, within: Opening): Opening {
  let { low, high } = within;
  for (const gate of gates) {
    if (framesLeft < gate.nearest || framesLeft > gate.farthest) continue;
    low = Math.max(low, gate.low);
    high = Math.min(high, gate.high);
  }
  return { low, high };
}

/**
 * Backward reachability: walks back from a checkpoint, keeping the states from which a goal can be reached there.
 *
 * It may lose states but never gains one. If y is at least `low - grid.down(velocity)`, with `low` on the grid, the true
 * sum of y and the velocity is at least `low`, and so is the rounded one. The same goes for `high`. So the set holds for
 * every double in it, however the flight came by it, and rounding cannot build up over an endless flight.
 */
export class BackwardWalk {
  /** How many frames before the checkpoint `states` is. Their own height is not tested yet. */
  framesLeft = 0;
  states: States;
  /** Whether the states are the same at every earlier frame. */
  isSteady = false;
  private gates: readonly Gate[] = [];
  private phases = 0;
  private readonly sky: Opening;
  private readonly buffers: readonly [States, States];
  /** For each phase, the heights from which a frame in it ends in `states`. */
  private readonly origins: States;
  /** Each phase's velocity, rounded to the grid each way. */
  private readonly down: Float64Array;
  private readonly up: Float64Array;

  constructor(
    private readonly game: EndlessGame,
    private readonly effort?: Effort,
  ) {
    const { grid } = game;
    const { velocity } = game.course.motion;
    const buffer = (): States => new States(velocity.length, undefined, grid.isExact ? grid.unit : 0);
    this.buffers = [buffer(), buffer()];
    this.states = this.origins = buffer();
    this.sky = skyOf(game);
    this.down = velocity.map((value) => grid.down(value));
    this.up = velocity.map((value) => grid.up(value));
  }

  /** @param isFirstPipe Whether to follow the phases that only the fall from the start has. */
  start(goal: States, gates: readonly Gate[], isFirstPipe: boolean): void {
    const { lasting, fall } = this.game.course.motion;
    this.states = goal;
    this.gates = gates;
    this.phases = isFirstPipe ? fall.length : lasting;
    this.framesLeft = 0;
    this.isSteady = false;
  }

  /** The result is overwritten by later calls. */
  backTo(framesLeft: number): States {
    const { grid, course } = this.game;
    const { fall, bounce } = course.motion;
    const { origins, phases } = this;
    const firstBouncing = grid.down(course.stops.noBounceAbove) + grid.unit;
    while (this.framesLeft < framesLeft && !this.isSteady) {
      const earlier = this.buffers[this.framesLeft % 2]!;
      this.findOrigins(openingAt(this.gates, this.framesLeft, this.sky));
      earlier.clear();
      for (let phase = 0; phase < phases; phase++) {
        earlier.addBoth(origins, fall[phase]!, origins, bounce[phase]!, firstBouncing);
        earlier.endPhase();
      }
      this.isSteady = earlier.equals(this.states) && this.gates.every(({ farthest }) => farthest < this.framesLeft);
      this.states = earlier;
      this.effort?.spend(phases + earlier.size / 2, this.framesLeft);
      this.framesLeft++;
    }
    return this.states;
  }

  private findOrigins(opening: Opening): void {
    const { origins, states, down, up, phases } = this;
    const { grid, course } = this.game;
    const { atCeiling, atFloor } = course.motion;
    const { ceiling, floor } = course.stops;
    const { starts, bounds } = states;
    const { low, high, hasCeiling, hasFloor } = landingsIn(course.stops, opening.low, opening.high);
    const [least, most] = [grid.up(low), grid.down(high)];
    const [pastCeiling, pastFloor] = [grid.down(ceiling - grid.unit), grid.up(floor + grid.unit)];
    origins.clear();
    for (let phase = 0; phase < phases; phase++) {
      const winsAbove = hasCeiling && states.has(atCeiling[phase]!, ceiling);
      const winsBelow = hasFloor && states.has(atFloor[phase]!, floor);
      if (winsAbove) origins.add(-UNBOUNDED, pastCeiling - up[phase]!);
      for (let index = starts[phase]!, end = phase < states.phases ? starts[phase + 1]! : 0; index < end; index += 2) {
        const from = bounds[index]!;
        const until = bounds[index + 1]!;
        if (from > most || until < least || least > most) continue;
        origins.add(
          winsAbove && from <= ceiling ? -UNBOUNDED : (from > least ? from : least) - down[phase]!,
          winsBelow && until >= floor ? UNBOUNDED : (until < most ? until : most) - up[phase]!,
        );
      }
      if (winsBelow) origins.add(pastFloor - down[phase]!, UNBOUNDED);
      origins.endPhase();
    }
  }
}

/** Roughly where a flight can be. It only steers the search for a killing run, so it may cost a verdict but never make one. */
export class ForwardWalk {
  /** Heights this near each other are taken as joined, which keeps the lists short. */
  readonly joins: number;
  /** For each phase, the phases that lead to it. One that does so by a bounce is written as its complement. */
  private readonly sources: number[][];
  private readonly moved: States;
  private readonly buffers: readonly States[];
  private readonly unions: readonly States[];
  private readonly hitsCeiling: Uint8Array;
  private readonly hitsFloor: Uint8Array;

  constructor(private readonly game: EndlessGame) {
    const { fall, bounce } = game.course.motion;
    const joins = (this.joins = Math.max(game.course.pixel, game.grid.unit));
    this.sources = fall.map(() => []);
    fall.forEach((target, phase) => this.sources[target]?.push(phase));
    bounce.forEach((target, phase) => this.sources[target]?.push(~phase));
    this.moved = new States(fall.length, undefined, joins);
    this.buffers = [0, 1].map(() => new States(fall.length, undefined, joins));
    this.unions = [0, 1].map(() => new States(1, undefined, joins));
    this.hitsCeiling = new Uint8Array(fall.length);
    this.hitsFloor = new Uint8Array(fall.length);
  }

  /** The states after one more frame, which must end in `opening`. The result is overwritten by the next call but one. */
  advance(states: States, opening: Opening): States {
    const { moved, hitsCeiling, hitsFloor } = this;
    const { stops } = this.game.course;
    const next = this.buffers[states === this.buffers[0] ? 1 : 0]!;
    const { low, high, hasCeiling, hasFloor } = landingsIn(stops, opening.low, opening.high);
    this.move(states);
    next.clear();
    for (let phase = 0; phase < moved.phases; phase++) {
      if (hasCeiling && hitsCeiling[phase]) next.add(stops.ceiling, stops.ceiling);
      for (let index = moved.starts[phase]!; index < moved.starts[phase + 1]!; index += 2) {
        next.add(Math.max(moved.bounds[index]!, low), Math.min(moved.bounds[index + 1]!, high));
      }
      if (hasFloor && hitsFloor[phase]) next.add(stops.rest, stops.rest);
      next.endPhase();
    }
    return next;
  }

  /** Finds the heights before any stop acts, and the phases in which the stops leave a flight. */
  private move(states: States): void {
    const { moved, sources, unions, hitsCeiling, hitsFloor } = this;
    const { grid, course } = this.game;
    const { velocity, atCeiling, atFloor } = course.motion;
    const { ceiling, floor, noBounceAbove } = course.stops;
    const firstBouncing = grid.down(noBounceAbove) + grid.unit;
    moved.clear();
    hitsCeiling.fill(0);
    hitsFloor.fill(0);
    for (let phase = 0; phase < sources.length; phase++) {
      const list = sources[phase]!;
      let from = states;
      let at = list[0] ?? -1;
      if (list.length > 1 || at < 0) {
        at = -1;
        for (const source of list) {
          const union = unions[from === unions[0] ? 1 : 0]!;
          union.clear();
          union.addBoth(from, at, states, source < 0 ? ~source : source, source < 0 ? firstBouncing : -Infinity);
          union.endPhase();
          from = union;
          at = 0;
        }
      }
      for (let index = at < 0 ? 0 : from.starts[at]!, end = from.starts[at + 1]!; index < end; index += 2) {
        const low = from.bounds[index]! + velocity[phase]!;
        const high = from.bounds[index + 1]! + velocity[phase]!;
        moved.add(low, high);
        if (low < ceiling) hitsCeiling[atCeiling[phase]!] = 1;
        if (high > floor) hitsFloor[atFloor[phase]!] = 1;
      }
      moved.endPhase();
    }
  }
}
