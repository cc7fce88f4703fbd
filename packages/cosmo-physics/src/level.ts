import { CosmoError } from './error';
import { cosmoSchema, levelSchema, pipeSchema } from './level-schema';
import { checkFallLength, checkRunLength, MAX_PIPES } from './limits';
import { readJson } from './read-json';
import { checkWith } from './schema-check';
import type { Level } from './types';

const parsedLevels = new WeakSet<object>();

const LEVEL_KEYS = Object.keys(levelSchema.entries);
const COSMO_KEYS = Object.keys(cosmoSchema.entries);
const PIPE_KEYS = Object.keys(pipeSchema.entries);

/** Checks a level, given as an object, JSON text or a file's bytes, and returns it as frozen plain data. */
export function parseLevel(input: unknown): Level {
  const value = readJson(input);
  if (isParsed(value)) return value;
  checkOutline(value);
  const { mapName, canvasWidth, frameTime, cosmo, pipes, rules, ...sizes } = checkWith(
    levelSchema,
    value,
    'invalid-level',
  );
  const { bounce, ceiling, touching, maxFallSpeed } = rules;
  for (const pipe of pipes) Object.freeze(pipe);
  const level: Level = Object.freeze({
    ...(mapName != null && { mapName }),
    cosmo: Object.freeze(cosmo),
    pipes: Object.freeze(pipes),
    ...sizes,
    ...(canvasWidth != null && { canvasWidth }),
    ...(frameTime != null && { frameTime }),
    rules: Object.freeze({ bounce, ceiling, touching, ...(maxFallSpeed != null && { maxFallSpeed }) }),
  });
  checkRunLength(level, cosmo.x);
  checkFallLength(level);
  parsedLevels.add(level);
  return level;
}

function isParsed(value: unknown): value is Level {
  return parsedLevels.has(value as object);
}

/** What the schema would miss, name poorly or find only after reading every pipe. */
function checkOutline(value: unknown): void {
  if (Array.isArray(value)) throw CosmoError.forValue('invalid-level', '', 'one level object', value);
  const { cosmo, pipes, rules } = (value ?? {}) as Record<string, unknown>;
  if (Array.isArray(rules)) throw CosmoError.forValue('invalid-level', 'rules', 'an object', rules);
  checkKeyCase(value, LEVEL_KEYS, () => '');
  checkKeyCase(cosmo, COSMO_KEYS, () => 'cosmo.');
  if (!Array.isArray(pipes)) return;
  if (pipes.length > MAX_PIPES) {
    throw new CosmoError('limit-exceeded', 'pipes', `at most ${MAX_PIPES} pipes`, String(pipes.length));
  }
  pipes.forEach((pipe, index) => checkKeyCase(pipe, PIPE_KEYS, () => `pipes[${index}].`));
}

/** Unknown keys are ignored, so `Rules` for `rules` would silently fly under the wrong physics. */
function checkKeyCase(value: unknown, known: readonly string[], prefix: () => string): void {
  if (typeof value !== 'object') return;
  for (const key in value) {
    if (known.includes(key)) continue;
    const meant = known.find((name) => name.length === key.length && name.toLowerCase() === key.toLowerCase());
    if (meant) throw CosmoError.forValue('invalid-level', prefix() + key, `the key "${meant}"`, key);
  }
}
