import type { GameInput } from '@games/cosmo-physics';
import { callable } from '@games/internal';
import { Budget } from '../../input/budget';
import { checkOptions, pixels } from '../../input/options';
import type { PlanReport } from '../../pilot/options';
import type { Reading } from '../../pilot/reading';
import { Autopilot } from './autopilot';
import { advisorRules, type EndlessAdvisorOptions, roomierStatesOf, safeStatesOf } from './safe-game';

/** Says whether to bounce in the coming frame. Call it before every frame, from the first. */
export type EndlessPilot = (reading: Reading) => boolean;

/** Options of `createEndlessPilot`. The limits hold for making the pilot. */
export interface EndlessPilotOptions extends EndlessAdvisorOptions {
  /** The pixels by which readings may be off before they count as drift. */
  readonly tolerance?: number | undefined;
  /** Called at the start, and whenever the state, the constants or a pipe are not the game's. */
  readonly onPlan?: ((report: PlanReport) => void) | undefined;
}

const RULES = { ...advisorRules, tolerance: pixels, onPlan: callable };

/**
 * A pilot that never dies in a safe game, whether x moves or the pipes scroll. It keeps most of the room that the game has.
 * Where no proof covers what it reads, it flies as `createPilot` does at its safest. Throws `not-safe` for a game that is
 * not shown safe.
 *
 * @example
 * ```ts
 * import { games } from '@games/cosmo-physics/games';
 * import { createEndlessPilot } from '@games/cosmo-planner/endless';
 *
 * const pilot = createEndlessPilot(games['flappy-bird-gymnasium']);
 * console.log(pilot({ cosmo: { y: 244 }, pipes: [{ position: 288, topHeight: 150, gap: 100 }] })); // false
 * ```
 */
export function createEndlessPilot(game: GameInput, options: EndlessPilotOptions = {}): EndlessPilot {
  return endlessPilot(game, options);
}

/** The same, with a limit on each call that the ordinary pilot has to answer. */
export function endlessPilot(game: GameInput, options: EndlessPilotOptions, timeLimitMs?: number): EndlessPilot {
  const checked = checkOptions(options, RULES);
  const { tolerance, onPlan } = checked;
  const budget = new Budget(checked);
  const safe = safeStatesOf(game, checked, budget);
  const pilot = new Autopilot([...roomierStatesOf(safe, budget), safe], { tolerance, onPlan, timeLimitMs });
  return (reading) => pilot.decide(reading);
}
