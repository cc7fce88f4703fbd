// Keys that the formats do not have. Dropping one that was meant to count would give an answer about another game.
import { isPlainObject, shorten } from '@games/internal';
import { CosmoError } from '../error';
import { endlessSchema, individualPipeSchema, rulesSchema, settingsSchema, tabledCosmoSchema } from './schemas';

export const KEYS = {
  top: [...Object.keys(settingsSchema.entries), 'pipes', 'endless'],
  cosmo: Object.keys(tabledCosmoSchema.entries),
  rules: Object.keys(rulesSchema.entries),
  endless: Object.keys(endlessSchema.entries),
  stage: ['after', 'spacing', 'every', 'topHeight', 'gap', 'maxJump'],
  pipe: Object.keys(individualPipeSchema.entries),
};
export type Place = keyof typeof KEYS;

const WHERE: Readonly<Record<Place, string>> = {
  top: 'at the top level',
  cosmo: 'in cosmo',
  rules: 'in rules',
  endless: 'in endless',
  stage: 'in endless.stages',
  pipe: 'in each pipe',
};
/** Short keys are one letter away from many plain words. A key from another place must be longer still. */
const [SHORTEST_NEAR_KEY, SHORTEST_NEAR_STRAY] = [5, 8];
/** Notes that may stand anywhere in a game. */
const NOTE = /^(meta|name|comment|note|description|\$schema|\$comment|\/\/)$/;
/** A word for the hitbox, such as `"shape": "circle"`, is no mere note. */
const SHAPE = /shape|hitbox|collider|collision|radius/i;

/** A key that is dropped, and what to do about it. */
export interface Stray {
  readonly path: string;
  readonly advice: string;
}

/** What to do about a key that is one of ours from another of these places, or misspelt. */
export function correctionOf(key: string, place: Place, others: readonly Place[]): string | undefined {
  const home = others.find((other) => KEYS[other].includes(key));
  if (home) return `it belongs ${WHERE[home]}`;
  const plain = plainOf(key);
  for (const other of [place, ...others]) {
    const shortest = other === place ? SHORTEST_NEAR_KEY : SHORTEST_NEAR_STRAY;
    const meant = KEYS[other].find(
      (known) =>
        [plain, `${plain}s`].includes(plainOf(known)) ||
        (known.length >= shortest && isOneSlipApart(plain, plainOf(known))),
    );
    if (meant && key !== 'weight') return `did you mean ${meant}${other === place ? '' : `, ${WHERE[other]}`}?`;
  }
  return undefined;
}

/** A copy of a game with only the keys that it knows. `onStray` hears of each other one that could bear on a flight. */
export function withKnownKeys(game: Record<string, unknown>, onStray: (stray: Stray) => void): Record<string, unknown> {
  const sift = (part: unknown, place: Place, prefix: string): unknown => {
    if (!isPlainObject(part)) return part;
    const entries = Object.entries(part).flatMap(([key, value]): [string, unknown][] => {
      if (KEYS[place].includes(key)) return [[key, within(key, value, place)]];
      const advice = value == null || NOTE.test(key) ? undefined : adviceInGame(key, value, place);
      if (advice) onStray({ path: prefix + shorten(key), advice });
      return [];
    });
    return Object.fromEntries(entries);
  };
  const within = (key: string, value: unknown, place: Place): unknown => {
    if (place === 'top' && (key === 'cosmo' || key === 'rules' || key === 'endless'))
      return sift(value, key, `${key}.`);
    if (key !== 'stages' || !Array.isArray(value)) return value;
    return value.map((stage, index) => sift(stage, 'stage', `endless.stages[${index}].`));
  };
  return sift(game, 'top', '') as Record<string, unknown>;
}

