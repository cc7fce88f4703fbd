import type { Game } from '@games/cosmo-physics';
import type { Budget } from '../../input/budget';
import { perfectFlight } from '../pass-chance';
import { compileWithGates } from '../play/gates';
import { dealerOf, segmentsOf } from './segments';
import { type Sample, sampleOf } from './survival';

/** In each level. A longer one would mostly be dealt in vain, since its first block ends it. */
const PIPES_A_RUN = 200;
/** So many deaths leave an error of a tenth. */
const ENOUGH_DEATHS = 100;
/** So many pipes without a death show a median score over 10,000. */
const ENOUGH_PIPES = 44_000;
/** So many runs through a segment tell the share that it ends to within 3%. */
const ENOUGH_RUNS = 250;
/** The rule of three: what did not happen in n tries has a chance below 3 / n, which is two errors of this over n. */
const UNSEEN_DEATHS = 1.5;

/**
 * Where a perfect player dies: at the first place in each sampled level that the exact search cannot pass.
 *
 * @param effort The share of a forecast's work to do.
 */
export function samplePerfectPlay(game: Game, seed: number, effort: number, budget: Budget): Sample {
  return sampleOf(segmentsOf(game), 0, (segment) => {
    const deal = dealerOf(game, segment, seed, PIPES_A_RUN);
    const length = segment.end - segment.first;
    const tallies = Array.from({ length: segment.isSettling ? length : 1 }, () => ({ pipes: 0, deaths: 0 }));
    const most = Math.min(ENOUGH_PIPES, ENOUGH_RUNS * length);
    let pipes = 0;
    for (let blocked = 0; blocked < effort * ENOUGH_DEATHS && pipes < effort * most;) {
      const { level, first, end } = deal();
      const { course, gates } = compileWithGates(level, budget);
      budget.begin('forecast', course.frames);
      const { survived } = perfectFlight(course, budget);
      const passed = gates.filter((gate) => gate <= survived).length;
      for (let pipe = first; pipe < end && pipe <= passed; pipe++, pipes++) {
        const tally = tallies[pipe - first] ?? tallies[0]!;
        tally.pipes++;
        if (pipe === passed) tally.deaths++;
      }
      if (passed < end) blocked++;
    }
    const risks = tallies.map(({ pipes, deaths }) => {
      if (pipes === 0) return { value: 1, error: 0 };
      const unseen = segment.end === Infinity && deaths < pipes ? UNSEEN_DEATHS : 0;
      return { value: deaths / pipes, error: Math.max(unseen, Math.sqrt(deaths * (1 - deaths / pipes))) / pipes };
    });
    return { risks, pipes };
  });
}
