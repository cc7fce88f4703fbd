import type { Band } from '../model/endless/draws';
import { type EndlessGame, openingOf } from '../model/endless/endless-game';
import { type Stage, stageAt } from '../model/endless/stages';
import type { Stride } from '../model/endless/timetable';
import type { Gate } from './backward-walk';

/** Fewer pipes than this that are alike cost less one by one than as a fixed point, and need not be survived for ever. */
const FEWEST_IN_A_LOOP = 4;

/** A band of a stage's tops. Bands of different stages that end at the same cut have the same number. */
export interface NumberedBand extends Band {
  readonly number: number;
}

/** All that a pilot tells apart in a pipe. */
export interface Look {
  readonly band: NumberedBand;
  readonly stride: Stride;
}

/** What a pilot can tell apart, when it sees `sight` pipes and their tops are split at `cuts`. */
export class Outlook {
  private readonly bands = new Map<Stage['tops'], NumberedBand[]>();
  /** How many pipes can bear on the way to one checkpoint, by being in sight or beside Cosmo. */
  private readonly depth: number;

  /** @param isSample Keeps only the greatest top of each band, and two strides: a game that is no harder, and quick to solve. */
  constructor(
    readonly game: EndlessGame,
    readonly cuts: readonly number[],
    readonly sight: number,
    private readonly isSample = false,
  ) {
    const { all } = game.timetable;
    const shortest = all.reduce((least, { frames }) => Math.min(least, frames), Infinity);
    this.depth = all.reduce((most, { farthest }) => Math.max(most, Math.floor(farthest / shortest) + 1), sight);
  }

  bandsAt(pipe: number): readonly NumberedBand[] {
    const { tops } = stageAt(this.game.stages, pipe);
    let bands = this.bands.get(tops);
    if (bands) return bands;
    bands = this.cuts.flatMap((cut, number) => {
      const band = tops.between(this.cuts[number - 1] ?? -Infinity, cut);
      return band ? { number, least: this.isSample ? band.greatest : band.least, greatest: band.greatest } : [];
    });
    this.bands.set(tops, bands);
    return bands;
  }

  /** The looks that a pipe can have, after one in the band `last`. */
  looksAt(pipe: number, last: Band | undefined): Look[] {
    const { tops, maxJump } = stageAt(this.game.stages, pipe);
    const { least, greatest } = last ? tops.after(last, maxJump) : tops;
    const all = this.game.timetable.stridesAt(pipe);
    const strides = this.isSample && all.length > 2 ? [all[0]!, all.at(-1)!] : all;
    return this.bandsAt(pipe)
      .filter((band) => band.least <= greatest && band.greatest >= least)
      .flatMap((band) => strides.map((stride) => ({ band, stride })));
  }

  /** The checkpoints, by their pipes, that are taken as one with this pipe's, since the same things can come after each. */
  sectionAt(pipe: number): { first: number; end: number } {
    const { first, end: stageEnd } = stageAt(this.game.stages, pipe);
    const end = stageEnd - this.depth;
    return pipe >= 0 && pipe < end && end - first >= FEWEST_IN_A_LOOP ? { first, end } : { first: pipe, end: pipe + 1 };
  }

  /** The frames from the checkpoint before `pipe` to that of the last pipe in this view, and the top speed meanwhile. */
  spanOf(pipe: number, view: readonly Look[]): { frames: number; speed: number } {
    return {
      frames: view.reduce((sum, { stride }) => sum + stride.frames, 0),
      speed: view.reduce((most, _, ahead) => Math.max(most, stageAt(this.game.stages, pipe + ahead).speed), 0),
    };
  }

  /** What a pilot with this view of the pipes from `pipe` on still knows at its checkpoint, as a proof writes it. */
  knownAfter(pipe: number, view: readonly Look[]): number[] {
    if (view.length > 1) return view.slice(1).flatMap(({ band, stride }) => [band.number, stride.frames]);
    return stageAt(this.game.stages, pipe + 1).maxJump < Infinity ? [view[0]!.band.number] : [];
  }

  /**
   * The gates on the way to a pipe's checkpoint. Pipes further on may be beside Cosmo already. One that is out of sight may
   * have any top that can follow, and be as near as any can.
   */
  gatesOf(pipe: number, view: readonly Look[]): Gate[] {
    const { game } = this;
    const gates: Gate[] = [];
    let tops: Band = view[0]!.band;
    for (let ahead = 0, distance = 0; ahead < this.depth; ahead++) {
      const stage = stageAt(game.stages, pipe + ahead);
      const strides = ahead < view.length ? [view[ahead]!.stride] : game.timetable.stridesAt(pipe + ahead);
      const before = tops;
      tops = view[ahead]?.band ?? stage.tops.after(tops, stage.maxJump);
      // Once the pipes out of sight are all alike, the nearest of them stands for the rest.
      const isAsBefore = tops.least === before.least && tops.greatest === before.greatest;
      if (isAsBefore && ahead > view.length && pipe + ahead > game.stages.at(-1)!.first + 1) break;
      const lead = strides.reduce((most, { frames, farthest }) => Math.max(most, farthest - frames), -Infinity);
      const farthest = ahead === 0 ? strides[0]!.farthest : lead - distance;
      if (ahead > 0) distance += strides[0]!.frames;
      const nearest = ahead === 0 ? game.timetable.nearest : 0;
      if (farthest >= nearest) gates.push({ ...openingOf(game, tops, stage.gap), nearest, farthest });
    }
    return gates;
  }
}
