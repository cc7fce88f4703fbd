import { type Level, type LevelInput, parseLevel, readJson } from '@games/cosmo-physics';
import { checkOptions, flag, limitRules, objective } from '../options';
import { parseWithoutPipes } from '../pipeless-level';
import type { FlightPlan } from './flight-plan';
import { makePlan, type PilotOptions } from './make-plan';
import { sight, type Sighting } from './scrolling';

/** Says whether to bounce in the coming frame, given the level with `cosmo` where it is now. */
export type Pilot = (params: LevelInput) => boolean;

/** A `shouldBounce` with a memory and options of its own. */
export function createPilot(options: PilotOptions = {}): Pilot {
  checkOptions(options, { objective, partialMap: flag, timeLimitMs: limitRules.timeLimitMs });
  const settings = { ...options };
  let plan: FlightPlan | undefined;
  let sighting: Sighting | undefined;

  const lookUp = (params: LevelInput): boolean | undefined => {
    try {
      const now = sight(params, sighting);
      const answer = plan?.answer(params, now.scrolling);
      if (answer !== undefined) sighting = now;
      return answer;
    } catch {
      // Params of the wrong shape go on to be parsed, which names the fault.
      return undefined;
    }
  };

  const replan = (params: LevelInput): boolean => {
    const level = settings.partialMap ? parsePartialLevel(params) : parseLevel(params);
    sighting = sight(level, sighting);
    plan = makePlan(level, settings, sighting.scrolling);
    return plan.answer(level, sighting.scrolling) === true;
  };

  return (params) => lookUp(params) ?? replan(params);
}

/** A level that may have no pipes. */
function parsePartialLevel(params: LevelInput): Level {
  const value = readJson(params) as Partial<LevelInput> | null | undefined;
  return Array.isArray(value?.pipes) && value.pipes.length === 0 ? parseWithoutPipes(value) : parseLevel(value);
}

let defaultPilot: Pilot | undefined;

/**
 * A strategy for the game's own params. It plans once a map and then looks the answer up; if the state or the map is not
 * the predicted one, it plans again. Where no flight passes, it survives as long as it can.
 */
export function shouldBounce(params: LevelInput): boolean {
  return (defaultPilot ??= createPilot())(params);
}
