import type { Game } from '@games/cosmo-physics';
import type { Budget } from '../../input/budget';
import { changesOf } from '../../model/dials';
import { dealerOf } from './dealer';
import { compileWithGates } from '../play/gates';
import { type Tier, LifeTable } from './life-table';
import { perfectFlight } from '../pass-chance';

/** Of the long run, in each level. A longer level would mostly be dealt in vain, since its first block ends it. */
const PIPES_A_RUN = 200;
/** So many deaths leave an error of a tenth. */
const ENOUGH_DEATHS = 100;
/** So many pipes without a death show a median score over 10,000. */
const ENOUGH_PIPES = 44_000;
/** The rule of three: what did not happen in n tries has a chance below 3 / n, which is two errors of this over n. */
const UNSEEN_DEATHS = 1.5;

/**
 * Where a perfect player dies: at the first place in each sampled level that the exact search cannot pass.
 *
 * @param effort The share of a forecast's work to do.
 */
export function samplePerfectPlay(
  game: Game,
  seed: number,
  effort: number,
  budget: Budget,
): { tiers: Tier[]; pipes: number } {
  const table = new LifeTable(changesOf(game), Infinity);
  const deal = dealerOf(game, seed);
  let longRun = 0;
  for (let run = 0, deaths = 0; deaths < effort * ENOUGH_DEATHS && longRun < effort * ENOUGH_PIPES; run++) {
    const { course, gates } = compileWithGates(deal(table.settled + PIPES_A_RUN), budget);
    budget.begin('forecast', course.frames);
    const { survived } = perfectFlight(course, budget);
    for (const [pipe, gate] of gates.entries()) {
      table.record(run, pipe, 1, gate > survived ? 1 : 0);
      if (pipe >= table.settled) longRun++;
      if (gate > survived) break;
    }
    if (survived < course.frames) deaths++;
  }
  const tiers = table.tiers();
  const last = tiers.pop()!;
  const error = Math.max(last.risk.error, longRun > 0 ? UNSEEN_DEATHS / longRun : 0);
  return { tiers: [...tiers, { ...last, risk: { ...last.risk, error } }], pipes: table.pipes };
}
