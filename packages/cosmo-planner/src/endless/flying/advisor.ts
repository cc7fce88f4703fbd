import { CosmoError, type GameInput } from '@games/cosmo-physics';
import { Budget } from '../../input/budget';
import { checkOptions } from '../../input/options';
import { checkReading, type Reading } from '../../pilot/reading';
import type { Advice } from '../../questions/advice/advisor';
import { ChartReader, Charts } from './charts';
import { Navigator } from './navigator';
import { advisorRules, type EndlessAdvisorOptions, finerStatesOf, safeStatesOf } from './safe-game';

/** Says which moves in the coming frame stay safe for ever. Call it before every frame of one game, from the first. */
export type EndlessAdvisor = (params: Reading) => Advice;

/**
 * A shield for a safe game: an agent that only takes the moves that it leaves open never dies, and always has one. Neither is
 * open for pipes or constants that no proof of the game covers. Throws `not-safe` for a game that is not shown safe.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { createEndlessAdvisor } from '@games/cosmo-planner/endless';
 *
 * const advise = createEndlessAdvisor(games['flappy-bird-gymnasium']);
 * const pipes = [{ position: 60, topHeight: 150, gap: 100 }];
 * console.log(advise({ cosmo: { y: 220, velocity: 8 }, pipes })); // { wait: false, bounce: true }
 * ```
 */
export function createEndlessAdvisor(game: GameInput, options: EndlessAdvisorOptions = {}): EndlessAdvisor {
  return endlessAdvisors(game, options)();
}

/** Makes a function that gives an advisor for each flight. They share their charts, so another costs nothing. */
export function endlessAdvisors(game: GameInput, options: EndlessAdvisorOptions = {}): () => EndlessAdvisor {
  const checked = checkOptions(options, advisorRules);
  const budget = new Budget(checked);
  const charts = new Charts(finerStatesOf(safeStatesOf(game, checked, budget), budget));
  const { outlook } = charts.situations;

  return () => {
    const navigator = new Navigator(outlook.game, outlook.sight, 0);
    const reader = new ChartReader(charts, navigator.pipes, 0);
    const { cosmo } = navigator;
    const adviceBy = (needs?: 'any chart'): Advice => {
      const wait = reader.depthOf(cosmo.waiting, needs) >= 0;
      return { wait, bounce: cosmo.ignoresBounce ? wait : reader.depthOf(cosmo.bouncing, needs) >= 0 };
    };
    let wasFree = false;
    return (reading) => {
      checkReading(reading);
      if (wasFree && reading.bounced == null) {
        const expected = 'whether the frame before had a tap, since y and the velocity do not tell';
        if (cosmo.fitsBoth(reading.cosmo)) throw CosmoError.forValue('invalid-level', 'bounced', expected, undefined);
      }
      navigator.locate(reading);
      wasFree = false;
      if (!navigator.isSameGame || !cosmo.isKnown) return { wait: false, bounce: false };
      let advice = adviceBy();
      // Shown too few pipes, it cannot always be ready for both high and low ones.
      if (!advice.wait && !advice.bounce) advice = adviceBy('any chart');
      // Where a bounce leaves no trace but the wait after it, it is safe to take that wait for due.
      cosmo.expectsBounce = advice.bounce;
      wasFree = advice.wait && advice.bounce;
      return advice;
    };
  };
}
