import { CosmoError, type Level, type LevelInput, parseLevel, readJson, type Rules } from '@games/cosmo-physics';

/** Every rule that the model and the verifiers follow, with its words if it is a choice. */
const KNOWN_RULES: Record<keyof Rules, readonly string[] | null> = {
  bounce: ['delayed', 'immediate', 'instant'],
  ceiling: ['stop', 'slide', 'fatal', 'open'],
  touching: ['safe', 'fatal'],
  floor: ['fatal', 'stop'],
  pipeTest: ['last', 'before-pipes-move', 'before-cosmo-moves'],
  pipes: ['uniform', 'individual'],
  maxFallSpeed: null,
  ceilingY: null,
  noBounceAbove: null,
  hitboxOffset: null,
  motion: null,
  speeds: null,
  unsure: null,
};

/** A newer physics may accept a rule that this planner would ignore, and its verdict would be about another game. */
export function refuseUnknownRules(rules: Rules): void {
  for (const name in rules) {
    const value = rules[name as keyof Rules];
    const words = Object.hasOwn(KNOWN_RULES, name) ? KNOWN_RULES[name as keyof Rules] : [];
    if (words === null || words.includes(value as string)) continue;
    throw unknownRule(`rules.${name}`, value);
  }
}

export function unknownRule(path: string, value: unknown): CosmoError {
  const expected = 'a rule that this release of @games/cosmo-planner knows; upgrade it to match the physics';
  return CosmoError.forValue('unsupported-rule', path, expected, value);
}

/** The door for every level: checked by the physics, and under rules that the planner knows. */
export function readLevel(input: unknown): Level {
  const level = parseLevel(input);
  refuseUnknownRules(level.rules);
  return level;
}

/** Checks the physics, screen and start of a level, and ignores its pipes or the lack of them. */
export function readWithoutPipes(input: unknown): Level {
  const value = readJson(input) as Partial<LevelInput> | null | undefined;
  const rules = value?.rules && { ...value.rules, unsure: undefined };
  return { ...readLevel({ ...value, rules, pipes: [{ position: value?.cosmo?.x, topHeight: 0, gap: 0 }] }), pipes: [] };
}
