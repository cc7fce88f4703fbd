import type { Game } from '@games/cosmo-physics';
import type { Budget } from '../../input/budget';
import { changesOf } from '../../model/dials';
import { dealerOf } from './dealer';
import { type Tier, LifeTable, SETTLING_PIPES } from './life-table';
import type { Hand } from '../options';
import { riskOfSteepPipes } from './steep-pipes';
import { PIPES_AFTER, PIPES_BEFORE, Run } from './run';

/** The first runs get this much work, about two seconds', and as many pipes of each stage as that pays for. */
const FIRST_WORK = 120e6;
const [FEWEST_PIPES, MOST_PIPES] = [6, 20];
/** Fewer runs say little of the first pipes, so a game gets fewer only if even the shortest are too dear. */
const [FEWEST_RUNS, USUAL_RUNS] = [3, 5];
/** More runs follow until the risk's error is this share of it, or this much work is done: about half a second's. */
const CLOSE_ENOUGH = 0.04;
const ENOUGH_WORK = 22e6;
/** An error below this shows in no forecast. */
const NO_RISK = 1e-6;
/** Neighbouring pipes share a top, so they are not independent samples. Batches of this many nearly are. */
const BATCH_PIPES = 4;
/** A run skips to the long run once fewer of its players than this are left, since they cannot show in the curve. */
const FEW_LEFT = 1e-3;
/** A longer part of a run is cut, so that there is a place to skip from. */
const LONGEST_PART = 40;
/** The pipes of a run that are flown but say nothing of the long run. */
const UNMEASURED_PIPES = SETTLING_PIPES + PIPES_AFTER;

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
): { tiers: Tier[]; pipes: number } {
  const changes = changesOf(game);
  const table = new LifeTable(changes, BATCH_PIPES);
  const deal = dealerOf(game, seed);
  const nextRun = (): Run => new Run(deal(table.settled + MOST_PIPES + PIPES_AFTER), hand, budget);
  let run = nextRun();
  const affordable = FIRST_WORK / run.workOfAPipe;
  const runs = within(FEWEST_RUNS, affordable / (FEWEST_PIPES + UNMEASURED_PIPES), USUAL_RUNS);
  const parts = partsOf(changes, within(FEWEST_PIPES, affordable / runs - UNMEASURED_PIPES, MOST_PIPES));
  for (let index = 0, work = 0; ; index++, run = nextRun()) {
    let left = 1;
    for (const part of parts) {
      if (left < FEW_LEFT && part !== parts.at(-1)) continue;
      for (const { pipe, exposed, risk } of run.risks(part.first, part.end)) {
        table.record(index, pipe, exposed, risk);
        left *= 1 - risk;
      }
      work += (part.end - part.first + PIPES_AFTER) * run.workOfAPipe;
    }
    const { value, error } = table.tiers().at(-1)!.risk;
    if (index + 1 >= effort * runs && (error <= CLOSE_ENOUGH * value + NO_RISK || work >= effort * ENOUGH_WORK)) break;
  }
  const tiers = table.tiers();
  const last = tiers.pop()!;
  const risk = riskOfSteepPipes(last, (pipes) => new Run(deal(pipes), hand, budget));
  return { tiers: [...tiers, { ...last, risk }], pipes: table.pipes };
}

function within(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(most, Math.floor(value)));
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
