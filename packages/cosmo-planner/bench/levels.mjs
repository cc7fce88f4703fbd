import { cosmoFittedLevel } from '@games/testkit';

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

export const fitted = (seed, pipes, slack) => cosmoFittedLevel(seed, { pipes, slack }).level;

/** Evenly spaced gaps at scattered heights, as in the classic game. No flight is built in, so the best margin is hard to find. */
export function scattered(seed, count, rules) {
  const noise = (index, salt) => Math.abs(Math.sin(12.9898 * index + 78.233 * seed + salt) * 43758.5453) % 1;
  const pipes = seeds(count).map((index) => ({
    position: 150 + 110 * index,
    topHeight: 20 + 90 * noise(index, 1),
    gap: 55 + 20 * noise(index, 2),
  }));
  return { ...fitted(seed, 1, 1), pipes, rules };
}

/** The level with every gap closed by `pixels` on each side. */
export function closed(level, pixels) {
  const pipes = level.pipes.map((pipe) => ({
    ...pipe,
    topHeight: pipe.topHeight + pixels,
    gap: pipe.gap - 2 * pixels,
  }));
  return { ...level, pipes };
}
