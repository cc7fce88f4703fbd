// The door for every level and game: checked by the physics, and under rules that the planner knows.
import {
  CosmoError,
  type Game,
  type Level,
  type LevelInput,
  parseGame,
  parseLevel,
  readJson,
  type Rules,
} from '@games/cosmo-physics';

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
/** The same for `endless`, and for `rules.unsure`. */
const KNOWN_DRAWS = ['firstPosition', 'spacing', 'every', 'topHeight', 'gap', 'maxJump', 'stages'];
const KNOWN_UNSURE = ['ceiling', 'touching', 'pipeTest', 'shape'];

/** A newer physics may accept a rule that this planner would ignore, and its verdict would be about another game. */
function underKnownRules<Parsed extends Level | Game>(parsed: Parsed): Parsed {
  const { rules, endless } = parsed as Partial<Game> & Parsed;
  for (const name in rules) {
    const value = rules[name as keyof Rules];
    const words = Object.hasOwn(KNOWN_RULES, name) ? KNOWN_RULES[name as keyof Rules] : [];
    if (words !== null && !words.includes(value as string)) refuse(`rules.${name}`, value);
  }
  for (const [name, value] of Object.entries(endless ?? {}))
    if (!KNOWN_DRAWS.includes(name)) refuse(`endless.${name}`, value);
  for (const name of rules.unsure ?? []) if (!KNOWN_UNSURE.includes(name)) refuse('rules.unsure', name);
  return parsed;
}

function refuse(path: string, value: unknown): never {
  const expected = 'a rule that this release of @games/cosmo-planner knows; upgrade it to match the physics';
  throw CosmoError.forValue('unsupported-rule', path, expected, value);
}

export function readLevel(input: unknown): Level {
  return underKnownRules(parseLevel(input));
}

export function readGame(input: unknown): Game {
  const game = underKnownRules(parseGame(input));
  if (game.rules.pipes !== 'individual') return game;
  const expected = '"uniform", since an endless game draws no widths or offsets for its pipes';
  throw CosmoError.forValue('unsupported-rule', 'rules.pipes', expected, game.rules.pipes);
}

/** Checks the physics, screen and start of a level, and ignores its pipes or the lack of them. */
export function readWithoutPipes(input: unknown): Level {
  const value = readJson(input) as Partial<LevelInput> | null | undefined;
  const rules = value?.rules && { ...value.rules, unsure: undefined };
  return { ...readLevel({ ...value, rules, pipes: [{ position: value?.cosmo?.x, topHeight: 0, gap: 0 }] }), pipes: [] };
}
