import { callable, flag } from '@games/internal';
import { anObjective, flightRules, limitRules, pixels } from '../input/options';

/** What a pilot says of each new plan. */
export interface PlanReport {
  /** `start` for the first; `map` if the pipes or the constants are not the expected ones; or else `drift`. */
  readonly cause: 'start' | 'map' | 'drift';
  /** Whether the pipes that the pilot knows can be passed. Null if time ran out before that was known. */
  readonly passable: boolean | null;
  /** The margin of the plan, if it passes. */
  readonly margin: number | null;
}

/** Options of `createPilot`. */
export interface PilotOptions {
  /** As in `solve`, but `any` stays off the edges where that is cheap. */
  readonly objective?: 'any' | 'safest' | 'fewest' | undefined;
  /** How long one call may take. When that runs out, the pilot follows the best flight found so far. */
  readonly timeLimitMs?: number | undefined;
  /** Whether `pipes` holds only what is visible, perhaps nothing. The pilot then keeps its chances open for more. */
  readonly partialMap?: boolean | undefined;
  /** As in `solve`. If the margin cannot be kept, the pilot keeps what it can. */
  readonly minMargin?: number | undefined;
  /** As in `solve`. The pace holds from one plan to the next. */
  readonly minBounceInterval?: number | undefined;
  /**
   * The pixels by which readings of y and of positions may be off. The pilot keeps to its plan while they could be, and
   * flies so that such an error cannot crash it, where there is room.
   */
  readonly tolerance?: number | undefined;
  /** Called for each new plan. */
  readonly onPlan?: ((report: PlanReport) => void) | undefined;
}

export const pilotRules = {
  objective: anObjective,
  partialMap: flag,
  timeLimitMs: limitRules.timeLimitMs,
  ...flightRules,
  tolerance: pixels,
  onPlan: callable,
};
