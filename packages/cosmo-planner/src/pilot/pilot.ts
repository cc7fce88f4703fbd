import { type Level, type LevelInput, parseLevel, readJson } from '@games/cosmo-physics';
import { checkOptions, flag, limitRules, objective } from '../options';
import type { FlightPlan } from './flight-plan';
import { makePlan, type PilotOptions } from './make-plan';

/** Says whether to bounce in the coming frame, given the level with `cosmo` where it is now. */
export type Pilot = (params: LevelInput) => boolean;

/** A `shouldBounce` with a memory and options of its own. */
export function createPilot(options: PilotOptions = {}): Pilot {
  checkOptions(options, { objective, partialMap: flag, timeLimitMs: limitRules.timeLimitMs });
  const settings = { ...options };
  let plan: FlightPlan | undefined;
  let lastX = NaN;
  return (params) => {
    let seen = params;
    let answer = lookUp(plan, seen);
    if (answer === undefined) {
      const level = (seen = settings.partialMap ? parsePartialLevel(params) : parseLevel(params));
      // A Cosmo that has not moved since the last call is in a game that scrolls.
      plan = makePlan(level, settings, level.cosmo.x === lastX);
      answer = plan.answer(level) === true;
    }
    lastX = seen.cosmo.x;
    return answer;
  };
}

function lookUp(plan: FlightPlan | undefined, params: LevelInput): boolean | undefined {
  try {
    return plan?.answer(params);
  } catch {
    // Params of the wrong shape go on to be parsed, which names the fault.
    return undefined;
  }
}

/** A level that may have no pipes. */
function parsePartialLevel(params: LevelInput): Level {
  const value = readJson(params) as Partial<LevelInput> | null | undefined;
  if (!Array.isArray(value?.pipes) || value.pipes.length > 0) return parseLevel(value);
  const standIn = { position: value.cosmo?.x, topHeight: 0, gap: 0 };
  return { ...parseLevel({ ...value, pipes: [standIn] }), pipes: [] };
}

let defaultPilot: Pilot | undefined;

/**
 * A strategy for the game's own params. It plans once a map and then looks the answer up; if the state or the map is not
 * the predicted one, it plans again. Where no flight passes, it survives as long as it can.
 */
export function shouldBounce(params: LevelInput): boolean {
  return (defaultPilot ??= createPilot())(params);
}
