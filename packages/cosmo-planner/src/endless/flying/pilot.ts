import type { GameInput } from '@games/cosmo-physics';
import { Budget } from '../../input/budget';
import { callback, checkOptions, pixels } from '../../input/options';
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

const RULES = { ...advisorRules, tolerance: pixels, onPlan: callback };

/**
 * A pilot that never dies in a safe game, whether x moves or the pipes scroll. It keeps most of the room that the game has.
 * Where no proof covers what it reads, it flies as `createPilot` does at its safest. Throws `not-safe` for a game that is
 * not shown safe.
 *
 * @example
 * ```ts
 * import { createEndlessPilot } from '@games/cosmo-planner/endless';
 *
 * const pilot = createEndlessPilot({
 *   cosmo: { x: 60, y: 200, velocity: 0, gravity: 0.5, bouncePower: -8, width: 30, height: 24 },
 *   pipeSpeed: 3,
 *   pipeWidth: 50,
 *   canvasHeight: 500,
 *   groundHeight: 60,
 *   endless: { firstPosition: 400, spacing: 210, topHeight: { min: 60, max: 240 }, gap: 130 },
 * });
 * const pipes = [{ position: 400, topHeight: 150, gap: 130 }];
 * console.log(pilot({ cosmo: { y: 200 }, pipes })); // false
 * ```
 */
export function createEndlessPilot(game: GameInput, options: EndlessPilotOptions = {}): EndlessPilot {
  return endlessPilot(game, options, undefined);
}

/** The same, with a limit on each call that the ordinary pilot has to answer. */
export function endlessPilot(
  game: GameInput,
  options: EndlessPilotOptions,
  timeLimitMs: number | undefined,
): EndlessPilot {
  const checked = checkOptions(options, RULES);
  const { tolerance, onPlan } = checked;
  const budget = new Budget(checked);
  const safe = safeStatesOf(game, checked, budget);
  const pilot = new Autopilot([...roomierStatesOf(safe, budget), safe], { tolerance, onPlan, timeLimitMs });
  return (reading) => pilot.decide(reading);
}
