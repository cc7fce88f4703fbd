import { parseLevel } from '../input/level';
import { readJson } from '../input/read-json';
import { readTrace, type Recording } from './read-trace';
import { RULE_VALUES } from '../input/schemas';
import { firstDifference, type TraceDifference } from './trace';
import type { Level, LevelInput, Rules } from '../types';
import { worldOf } from '../play/world';

/** A change to one rule of a level. */
export interface RuleChange {
  readonly rule: keyof Rules;
  /** The rule's new value; null to leave the rule out. */
  readonly value: NonNullable<Rules[Exclude<keyof Rules, 'speeds'>]> | null;
}

/** The first difference under a change: null for none, and undefined if the change makes the level invalid. */
type Trial = (change: RuleChange) => TraceDifference | null | undefined;

/** Each trial replays the trace, so the search for a height must be short. */
const MOST_HEIGHTS_TRIED = 20;
/** A speed read off two heights carries their rounding, which this many digits leave behind. */
const SPEED_DIGITS = 10;

/**
 * The changes to a single rule that would each make the model agree with a whole recorded run. Empty if it agrees
 * already, or if no such change is found. A number is read off the trace, so check it against the game's code.
 *
 * @example
 * ```ts
 * import { explainTrace } from '@games/cosmo-physics';
 * import { games, sampleLevel } from '@games/cosmo-physics/games';
 *
 * const level = sampleLevel(games['flappy-bird-gymnasium'], { seed: 1, pipes: 3 });
 * const rows = [{ y: 244, bounce: 0 }, { y: 236, bounce: 0 }, { y: 229, bounce: 1 }, { y: 221, bounce: 0 }];
 * console.log(explainTrace(level, rows)); // [ { rule: 'bounce', value: 'immediate' } ]
 * ```
 */
export function explainTrace(level: LevelInput, trace: unknown): RuleChange[] {
  // Changes go to the level as given, since parsing drops what `pipes: 'individual'` would bring to life.
  const input = readJson(level) as LevelInput;
  const world = worldOf(input);
  const recording = readTrace(trace);
  const difference = firstDifference(world, recording);
  if (!difference) return [];
  const trial: Trial = ({ rule, value }) => {
    try {
      return firstDifference(worldOf(parseLevel({ ...input, rules: { ...input.rules, [rule]: value } })), recording);
    } catch {
      return undefined;
    }
  };
  const found = candidates(world.level, recording).filter((change) => trial(change) === null);
  const firstOfEachNumber = found.filter(
    ({ rule }, index) => rule in RULE_VALUES || found.findIndex((other) => other.rule === rule) === index,
  );
  return found.length > 0 ? firstOfEachNumber : ignoredBounces(recording, difference, trial);
}

function candidates({ cosmo }: Level, { rows, end }: Recording): RuleChange[] {
  const readings = end ? [...rows, end] : rows;
  let [highest, fastest] = [Infinity, 0];
  for (let index = 1; index < readings.length; index++) {
    const { y, velocity } = readings[index]!;
    highest = Math.min(highest, y);
    fastest = Math.max(fastest, velocity ?? 0, y - readings[index - 1]!.y);
  }
  const values: { readonly [Rule in keyof Rules]?: readonly RuleChange['value'][] } = {
    ...RULE_VALUES,
    maxFallSpeed: [
      null,
      Number(fastest.toPrecision(SPEED_DIGITS)),
      readings.reduce((most, { velocity }) => Math.max(most, velocity ?? 0), 0),
    ],
    ceilingY: [null, highest],
    noBounceAbove: [null],
    hitboxOffset: [null, { x: -cosmo.width / 2, y: -cosmo.height / 2 }],
    motion: [null],
  };
  return Object.entries(values).flatMap(([rule, list]) => list.map((value) => ({ rule: rule as keyof Rules, value })));
}

/** Lowers `noBounceAbove` to each bounce that the game seems to have ignored, for as long as that explains more. */
function ignoredBounces({ rows }: Recording, first: TraceDifference, trial: Trial): RuleChange[] {
  let { frame } = first;
  for (let tries = 0; tries < MOST_HEIGHTS_TRIED; tries++) {
    // A bounce shows in the next row, or in the one after if it is delayed.
    const suspects = rows.slice(Math.max(0, frame - 2), frame).filter(({ bounce }) => bounce);
    const before = frame;
    for (const { y } of suspects) {
      const change = { rule: 'noBounceAbove', value: y } as const;
      const difference = trial(change);
      if (difference === null) return [change];
      frame = Math.max(frame, difference?.frame ?? 0);
    }
    if (frame === before) break;
  }
  return [];
}
