// When the pipes of an endless game come by, in whole frames, however their positions round.
//
// Let a pipe's end reach the back of the hitbox after `u` moves of x. Its checkpoint is the state after
// `floor(u + SLACK) + 1` moves: the first in which it is behind beyond doubt. Its overshoot, how far behind it then is, lies
// between SLACK and 1 + SLACK moves. Errors in `u` of up to a quarter of SLACK change none of the bounds below.
import type { Game } from '@games/cosmo-physics';
import type { Budget } from '../../input/budget';
import { movesBeforeFirstTest, sidesOf } from '../pipes/passages';
import type { Band } from './draws';
import { addsExactly } from './height-grid';
import { type Stage, stageAt } from './stages';

/** In moves. */
export const SLACK = 2 ** -10;
const ANY_OVERSHOOT: Band = { least: SLACK, greatest: 1 + SLACK };
/** Rounding is reckoned for pipes up to this many spacings away, which is the greatest sight. */
const SPACINGS_IN_SIGHT = 8;
/** More strides than this, for one pipe or in all stages, cannot be searched. */
const [MAX_STRIDES, MAX_STRIDES_IN_ALL] = [10_000, 100_000];

/** One way in which a pipe can follow the one before it. */
export interface Stride {
  /** From the checkpoint before, or from the start, to its own. */
  readonly frames: number;
  /** The pipe is not tested against any height that is more frames than this before its checkpoint. */
  readonly farthest: number;
}

export class Timetable {
  /** No pipe is tested against a height that is fewer frames than this before its checkpoint. */
  readonly nearest: number;
  /** Every stride of every pipe but the first. */
  readonly all: Stride[] = [];
  /** False if pipes can come so thickly that one is never in sight, or so slowly that rounding exceeds the slack. */
  readonly isSound: boolean;
  /** The strides of each stage's first pipe, and of its others. */
  private readonly strides = new Map<Stage, readonly [Stride[], Stride[]]>();
  /** The same for the order of testing that puts a pipe earliest. */
  private readonly lead: number;
  private readonly slowest: number;

  constructor(
    private readonly game: Game,
    private readonly stages: readonly Stage[],
    budget: Budget,
  ) {
    // The height that is tested is a frame newer than the x that it is tested with, or a frame older.
    const own = game.rules.pipeTest === 'before-cosmo-moves' ? 2 : movesBeforeFirstTest(game);
    [this.nearest, this.lead] = game.rules.unsure?.includes('pipeTest') ? [0, 2] : [own, own];
    this.slowest = Math.min(...stages.map(({ speed }) => speed));
    this.isSound = this.roundsWithinSlack() && this.fill(budget);
  }

  /** The strides that the pipe with this index can have, the shortest first. */
  stridesAt(pipe: number): readonly Stride[] {
    const stage = stageAt(this.stages, pipe);
    return this.strides.get(stage)![pipe === stage.first ? 0 : 1];
  }

  /** The stride of a pipe that overshoots its checkpoint by at most so many moves. */
  strideOf(frames: number, overshoot: number, speed: number): Stride {
    const beside = (this.game.pipeWidth + this.game.cosmo.width) / speed + overshoot + SLACK;
    // Before the last checkpoint the pipes may have moved more slowly.
    const moves = beside < frames ? beside : frames + (beside - frames) * (speed / this.slowest);
    return { frames, farthest: Math.floor(moves) + this.lead - 1 };
  }

  /** Whether the first frame may test the pipes against the height of the start. */
  get testsStart(): boolean {
    return this.lead === 2;
  }

  /** So many frames before its checkpoint, a pipe that comes no faster than this is surely on the screen. */
  framesOnScreen(speed: number): number {
    const { canvasWidth = Infinity, pipeWidth, cosmo } = this.game;
    return Math.floor((canvasWidth + pipeWidth - (cosmo.x + sidesOf(this.game).back)) / speed);
  }

