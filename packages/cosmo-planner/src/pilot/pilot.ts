import { type LevelInput, readJson } from '@games/cosmo-physics';
import { Budget } from '../input/budget';
import { readLevel, readWithoutPipes } from '../input/level';
import type { EndlessGame } from '../model/endless/endless-game';
import { measureFlight } from '../model/flight/clearance';
import { afterDropping } from '../model/pipes/travel';
import { FlightPlan, type Standing } from './flight-plan';
import { KnownMap, type PilotParams } from './known-map';
import { makePlan } from './make-plan';
import { Odometer } from './odometer';
import { checkPilotOptions, type PilotOptions, type PlanReport } from './options';
import { checkReading, type Reading } from './reading';
import { passagesToTry, type Scrolling, travelUnder } from './scrolling';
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
  const pilot = new PlanningPilot(checkPilotOptions(options));
  return (params) => pilot.answer(params);
}

/** The same for the readings of one game, which need not repeat its constants. */
export function pilotOfGame(game: EndlessGame, options: PilotOptions): (reading: Reading) => boolean {
  const [tracker, pilot] = [new Tracker(game, options.tolerance), createPilot(options)];
  return (reading) => {
    tracker.see(reading);
    return (tracker.cosmo.expectsBounce = pilot(tracker.levelOf(reading)));
  };
}

class PlanningPilot {
  private readonly odometer = new Odometer();
  private plan: FlightPlan | undefined;
  /** How many pipes had been dropped when the plan was made. */
  private dropped = 0;
  /** The way of moving that the plan is right for. */
  private scrolling: Scrolling = 'none';

  constructor(private readonly options: PilotOptions) {}

  answer(input: LevelInput): boolean {
    let params = (readJson(input) ?? readLevel(input)) as LevelInput;
    // A store or a client may leave an empty list out.
    if (this.options.partialMap && (params as Partial<LevelInput>).pipes == null) params = { ...params, pipes: [] };
    const standing = this.standingOf(params);
    const { bounces } = standing === 'on-course' ? this.plan! : this.replan(params, standing);
    if (bounces) this.odometer.sinceBounce = 0;
    return bounces;
  }

  private standingOf(params: LevelInput): Standing {
    const { plan, odometer } = this;
    try {
      odometer.see(params);
      const { scrolling, elapsed, now, dropped } = odometer;
      const standing = plan?.meet(params, scrolling !== 'none', elapsed, now) ?? 'map';
      if (dropped !== this.dropped) return 'map';
      return standing === 'on-course' && scrolling !== this.scrolling && !this.holdsUnder(scrolling)
        ? 'spent'
        : standing;
    } catch {
      // Params of the wrong shape go on to be parsed, which names the fault.
      return 'map';
    }
  }

  /** Whether the plan meets its pipes in the same frames if the game moves in another way. */
  private holdsUnder(scrolling: Scrolling): boolean {
    const passagesIn = (way: Scrolling): string =>
      JSON.stringify(passagesToTry(this.plan!.map.level, way, this.options.tolerance ?? 0)[0]);
    if (passagesIn(scrolling) !== passagesIn(this.scrolling)) return false;
    this.scrolling = scrolling;
    return true;
  }

  private replan(params: PilotParams, standing: Exclude<Standing, 'on-course'>): FlightPlan {
    const { options, odometer, plan: old } = this;
    const { timeLimitMs, tolerance = 0, minBounceInterval = 1, onPlan } = options;
    const budget = new Budget({ timeLimitMs });
    const hasNoPipes = options.partialMap && Array.isArray(params.pipes) && params.pipes.length === 0;
    const listed = hasNoPipes ? readWithoutPipes(params) : readLevel(params);
    checkReading({ ...listed, firstPipeIndex: params.firstPipeIndex });
    const read = afterDropping(listed, (this.dropped = odometer.dropped));
    // A reading that agrees with the plan is no better than the plan, and starting from it would add up their errors.
    const level = old?.predicts(params.cosmo) ? old.startingHere(read) : read;
    this.scrolling = odometer.scrolling;

    const occasion = {
      passages: passagesToTry(level, this.scrolling, tolerance),
      now: odometer.now,
      // After a bounce that was asked for in this very frame, the question is only being asked again.
      firstBounce: odometer.sinceBounce > 0 ? minBounceInterval - odometer.sinceBounce : 0,
      drifted: standing === 'drift' ? old : undefined,
    };
    const leg = makePlan(level, options, occasion, budget);
    const plan = (this.plan = new FlightPlan(
      new KnownMap(level, params),
      leg,
      travelUnder(level, this.scrolling),
      odometer.now,
      tolerance,
    ));

    // Carrying a plan on past its end is no news, unless the outlook has changed.
    if (onPlan && (standing !== 'spent' || leg.passable !== old?.leg.passable)) {
      const cause: PlanReport['cause'] = !old ? 'start' : standing === 'map' ? 'map' : 'drift';
      onPlan({
        cause,
        passable: leg.passable,
        margin: leg.passable ? measureFlight(leg.course, leg.flight).margin : null,
      });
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
