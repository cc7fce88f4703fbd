import { shorten } from '@games/internal';
import { INDIVIDUAL_PIPE_KEYS, PIPE_KEYS } from '../input/read-pipes';
import { rulesSchema } from '../input/schemas';
import { COSMO_KEYS, SETTINGS_KEYS } from '../input/settings';
import type { LevelWarning, Settings } from '../types';

type Place = 'level' | 'cosmo' | 'rules' | 'endless' | 'pipe';

const KEYS: Readonly<Record<Place, readonly string[]>> = {
  level: [...SETTINGS_KEYS, 'pipes', 'endless'],
  cosmo: [...COSMO_KEYS, 'phase'],
  rules: Object.keys(rulesSchema.entries),
  endless: ['firstPosition', 'maxJump', 'stages'],
  pipe: INDIVIDUAL_PIPE_KEYS,
};
const WHERE = {
  level: 'at the top level',
  cosmo: 'in cosmo',
  rules: 'in rules',
  endless: 'in endless',
  pipe: 'in each pipe',
};
/** Where a stray key may have come from. A pipe's `x` or `height` is its game's own note, and no key of Cosmo's. */
const HOMES: Readonly<Record<Exclude<Place, 'rules' | 'endless'>, readonly Place[]>> = {
  level: ['level', 'rules', 'cosmo', 'pipe', 'endless'],
  cosmo: ['cosmo', 'rules', 'level', 'endless'],
  pipe: ['pipe', 'rules', 'level'],
};

/** Words that, in a key with a number or the like, suggest physics; with what to do about each. */
const PHYSICS: readonly (readonly [words: RegExp, advice: string])[] = [
  [
    /\b(radius|diameter|rotation|angle|tilt|hitbox|collider)\b/,
    'the hitbox is an upright box, of cosmo.width and cosmo.height',
  ],
  [/\b(terminal|max (fall|speed|vel|velocity))\b/, 'a cap on the fall is rules.maxFallSpeed'],
  [
    /\b(drag|friction|damping|resistance|thrust|lift|cooldown|lag|mass|weight)\b/,
    'such motion needs a table in rules.motion',
  ],
  [
    /\b(amplitude|oscillat\w*|moving|moves)$/,
    'pipes move up and down by their offsets, under rules.pipes "individual"',
  ],
  [
    /\b(speed ?up|(speed|pipe|scroll) (increase|increment|step|ramp|gain))\b/,
    'a speed that changes with the score is rules.speeds',
  ],
  [/\b(min gap|gap (shrink|decrease|step)|shrink\w*)\b/, 'a gap that changes with the score is endless.stages'],
  [
    /\b(wind|acceleration|gravity|speed|velocity|v[xy]|impulse|(jump|flap) (force|power|strength))\b|^(jump|flap|obstacles|pipe gap)$/,
    'the physics has no such key',
  ],
];

const MOST_WARNINGS = 20;
/** Short keys are one letter away from many plain words. A key from another place must be longer still. */
const [SHORTEST_NEAR_KEY, SHORTEST_NEAR_STRAY] = [5, 8];

/** The keys that parsing drops though they look as if they should count. One warning covers a key in all pipes. */
export function keyWarnings(input: Record<string, unknown>, { rules, pipeWidth }: Settings): LevelWarning[] {
  const found = new Map<string, { path: string; advice: string; count: number }>();
  const inspect = (object: unknown, place: keyof typeof HOMES, used: readonly string[], prefix: string): void => {
    for (const [key, value] of Object.entries(object as object)) {
      if (value == null || used.includes(key) || (place === 'pipe' && key === 'width' && value === pipeWidth)) continue;
      const earlier = found.get(`${place} ${key}`);
      const advice =
        earlier || found.size === MOST_WARNINGS ? undefined : adviceOn(key, value, place, input.pipes == null);
      if (earlier) earlier.count++;
      if (advice) found.set(`${place} ${key}`, { path: prefix + shorten(key), advice, count: 1 });
    }
  };
  inspect(input, 'level', KEYS.level, '');
  inspect(input.cosmo, 'cosmo', rules.motion ? KEYS.cosmo : COSMO_KEYS, 'cosmo.');
  (input.pipes as unknown[] | undefined)?.forEach((pipe, index) => {
    inspect(pipe, 'pipe', rules.pipes ? KEYS.pipe : PIPE_KEYS, `pipes[${index}].`);
  });
  return [...found.values()].map(({ path, advice, count }) => ({
    path,
    message: `${path} has no effect${count > 1 ? `, here and in ${count - 1} more` : ''}: ${advice}`,
  }));
}

function adviceOn(key: string, value: unknown, place: keyof typeof HOMES, isGame: boolean): string | undefined {
  if (KEYS[place].includes(key)) {
    return place === 'pipe' ? 'set rules.pipes to "individual"' : 'it names a row of rules.motion, and there is none';
  }
  const plain = key.toLowerCase().replace(/[^a-z]/g, '');
  const homes = HOMES[place].filter((home) => isGame || home !== 'endless');
  for (const home of homes) {
    if (KEYS[home].includes(key)) return `it belongs ${WHERE[home]}`;
  }
  for (const home of homes) {
    const shortest = home === place ? SHORTEST_NEAR_KEY : SHORTEST_NEAR_STRAY;
    const meant = KEYS[home].find(
      (known) =>
        plain === known.toLowerCase() || (known.length >= shortest && isOneSlipApart(plain, known.toLowerCase())),
    );
    if (meant && key !== 'weight') return `did you mean ${meant}${home === place ? '' : `, ${WHERE[home]}`}?`;
  }
  if (!value || (typeof value === 'string' && Number.isNaN(Number(value)))) return undefined;
  const words = key
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase();
  return PHYSICS.find(([pattern]) => pattern.test(words))?.[1];
}

/** Whether one letter is added, dropped or changed, or two neighbours are swapped. */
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