  private roundsWithinSlack(): boolean {
    const { cosmo, pipeWidth, endless } = this.game;
    const inSight = SPACINGS_IN_SIGHT * Math.max(...this.stages.map(({ spacings }) => spacings.greatest));
    const sizes = [cosmo.x, sidesOf(this.game).back, cosmo.width, endless.firstPosition, pipeWidth, inSight];
    const moves = sizes.reduce((sum, size) => sum + Math.abs(size), 0) / this.slowest;
    // A pipe is moved at most so many times while in sight, and each move rounds it by at most this share of them.
    return moves * moves * (Number.EPSILON / 2) <= SLACK / 4;
  }

  private fill(budget: Budget): boolean {
    const firstEnd = framesToFirstEnd(this.game);
    const opening = checkpointAfter(firstEnd);
    let overshoot: Band = { least: opening - firstEnd, greatest: opening - firstEnd };
    let before: Stage | undefined;
    for (const stage of this.stages) {
      const { spacings, speed } = stage;
      const listed = spacings.isListed ? spacings.all() : undefined;
      budget.spend(listed?.length ?? 0, 0);
      const ranges = listed?.map((spacing) => ({ least: spacing, greatest: spacing })) ?? [spacings];
      const entering = before ? arrivals(ranges, overshoot, before.speed, speed) : new Map([[opening, overshoot]]);
      if (!entering) return false;
      overshoot = listed?.every((spacing) => isWhole(spacing, speed))
        ? [...entering.values()].reduce(hullOf)
        : ANY_OVERSHOOT;
      const staying = arrivals(ranges, overshoot, speed, speed);
      if (!staying || opening < 2) return false;
      const [first, others] = [entering, staying].map((found) =>
        [...found].sort(([a], [b]) => a - b).map(([frames, { greatest }]) => this.strideOf(frames, greatest, speed)),
      ) as [Stride[], Stride[]];
      this.strides.set(stage, [first, others]);
      if (this.all.push(...(before ? first : []), ...others) > MAX_STRIDES_IN_ALL) return false;
      before = stage;
    }
    return true;
  }
}

/** For each number of frames in which a pipe can follow one with this overshoot, its own. Undefined if no proof could do. */
function arrivals(spacings: Band[], overshoot: Band, before: number, speed: number): Map<number, Band> | undefined {
  const ratio = before / speed;
  let past = { least: overshoot.least * ratio, greatest: overshoot.greatest * ratio };
  // A pipe that was behind by a hair just before its checkpoint has already set off the new speed.
  if (ratio !== 1 && overshoot.greatest >= 1 - 2 * SLACK) {
    past = hullOf(past, { least: 1 - 2 * SLACK, greatest: 1 + 2 * SLACK * Math.max(1, ratio) });
  }
  const found = new Map<number, Band>();
  const add = (frames: number, band: Band): unknown => found.set(frames, hullOf(found.get(frames) ?? band, band));
  for (const { least, greatest } of spacings) {
    if (ratio === 1 && least === greatest && isWhole(least, speed)) {
      add(least / speed, overshoot);
      continue;
    }
    const soonest = least / speed - past.greatest - 2 * SLACK;
    const latest = greatest / speed - past.least + 2 * SLACK;
    if (latest - soonest > MAX_STRIDES) return undefined;
    for (let frames = checkpointAfter(soonest); frames <= checkpointAfter(latest); frames++) {
      add(frames, { least: Math.max(SLACK, frames - latest), greatest: Math.min(1 + SLACK, frames - soonest) });
    }
  }
  return found.size > MAX_STRIDES || Math.min(...found.keys()) < 2 ? undefined : found;
}

/** Sums of such numbers do not round, so the pipe has the overshoot of the one before. Any other spacing may slip a frame. */
export function isWhole(spacing: number, speed: number): boolean {
  return addsExactly(speed) && spacing % speed === 0;
}

export function hullOf(a: Band, b: Band): Band {
  return { least: Math.min(a.least, b.least), greatest: Math.max(a.greatest, b.greatest) };
}

/** After how many moves the end of the first pipe reaches the back of the hitbox. */
export function framesToFirstEnd(game: Game): number {
  return (game.endless.firstPosition + game.pipeWidth - (game.cosmo.x + sidesOf(game).back)) / game.pipeSpeed;
}

export function checkpointAfter(end: number): number {
  return Math.floor(end + SLACK) + 1;
}
