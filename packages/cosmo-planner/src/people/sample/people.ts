import type { Game } from '@games/cosmo-physics';
import type { Budget } from '../../input/budget';
import { changesOf } from '../../model/dials';
import { dealerOf } from './dealer';
import { type Band, LifeTable, SETTLING_PIPES } from './life-table';
import type { Hand } from '../options';
import { riskOfSteepPipes } from './steep-pipes';
import { PIPES_AFTER, PIPES_BEFORE, Run } from './run';

/** Fewer runs would say too little of the first pipes, and of the error. */
const FEWEST_RUNS = 5;
/** Of each stage in each run: as many as the work of the fewest runs allows, within these bounds. */
const [FEWEST_PIPES, MOST_PIPES] = [6, 20];
const WORK_OF_FEWEST_RUNS = 150e6;
/** More runs follow until the risk's error is this share of it, or this much work is done: about half a second's. */
const CLOSE_ENOUGH = 0.04;
const ENOUGH_WORK = 30e6;
/** An error below this shows in no forecast. */
const NO_RISK = 1e-6;
/** Neighbouring pipes share a top, so they are not independent samples. Batches of this many nearly are. */
const BATCH_PIPES = 4;
/** A run skips to the long run once fewer of its players than this are left, since they cannot show in the curve. */
const FEW_LEFT = 1e-3;
/** A longer part of a run is cut, so that there is a place to skip from. */
const LONGEST_PART = 40;

/**
 * The risk at each pipe of a game, from the crowds of several sampled levels.
 *
 * @param effort The share of a forecast's work to do.
 */
export function samplePeople(
  game: Game,
  hand: Hand,
  seed: number,
  effort: number,
  budget: Budget,
): { bands: Band[]; pipes: number } {
  const changes = changesOf(game);
  const table = new LifeTable(changes, BATCH_PIPES);
  const deal = dealerOf(game, seed);
  let parts: Part[] | undefined;
  for (let index = 0, work = 0; ; index++) {
    const run = new Run(deal(table.settled + MOST_PIPES + PIPES_AFTER), hand, budget);
    const affordable = Math.floor(WORK_OF_FEWEST_RUNS / FEWEST_RUNS / run.workOfAPipe);
    parts ??= partsOf(changes, Math.max(FEWEST_PIPES, Math.min(MOST_PIPES, affordable)));
    let left = 1;
    for (const part of parts) {
      if (left < FEW_LEFT && part !== parts.at(-1)) continue;
      for (const { pipe, exposed, risk } of run.risks(part.first, part.end)) {
        table.record(index, pipe, exposed, risk);
        left *= 1 - risk;
      }
      work += (part.end - part.first + PIPES_AFTER) * run.workOfAPipe;
    }
    const { value, error } = table.bands().at(-1)!.risk;
    if (index + 1 >= effort * FEWEST_RUNS && (error <= CLOSE_ENOUGH * value + NO_RISK || work >= effort * ENOUGH_WORK))
      break;
  }
  const bands = table.bands();
  const last = bands.pop()!;
  const risk = riskOfSteepPipes(last, (pipes) => new Run(deal(pipes), hand, budget));
  return { bands: [...bands, { ...last, risk }], pipes: table.pipes };
}

/** The pipes from `first` up to `end`, which one crowd flies. */
interface Part {
  readonly first: number;
  end: number;
}

/** The first pipes of each stage. Its later ones are like them. */
function partsOf(changes: readonly number[], pipes: number): Part[] {
  const parts: Part[] = [];
  for (const [index, first] of changes.entries()) {
    const end = Math.min(first + SETTLING_PIPES + pipes, changes[index + 1] ?? Infinity);
    const last = parts.at(-1);
    // The long run gets a crowd of its own, in case nobody lives to see it.
    const goesOn = last && first - last.end <= PIPES_BEFORE + PIPES_AFTER && first - last.first < LONGEST_PART;
    if (goesOn && index < changes.length - 1) last.end = end;
    else parts.push({ first, end });
  }
  return parts;
}
