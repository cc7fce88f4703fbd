import { type Level, type LevelInput, parseLevel, readJson } from '@games/cosmo-physics';

/** Checks the physics, screen and start of a level, and ignores its pipes or the lack of them. */
export function parseWithoutPipes(input: unknown): Level {
  const value = readJson(input) as Partial<LevelInput> | null | undefined;
  const standIn = { position: value?.cosmo?.x, topHeight: 0, gap: 0 };
  return { ...parseLevel({ ...value, pipes: [standIn] }), pipes: [] };
}
