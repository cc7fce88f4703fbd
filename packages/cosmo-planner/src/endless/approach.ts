import type { EndlessGame } from '../model/endless/endless-game';
import { FAR } from '../model/endless/grid';
import type { Effort } from './effort';
import type { Opening } from './outlook';
import { States } from './states';

/**
 * Walks back from a checkpoint, a frame at a time, keeping the states from which a goal can be reached there.
 *
 * It may lose states but never gains one. If y is at least `low - grid.down(velocity)`, with `low` on the grid, the true
 * sum of y and the velocity is at least `low`, and so is the rounded one. The same goes for `high`. So the set holds for
 * every double in it, however the flight came by it, and rounding cannot build up over an endless flight.
 */
export class Approach {
  /** How many frames before the checkpoint `states` is. Their own height is not tested yet. */
  framesLeft = 0;
  states: States;
  /** Whether the states are the same at every earlier frame. */
  isSteady = false;
  private corridor: readonly Opening[] = [];
  private readonly buffers: readonly [States, States];
  /** For each move, in place of a phase, the heights from which it ends in `states`. */
  private readonly origins: States;

  constructor(
    private readonly game: EndlessGame,
    private readonly effort?: Effort,
  ) {
    const { velocities, list } = game.moves;
    const buffer = (phases: number): States => new States(phases, 4 * phases, game.grid.isExact ? game.grid.unit : 0);
    this.buffers = [buffer(velocities.length), buffer(velocities.length)];
    this.origins = buffer(list.length);
    this.states = this.buffers[0];
  }

  start(goal: States, corridor: readonly Opening[]): void {
    this.states = goal;
    this.corridor = corridor;
    this.framesLeft = 0;
    this.isSteady = false;
  }

  /** The result is overwritten by later calls. */
  backTo(framesLeft: number): States {
    const openAir = this.corridor.length - 1;
    while (this.framesLeft < framesLeft && !this.isSteady) {
      const earlier = this.buffers[this.framesLeft % 2]!;
      this.findOrigins(this.corridor[Math.min(this.framesLeft, openAir)]!);
      this.joinOrigins(earlier);
      this.isSteady = this.framesLeft >= openAir && earlier.equals(this.states);
      this.states = earlier;
      this.effort?.spend(earlier.phases + earlier.size / 2, this.framesLeft);
      this.framesLeft++;
    }
    return this.states;
  }

  private findOrigins({ low, high }: Opening): void {
    const { origins, states } = this;
    const { grid } = this.game;
    const { starts, bounds } = states;
    const { ceiling, floor } = this.game.course.stops;
    const [least, most] = [Math.max(low, ceiling), Math.min(high, floor)];
    const [ceilingIsClear, floorIsClear] = [low <= ceiling && ceiling <= high, low <= floor && floor <= high];
    origins.clear();
    for (const { velocity, to, atCeiling, atFloor } of this.game.moves.list) {
      const [down, up] = [grid.down(velocity), grid.up(velocity)];
      const mayHitCeiling = ceilingIsClear && states.depth(atCeiling, ceiling) >= 0;
      const mayHitFloor = floorIsClear && states.depth(atFloor, floor) >= 0;
      if (mayHitCeiling) origins.add(-FAR, grid.down(ceiling - grid.unit) - up);
      for (let index = to < 0 ? 0 : starts[to]!, end = starts[to + 1]!; index < end; index += 2) {
        const from = Math.max(bounds[index]!, least);
        const until = Math.min(bounds[index + 1]!, most);
        if (from > until) continue;
        origins.add(
          mayHitCeiling && from === ceiling ? -FAR : grid.up(from) - down,
          mayHitFloor && until === floor ? FAR : grid.down(until) - up,
        );
      }
      if (mayHitFloor) origins.add(grid.up(floor + grid.unit) - down, FAR);
      origins.endPhase();
    }
  }

  private joinOrigins(earlier: States): void {
    const { grid } = this.game;
    const { fall, bounce } = this.game.moves;
    const { starts, bounds } = this.origins;
    const firstBouncing = grid.down(this.game.course.stops.noBounceAbove) + grid.unit;
    earlier.clear();
    for (let phase = 0; phase < fall.length; phase++) {
      let falling = starts[fall[phase]!]!;
      const fallingEnd = starts[fall[phase]! + 1]!;
      for (let index = starts[bounce[phase]!]!, end = starts[bounce[phase]! + 1]!; index < end; index += 2) {
        const low = Math.max(bounds[index]!, firstBouncing);
        for (; falling < fallingEnd && bounds[falling]! <= low; falling += 2) {
          earlier.add(bounds[falling]!, bounds[falling + 1]!);
        }
        earlier.add(low, bounds[index + 1]!);
      }
      for (; falling < fallingEnd; falling += 2) earlier.add(bounds[falling]!, bounds[falling + 1]!);
      earlier.endPhase();
    }
  }
}
