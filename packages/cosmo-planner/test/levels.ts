import { paramsAt, parseLevel } from '@games/cosmo-physics';
import {
  cosmoExhaust,
  cosmoFittedLevel,
  cosmoFly,
  cosmoSmallLevel,
  cosmoStep,
  cosmoVariedLevel,
  cosmoVerdictCases,
} from '@games/testkit';
import fc from 'fast-check';

export const named = (name) => cosmoVerdictCases.find((row) => row.name === name).level;
export const fitted = (seed, pipes, slack, rules = undefined) => cosmoFittedLevel(seed, { pipes, slack, rules }).level;
export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** The level with every gap opened by `pixels` on each side, or closed if that is negative. */
export const opened = (level, pixels) => ({
  ...level,
  pipes: level.pipes.map((pipe) => ({
    ...pipe,
    topHeight: pipe.topHeight - pixels,
    gap: Math.max(0, pipe.gap + 2 * pixels),
  })),
});

/** The exhaustive search's verdict. Inside a property, a level that is too large for it is skipped. */
export function truthOf(level, options = {}) {
  const truth = cosmoExhaust(level, { maxStates: 1500, ...options });
  fc.pre(truth !== null);
  return truth;
}

/** Small levels under any mix of rules, many of them closed until rounding decides whether they can be passed. */
export const smallLevels = fc
  .tuple(
    fc.nat(),
    fc.constantFrom(cosmoVariedLevel, cosmoVariedLevel, cosmoSmallLevel),
    fc.constantFrom(null, null, 0, 1e-14, -1e-14),
  )
  .map(([seed, make, slack]) => {
    const level = make(seed);
    const truth = slack === null ? null : cosmoExhaust(level, { maxStates: 1500 });
    return truth?.passable && truth.margin < Infinity ? opened(level, slack - truth.margin) : level;
  });

/** How far apart two margins are, which may both be infinite. */
export const distance = (a, b) => (a === b ? 0 : Math.abs(a - b));

/** A level with constants as game makers write them, in pixels and seconds. */
export function ordinary(seed, { fps, pipes, gravity = 1000, bounce = -350, cap = 600 }, rules = {}) {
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
    pipes: seeds(pipes).map((index) => ({
      position: 300 + 220 * index,
      topHeight: Math.round(110 + 120 * (((index + 7 * seed) * 0.6180339887) % 1)),
      gap: 130,
    })),
    pipeSpeed: 200 / fps,
    pipeWidth: 52,
    canvasHeight: 600,
    groundHeight: 100,
    rules: { bounce: 'immediate', ...(cap && { maxFallSpeed: cap / fps }), ...rules },
  };
}

/** The x that all flights have before a frame. */
export function xOf(level, frameNumber) {
  const { hitboxOffset, pipes, speeds } = level.rules ?? {};
  const open = { ...level, rules: { hitboxOffset, pipes, speeds, floor: 'stop' } };
  const moved = (x) => cosmoStep(open, { frameNumber: 0, x, y: 0, velocity: 0, status: 'flying' }, false).x;
  return seeds(frameNumber).reduce(moved, level.cosmo.x);
}

/** Flies `pilot` on the plain model. */
export function flyPilot(level, pilot, from = undefined) {
  const parsed = parseLevel(level);
  return cosmoFly(level, (state) => pilot(paramsAt(parsed, state)), from);
}

export const errorWith = (code, path) => ({ name: 'CosmoError', code, path });

/** What a game would hand its pilot. */
export const paramsOf = (level, { frameNumber, x, y, velocity, phase }, pipes = level.pipes) => ({
  ...level,
  cosmo: { ...level.cosmo, x, y, velocity, phase },
  pipes,
  frameNumber,
});
