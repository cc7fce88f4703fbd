import { cosmoFittedLevel } from '@games/testkit';

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

export const fitted = (seed, pipes, slack) => cosmoFittedLevel(seed, { pipes, slack }).level;

const noise = (seed, index, salt) => Math.abs(Math.sin(12.9898 * index + 78.233 * seed + salt) * 43758.5453) % 1;

/** Evenly spaced gaps at scattered heights, as in the classic game. No flight is built in, so the best margin is hard to find. */
export function scattered(seed, count, rules) {
  const pipes = seeds(count).map((index) => ({
    position: 150 + 110 * index,
    topHeight: 20 + 90 * noise(seed, index, 1),
    gap: 55 + 20 * noise(seed, index, 2),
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

/** Constants as game makers choose them, in pixels and seconds. */
export const TUNINGS = [
  { gravity: 1000, bounce: -350, cap: 600, speed: 200, gap: 130 },
  { gravity: 900, bounce: -276, speed: 133, gap: 100 },
  { gravity: 1800, bounce: -500, cap: 700, speed: 150, gap: 120 },
  { gravity: 360, bounce: -180, cap: 240, speed: 120, gap: 100 },
  { gravity: 981, bounce: -333, cap: 555, speed: 170, gap: 125 },
];

/** Equal gaps, 220 px apart, whose height wanders by up to 90 px from one to the next. */
export function ordinary(seed, { gravity, bounce, cap, speed, gap }, fps, count) {
  let topHeight = 180;
  const pipes = seeds(count).map((index) => {
    topHeight = Math.round(Math.min(330, Math.max(40, topHeight + 180 * (noise(seed, index, 3) - 0.5))));
    return { position: 400 + 220 * index, topHeight, gap };
  });
  return {
    cosmo: {
      x: 60,
      y: 230,
      velocity: 0,
      gravity: gravity / fps / fps,
      bouncePower: bounce / fps,
      width: 34,
      height: 24,
    },
    pipes,
    pipeSpeed: speed / fps,
    pipeWidth: 52,
    canvasHeight: 600,
    groundHeight: 100,
    rules: { bounce: 'immediate', maxFallSpeed: cap && cap / fps },
  };
}

/** The level that no flight passes, by `pixels`: its gaps and its ground are moved in by that and its best margin. */
export function beyond(level, margin, pixels) {
  return { ...closed(level, margin + pixels), groundHeight: level.groundHeight + margin + pixels };
}
