import type { Choice, Game } from '@games/cosmo-physics';
import { firstThat } from '@games/internal';
import { type Band, Draws } from './draws';
import { periodsOf } from './periods';

/** Pipes in a row that are drawn alike and approached at one speed. */
export interface Stage {
  /** The index of its first pipe, and of the next stage's: Infinity for the last. */
  readonly first: number;
  readonly end: number;
  readonly tops: Draws;
  readonly spacings: Draws;
  /** The narrowest gap. A wider one with the same top holds it, so no other need be tried. */
  readonly gap: number;
  readonly maxJump: number;
  /** The speed while one of its pipes is the first that is not behind. */
  readonly speed: number;
}

/** A stage begins wherever the draws or the speed change. */
export function stagesOf(game: Game): Stage[] {
  const known = new Map<Choice, Draws>();
  const drawsOf = (choice: Choice): Draws => known.get(choice) ?? known.set(choice, new Draws(choice)).get(choice)!;
  return periodsOf(game).map(({ after, topHeight, spacing, gap, maxJump = Infinity, pipeSpeed }, index, periods) => ({
    first: after,
    end: periods[index + 1]?.after ?? Infinity,
    tops: drawsOf(topHeight!),
    spacings: drawsOf(spacing!),
    gap: drawsOf(gap!).least,
    maxJump,
    speed: pipeSpeed,
  }));
}

/** The stage of the pipe with this index. */
export function stageAt(stages: readonly Stage[], pipe: number): Stage {
  return stages[firstThat((index) => stages[index]!.end > pipe, 0, stages.length - 1)]!;
}

/** The tops that a stage may draw after one, or after none. */
export function topsAfter({ tops, maxJump }: Stage, last: number | undefined): Band {
  return last === undefined ? tops : tops.after({ least: last, greatest: last }, maxJump);
}
