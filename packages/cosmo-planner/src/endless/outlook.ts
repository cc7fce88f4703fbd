import type { Bounds } from '../model/corridor';
import { type EndlessGame, openingOf } from '../model/endless/endless-game';
import { FAR, type Grid } from '../model/endless/grid';
import type { Timetable } from '../model/endless/timetable';

/** The heights from `low` to `high`, both included. */
export interface Opening {
  readonly low: number;
  readonly high: number;
}

/** Pipes whose tops are from `least` to `greatest`, taken as one pipe that is open only where all of them are. */
export interface Band {
  readonly least: number;
  readonly greatest: number;
}

/** The bands that end at these tops, and leave out none that the game can draw. */
export function bandsUpTo({ tops }: EndlessGame, cuts: readonly number[]): Band[] {
  return cuts.map((greatest, index) => ({ least: tops.above(cuts[index - 1] ?? -Infinity), greatest }));
}

/**
 * What a pilot can tell apart. The kind of a pipe is its band and its stride from the pipe before, as the number
 * `band * strides.length + stride`. A queue is the kinds of `sight - 1` pipes in a row, as the digits of one number, the
 * nearest first. A view is the band of the nearest pipe and the queue behind it, as `band * queues + queue`.
 */
export class Outlook {
  readonly kinds: number;
  readonly queues: number;
  readonly views: number;
  readonly strides: readonly number[];
  private readonly sky: Opening;
  private readonly openings: readonly Opening[];
  private readonly anyPipe: Opening;

  constructor(
    readonly game: EndlessGame,
    readonly timetable: Timetable,
    readonly bands: readonly Band[],
    readonly sight: number,
  ) {
    this.strides = timetable.strides;
    this.kinds = bands.length * this.strides.length;
    this.queues = this.kinds ** (sight - 1);
    this.views = bands.length * this.queues;
    this.sky = onGrid(game.grid, game.sky);
    this.openings = bands.map(({ least, greatest }) => onGrid(game.grid, openingOf(game, least, greatest)));
    this.anyPipe = onGrid(game.grid, openingOf(game, game.tops.least, game.tops.greatest));
  }

  /** The queue that is known at the checkpoint before a view, whose nearest pipe is then `stride` away. */
  queueBefore(view: number, stride: number): number {
    const { queues, kinds } = this;
    const nearest = Math.floor(view / queues) * this.strides.length + stride;
    return Math.floor((nearest * queues + (view % queues)) / kinds);
  }

  /**
   * The heights that a view's pipes allow, by the frames left to the checkpoint; beyond the list they allow all. Pipes
   * further on may be beside Cosmo already. One that is out of sight may have any top, and be as near as any can.
   */
  pipeOpenings(view: number): Opening[] {
    const { kinds, queues, strides } = this;
    const { nearest, farthest } = this.timetable;
    const allowed: Opening[] = Array.from({ length: farthest + 1 }, () => EVERYWHERE);
    const narrow = (opening: Opening, distance: number): void => {
      for (let left = Math.max(0, nearest - distance); left <= farthest - distance; left++) {
        allowed[left] = overlapOf(allowed[left]!, opening);
      }
    };
    narrow(this.openings[Math.floor(view / queues)]!, 0);
    let distance = 0;
    for (let place = queues / kinds, seen = 1; seen < this.sight; place /= kinds, seen++) {
      const kind = Math.floor(view / place) % kinds;
      narrow(this.openings[Math.floor(kind / strides.length)]!, (distance += strides[kind % strides.length]!));
    }
    narrow(this.anyPipe, distance + strides[0]!);
    return allowed;
  }

  /** The same with the floor and ceiling. The last one holds for all frames beyond. */
  corridor(view: number): Opening[] {
    return [...this.pipeOpenings(view), EVERYWHERE].map((opening) => overlapOf(opening, this.sky));
  }
}

const EVERYWHERE: Opening = { low: -FAR, high: FAR };

function overlapOf(a: Opening, b: Opening): Opening {
  return { low: Math.max(a.low, b.low), high: Math.min(a.high, b.high) };
}

function onGrid(grid: Grid, { low, high }: Bounds): Opening {
  return overlapOf(EVERYWHERE, { low: grid.up(low), high: grid.up(high) - grid.unit });
}
