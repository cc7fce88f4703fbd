import { paramsAt, parseLevel } from '@games/cosmo-physics';
import { cosmoExhaust, cosmoFittedLevel, cosmoFly, cosmoSmallLevel, cosmoVerdictCases } from '@games/testkit';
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

/** Small levels, many of them closed until rounding decides whether they can be passed. */
export const smallLevels = fc.tuple(fc.nat(), fc.constantFrom(null, null, 0, 1e-14, -1e-14)).map(([seed, slack]) => {
  const level = cosmoSmallLevel(seed);
  const truth = slack === null ? null : cosmoExhaust(level, { maxStates: 1500 });
  return truth?.passable ? opened(level, slack - truth.margin) : level;
});

/** Flies `pilot` on the plain model. */
export function flyPilot(level, pilot, from = undefined) {
  const parsed = parseLevel(level);
  return cosmoFly(level, (state) => pilot(paramsAt(parsed, state)), from);
}

export const errorWith = (code, path) => ({ name: 'CosmoError', code, path });