function adviceInGame(key: string, value: unknown, place: Place): string | undefined {
  // The speed goes by the pipes passed, and a stage by the pipes drawn, so they are two lists.
  if (place === 'stage' && key === 'pipeSpeed') return 'it belongs in rules.speeds';
  const others = (['top', 'rules', 'cosmo', 'endless'] as const).filter((other) => other !== place);
  const correction = correctionOf(key, place, others);
  if (correction) return correction;
  if (SHAPE.test(key))
    return 'give the box around the hitbox as cosmo.width and height, and list "shape" in rules.unsure';
  if (key === 'toFillIn' || ((place === 'top' || place === 'cosmo') && [value].flat().every(isWord))) return undefined;
  return `the keys ${WHERE[place]} are ${KEYS[place].join(', ')}; notes of your own go in meta`;
}

export function isWord(value: unknown): boolean {
  return typeof value === 'string' && (value === '' || Number.isNaN(Number(value)));
}

const PLAIN_RULES = new Set(KEYS.rules.map(plainOf));

/** Levels come from live games, whose own keys are tags. Only a rule outside `rules`, or a misspelt `rules`, is none. */
export function straysOfLevel(level: Record<string, unknown>): Stray[] {
  const strays: Stray[] = [];
  for (const [part, place] of [[level, 'top'] as const, [level.cosmo, 'cosmo'] as const]) {
    for (const key in part as object) {
      if (KEYS[place].includes(key) || (part as Record<string, unknown>)[key] == null) continue;
      const plain = plainOf(key);
      if (!PLAIN_RULES.has(plain) && !isOneSlipApart(plain, 'rules')) continue;
      const advice = correctionOf(key, place, place === 'top' ? ['rules'] : ['top', 'rules']);
      strays.push({ path: place === 'top' ? key : `cosmo.${key}`, advice: advice ?? 'did you mean rules?' });
    }
  }
  return strays;
}

/** A level's unknown keys are tags, so `Gap` for `gap` would silently be one. */
export function checkKeyCase(value: unknown, known: readonly string[], code: string, prefix: string): void {
  if (typeof value !== 'object') return;
  for (const key in value) {
    const meant = known.includes(key) ? undefined : known.find((name) => name.toLowerCase() === key.toLowerCase());
    if (meant) throw CosmoError.forValue(code, prefix + key, `the key "${meant}"`, key);
  }
}

export function strayError(code: string, { path, advice }: Stray): CosmoError {
  return new CosmoError(code, path, 'a key that counts here', `one that would be ignored: ${advice}`);
}

/** The parts in which `cosmo fit` leaves nulls for the maker to fill in. */
const DRAFTED = Object.entries({ cosmo: tabledCosmoSchema, top: settingsSchema, endless: endlessSchema });
const OWN_VALUES = "your game's own values";

/** Names all that a draft lacks at once. An earlier `cosmo fit` made up the values that it listed under `toFillIn`. */
export function refuseDraft(value: Record<string, unknown>, code: string): void {
  const { toFillIn } = value;
  if (Array.isArray(toFillIn) && toFillIn.length > 0) {
    const paths = toFillIn.slice(0, KEYS.top.length).map((path) => shorten(String(path)));
    throw new CosmoError(code, paths.join(', '), OWN_VALUES, 'placeholders: replace them, and delete toFillIn');
  }
  const blanks: string[] = [];
  for (const [place, { entries }] of DRAFTED as [Place, typeof endlessSchema][]) {
    const part = (place === 'top' ? value : value[place]) as Record<string, unknown> | undefined;
    for (const key in entries) {
      if (part?.[key] !== null || (key === 'spacing' ? part.every != null : entries[key]!.type === 'nullish')) continue;
      blanks.push(place === 'top' ? key : `${place}.${key}`);
    }
  }
  if (blanks.length > 1) throw new CosmoError(code, blanks.join(', '), OWN_VALUES, 'null');
}

function plainOf(key: string): string {
  return key.toLowerCase().replace(/[^a-z]/g, '');
}

/** Whether at most one letter is added, dropped or changed, or two neighbours are swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  const [restA, restB] = [a.slice(start), b.slice(start)];
  return (
    restA.slice(1) === restB ||
    restA === restB.slice(1) ||
    restA.slice(1) === restB.slice(1) ||
    restA === `${restB[1]}${restB[0]}${restB.slice(2)}`
  );
}
