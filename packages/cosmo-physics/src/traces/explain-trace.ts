import { check, flag, onlyFields, optional } from '@games/internal';
import { CosmoError } from '../error';
import { parseLevel } from '../input/level';
import { readJson } from '../input/read-json';
import { readTrace, type Recording } from './read-trace';
import { RULE_VALUES } from '../input/schemas';
import { compareFields, type CompareOptions, firstDifference } from './trace';
import type { Level, LevelInput, Rules } from '../types';
import { worldOf } from '../play/world';

/** A change to one rule of a level. */
export interface RuleChange {
  readonly rule: keyof Rules;
  /** The rule's new value; null to leave the rule out. */
  readonly value: NonNullable<Rules[Exclude<keyof Rules, 'speeds'>]> | null;
  /** Only for a change that explains part of the run: the frame of the first difference that is left. */
  readonly agreesUntil?: number;
}

/** Options of `explainTrace`. */
export interface ExplainOptions extends CompareOptions {
  /** If no change explains the whole run, give those that get furthest into it. */
  readonly furthest?: boolean | undefined;
}

const optionsSchema = onlyFields({ ...compareFields, furthest: optional(flag) });

/** Flies a change. It agrees until Infinity if no difference is left, and until 0 if it makes the level invalid. */
type Trial = (change: RuleChange) => Required<RuleChange>;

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
export function explainTrace(level: LevelInput, trace: unknown, options: ExplainOptions = {}): RuleChange[] {
  const { tolerance, furthest } = check(CosmoError, optionsSchema, options, 'invalid-option');
  // Changes go to the level as given, since parsing drops what `pipes: 'individual'` would bring to life.
  const input = readJson(level) as LevelInput;
  const world = worldOf(input);
  const recording = readTrace(trace);
  const difference = firstDifference(world, recording, tolerance);
  if (!difference) return [];
  const trial: Trial = (change) => {
    try {
      const changed = worldOf(parseLevel({ ...input, rules: { ...input.rules, [change.rule]: change.value } }));
      return { ...change, agreesUntil: firstDifference(changed, recording, tolerance)?.frame ?? Infinity };
    } catch {
      return { ...change, agreesUntil: 0 };
    }
  };
  const tried = candidates(world.level, recording).map(trial);
  const furthestOf = (): number => Math.max(...tried.map(({ agreesUntil }) => agreesUntil));
  if (furthestOf() < Infinity) tried.push(...ignoredBounces(recording, difference.frame, trial));
  const best = furthestOf();
  if (best <= difference.frame || (best < Infinity && !furthest)) return [];
  const found = tried.filter(({ agreesUntil }) => agreesUntil === best);
  return found
    .filter(({ rule }, index) => rule in RULE_VALUES || found.findIndex((other) => other.rule === rule) === index)
    .map((change) => (best < Infinity ? change : { rule: change.rule, value: change.value }));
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
function ignoredBounces({ rows }: Recording, firstFrame: number, trial: Trial): Required<RuleChange>[] {
  const tried: Required<RuleChange>[] = [];
  for (let tries = 0, before = -1, frame = firstFrame; tries < MOST_HEIGHTS_TRIED && frame > before; tries++) {
    before = frame;
    // A bounce shows in the next row, or in the one after if it is delayed.
    for (const { y } of rows.slice(Math.max(0, frame - 2), frame).filter(({ bounce }) => bounce)) {
      tried.push(trial({ rule: 'noBounceAbove', value: y }));
      frame = Math.max(frame, tried.at(-1)!.agreesUntil);
    }
  }
  return tried;
}
