import { describe, expect, it } from 'vitest';
import {
  cosmoExhaust,
  cosmoFittedLevel,
  cosmoFly,
  cosmoFrameCases,
  cosmoSmallLevel,
  cosmoStep,
  cosmoTraceCases,
  cosmoVerdictCases,
} from '../src';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe('the plain simulator', () => {
  it.each(cosmoFrameCases)('$name', ({ level, before, bounce, after }) => {
    expect(after).toMatchObject(cosmoStep(level, before, bounce));
  });

  it.each(cosmoTraceCases)('ends $name as the game did', ({ level, trace, end }) => {
    expect(cosmoFly(level, ({ frameNumber }) => trace[frameNumber].bounce)).toMatchObject({
      ...end,
      frameNumber: trace.length,
    });
  });
});

describe('the exhaustive search', () => {
  it.each(cosmoVerdictCases.filter(({ name }) => name !== 'gap-too-narrow-for-one-arc'))(
    'decides $name',
    ({ level, expected }) => {
      expect(cosmoExhaust(level)).toMatchObject(expected);
    },
  );

  it('gives up past its limit', () => {
    expect(cosmoExhaust(cosmoFrameCases[0].level, { maxStates: 10 })).toBeNull();
  });

  it('counts only flights that keep the margin and the pace', () => {
    const { level } = cosmoVerdictCases.find(({ name }) => name === 'needs-the-ceiling');
    expect(cosmoExhaust(level, { minMargin: 0.5 })).toEqual({ passable: false, blockedFrame: expect.any(Number) });
    expect(cosmoExhaust(level, { minBounceInterval: 99 }).passable).toBe(false);
  });
});

describe('the level makers', () => {
  it.each([0, 2])('fit gaps with %d px of slack around a flight', (slack) => {
    for (const seed of seeds(40)) {
      const { level, bounces } = cosmoFittedLevel(seed, {
        pipes: 8,
        slack,
        rules: seed % 2 ? { bounce: 'immediate' } : undefined,
      });
      expect(cosmoFly(level, bounces)).toMatchObject({ status: 'passed', margin: expect.closeTo(slack, 9) });
    }
  });

  it('make small levels of both kinds, the same for the same seed', () => {
    const verdicts = seeds(60).map((seed) => cosmoExhaust(cosmoSmallLevel(seed), { maxStates: 2000 })?.passable);
    expect(verdicts.filter((passable) => passable === true).length).toBeGreaterThan(10);
    expect(verdicts.filter((passable) => passable === false).length).toBeGreaterThan(10);
    expect(cosmoSmallLevel(7)).toEqual(cosmoSmallLevel(7));
  });
});
