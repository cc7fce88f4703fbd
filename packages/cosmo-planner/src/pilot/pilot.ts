import { readJson } from '@games/cosmo-physics';
import { Budget } from '../input/budget';
import { readLevel, readWithoutPipes } from '../input/read';
import { checkOptions } from '../input/options';
import type { EndlessGame } from '../model/endless/endless-game';
import { measureFlight } from '../model/flight/clearance';
import { afterDropping } from '../model/pipes/travel';
import { FlightPlan, type Standing } from './flight-plan';
import { GameTracker } from './game-tracker';
import { KnownMap, type PilotParams } from './known-map';
import { makePlan } from './make-plan';
import { type PilotOptions, pilotRules } from './options';
import { checkReading, type Reading } from './reading';
import { Tracker } from './tracker';

/** Says whether to bounce in the coming frame, given the level with `cosmo` where it is now. */
export type Pilot = (params: PilotParams) => boolean;

/**
 * A `shouldBounce` with a memory and options of its own.
 *
 * @example
 * ```ts
 * import { simulate } from '@games/cosmo-physics';
 * import { createPilot, generateLevel } from '@games/cosmo-planner';
 *
 * const level = generateLevel({ seed: 7, pipes: 5, margin: 10 });
 * const { state, margin } = simulate(level, createPilot({ minMargin: 5, minBounceInterval: 3 }));
 * console.log(state.status, margin >= 5); // passed true
 * ```
 */
export function createPilot(options: PilotOptions = {}): Pilot {
  const [checked, tracker] = [checkOptions(options, pilotRules), new Tracker()];
  const planner = new Planner(tracker, checked);
  return (input) => {
    let params = (readJson(input) ?? readLevel(input)) as PilotParams;
    // A store or a client may leave an empty list out.
    if (checked.partialMap && (params as Partial<Reading>).pipes == null) params = { ...params, pipes: [] };
    let standing: Standing = 'map';
    try {
      tracker.see(params, params);
      standing = planner.standingOf(params);
    } catch {
      // Params of the wrong shape go on to be parsed, which names the fault.
    }
    return tracker.answered(planner.answer(params, standing));
  };
}

/** The same for the readings of one game, which need not repeat its constants. */
export function pilotOfGame(game: EndlessGame, options: PilotOptions): (reading: Reading) => boolean {
  const tracker = new GameTracker(game, options.tolerance);
  const planner = new Planner(tracker, options);
  return (reading) => {
    tracker.follow(reading);
    return tracker.answered(planner.answer(tracker.paramsOf(reading)));
  };
}

/** Answers by a plan for as long as the game that a tracker follows keeps to it, and then makes another. */
export class Planner {
  private plan: FlightPlan | undefined;
  /** How many pipes the game has dropped. They are counted only where the speed goes by them. */
  private dropped = 0;

  constructor(
    private readonly tracker: Tracker,
    private readonly options: PilotOptions,
  ) {}

  /** @param params Those that the tracker has just seen. */
  answer(params: PilotParams, standing = this.standingOf(params)): boolean {
    return (standing === 'on-course' ? this.plan! : this.replan(params, standing)).bounces;
  }

  standingOf(params: PilotParams): Standing {
    const { plan, tracker, dropped } = this;
    if (params.rules?.speeds) this.dropped = tracker.countDropped(params);
    const standing = plan?.meet(params, tracker) ?? 'map';
    return dropped === this.dropped ? standing : 'map';
  }

  private replan(params: PilotParams, standing: Exclude<Standing, 'on-course'>): FlightPlan {
    const { options, tracker, plan: old } = this;
    const { timeLimitMs, tolerance = 0, onPlan } = options;
    const budget = new Budget({ timeLimitMs });
    const hasNoPipes = options.partialMap && Array.isArray(params.pipes) && params.pipes.length === 0;
    const listed = hasNoPipes ? readWithoutPipes(params) : readLevel(params);
    checkReading({ ...listed, firstPipeIndex: params.firstPipeIndex });
    const read = afterDropping(listed, this.dropped);
    // A reading that agrees with the plan is no better than the plan, and starting from it would add up their errors.
    const level = old?.predicts(params.cosmo) ? old.startingHere(read) : read;
    const leg = makePlan(level, options, tracker, standing === 'drift' ? old : undefined, budget);
    const plan = (this.plan = new FlightPlan(new KnownMap(level, params), leg, tracker, tolerance));

    // Carrying a plan on past its end is no news, unless the outlook has changed.
    const { passable, course, flight } = leg;
    if (onPlan && (standing !== 'spent' || passable !== old?.leg.passable)) {
      const cause = !old ? 'start' : standing === 'map' ? 'map' : 'drift';
      onPlan({ cause, passable, margin: passable ? measureFlight(course, flight).margin : null });
    }
    return plan;
  }
}

let defaultPilot: Pilot | undefined;

/**
 * A strategy for the game's own params. It plans once a map and then looks the answer up; if the state or the map is not
 * the predicted one, it plans again. Where no flight passes, it survives as long as it can.
 *
 * @example
 * ```ts
 * import { simulate } from '@games/cosmo-physics';
 * import { generateLevel, shouldBounce } from '@games/cosmo-planner';
 *
 * console.log(simulate(generateLevel({ seed: 7, pipes: 5, margin: 3 }), shouldBounce).state.status); // passed
 * ```
 */
export function shouldBounce(params: PilotParams): boolean {
  return (defaultPilot ??= createPilot())(params);
}
