import { shorten } from '@games/internal';
import { correctionOf, isWord, KEYS, type Place, type Stray } from '../input/keys';
import { PIPE_KEYS } from '../input/read-pipes';
import { cosmoSchema } from '../input/schemas';
import type { Settings } from '../types';

/** Where a stray key may have come from. A pipe's `x` or `height` is its game's own note, and no key of Cosmo's. */
const HOMES = {
  top: ['rules', 'cosmo', 'pipe'],
  cosmo: ['rules', 'top'],
  pipe: ['rules', 'top'],
} satisfies Partial<Record<Place, Place[]>>;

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
  [
    /\b(wind|acceleration|gravity|speed|velocity|v[xy]|impulse|(jump|flap) (force|power|strength))\b|^(jump|flap|obstacles|pipe gap)$/,
    'the physics has no such key',
  ],
];

/** The keys of a level that pass for tags though they look as if they should count. One covers a key in all pipes. */
export function doubtfulTags(level: Record<string, unknown>, { rules, pipeWidth }: Settings): Stray[] {
  const found = new Map<string, Stray>();
  const inspect = (object: unknown, place: keyof typeof HOMES, used: readonly string[], prefix: string): void => {
    for (const [key, value] of Object.entries(object as object)) {
      const isIdle = value == null || (place === 'pipe' && key === 'width' && value === pipeWidth);
      if (isIdle || used.includes(key) || found.has(`${place} ${key}`)) continue;
      const advice = adviceOn(key, value, place);
      if (advice) found.set(`${place} ${key}`, { path: prefix + shorten(key), advice });
    }
  };
  inspect(level, 'top', KEYS.top, '');
  inspect(level.cosmo, 'cosmo', rules.motion ? KEYS.cosmo : Object.keys(cosmoSchema.entries), 'cosmo.');
  (level.pipes as unknown[]).forEach((pipe, index) => {
    inspect(pipe, 'pipe', rules.pipes ? KEYS.pipe : PIPE_KEYS, `pipes[${index}].`);
  });
  return [...found.values()];
}

function adviceOn(key: string, value: unknown, place: keyof typeof HOMES): string | undefined {
  if (place === 'pipe' && KEYS.pipe.includes(key)) return 'set rules.pipes to "individual"';
  if (place === 'cosmo' && key === 'phase') return 'it names a row of rules.motion, and there is none';
  const correction = correctionOf(key, place, HOMES[place]);
  if (correction || !value || isWord(value)) return correction;
  const words = key
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase();
  return PHYSICS.find(([pattern]) => pattern.test(words))?.[1];
}
