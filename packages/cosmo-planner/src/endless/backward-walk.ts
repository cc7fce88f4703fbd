import { type EndlessGame, type Opening, skyOf } from '../model/endless/endless-game';
import { UNBOUNDED } from '../model/endless/height-grid';
import { NONE } from '../model/motion/motion';
import { landingsIn } from '../model/motion/stops';
import type { Effort } from './effort';
import { States } from './states';

/** In units of the grid. In a frame a stop's bound moves inward by under two, a velocity's by under one, and a sum rounds by less. */
const LEEWAY = 4;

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
 *
 * A generous walk errs the other way. Every opening and every move is wider by more than all of a frame's rounding to the
 * grid takes away, and a fall that outruns the phases, as one from far above an open sky can, wins.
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
  private readonly leeway: number;
  private readonly buffers: readonly [States, States];
  /** For each phase, the heights from which a frame in it ends in `states`. */
  private readonly origins: States;
  /** Each phase's velocity, rounded to the grid each way. */
  private readonly down: Float64Array;
  private readonly up: Float64Array;

  constructor(
    private readonly game: EndlessGame,
    private readonly effort?: Effort,
    private readonly isGenerous = false,
  ) {
    const { grid } = game;
    const { velocity } = game.course.motion;
    const buffer = (): States => new States(grid.isExact ? grid.unit : 0, velocity.length);
    this.buffers = [buffer(), buffer()];
    this.states = this.origins = buffer();
    this.sky = skyOf(game);
    this.leeway = isGenerous && !grid.isExact ? LEEWAY * grid.unit : 0;
    this.down = velocity.map((value) => grid.down(value) + this.leeway);
    this.up = velocity.map((value) => grid.up(value) - this.leeway);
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
    const { origins, phases, isGenerous } = this;
    const firstBouncing = grid.down(course.stops.noBounceAbove) + grid.unit;
    while (this.framesLeft < framesLeft && !this.isSteady) {
      const earlier = this.buffers[this.framesLeft % 2]!;
      this.findOrigins(openingAt(this.gates, this.framesLeft, this.sky));
      earlier.keepRows(0);
      for (let phase = 0; phase < phases; phase++) {
        if (isGenerous && fall[phase] === NONE) earlier.append(-UNBOUNDED, UNBOUNDED);
        else earlier.addBoth(origins, fall[phase]!, bounce[phase]!, firstBouncing);
        earlier.endRow();
      }
      this.isSteady = earlier.equals(this.states) && this.gates.every(({ farthest }) => farthest < this.framesLeft);
      this.states = earlier;
      this.effort?.spend(phases + earlier.size / 2, this.framesLeft);
      this.framesLeft++;
    }
    return this.states;
  }

  private findOrigins(opening: Opening): void {
    const { origins, states, down, up, phases, leeway } = this;
    const { grid, course } = this.game;
    const { atCeiling, atFloor } = course.motion;
    const { ceiling, floor } = course.stops;
    const { starts, bounds } = states;
    const { low, high, hasCeiling, hasFloor } = landingsIn(course.stops, opening.low - leeway, opening.high + leeway);
    const [least, most] = [grid.up(low), grid.down(high)];
    const [pastCeiling, pastFloor] = [grid.down(ceiling - grid.unit), grid.up(floor + grid.unit)];
    origins.keepRows(0);
    for (let phase = 0; phase < phases; phase++) {
      const winsAbove = hasCeiling && states.has(atCeiling[phase]!, ceiling);
      const winsBelow = hasFloor && states.has(atFloor[phase]!, floor);
      if (winsAbove) origins.append(-UNBOUNDED, pastCeiling - up[phase]!);
      for (let index = starts[phase]!, end = phase < states.rows ? starts[phase + 1]! : 0; index < end; index += 2) {
        const from = bounds[index]!;
        const until = bounds[index + 1]!;
        if (from > most || until < least || least > most) continue;
        origins.append(
          winsAbove && from <= ceiling ? -UNBOUNDED : (from > least ? from : least) - down[phase]!,
          winsBelow && until >= floor ? UNBOUNDED : (until < most ? until : most) - up[phase]!,
        );
      }
      if (winsBelow) origins.append(pastFloor - down[phase]!, UNBOUNDED);
      origins.endRow();
    }
  }
}
