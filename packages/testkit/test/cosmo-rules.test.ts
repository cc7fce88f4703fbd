import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import {
  cosmoExhaust,
  cosmoFewestBounces,
  cosmoFewestCases,
  cosmoFittedLevel,
  cosmoFly,
  cosmoFrameCases,
  cosmoMotionTables,
  cosmoRuleFrameCases,
  cosmoRuleVerdictCases,
  cosmoSafeMoveCases,
  cosmoSafeMoves,
  cosmoSmallLevel,
  cosmoStart,
  cosmoStep,
  cosmoTapWindow,
  cosmoVariedLevel,
  cosmoWindowCases,
} from '../src';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe('the further rules', () => {
  it.each(cosmoRuleFrameCases)('$name', ({ level, before, bounce, after }) => {
    expect({ ...cosmoStep(level, before, bounce), crash: after.crash }).toEqual(after);
  });

  it.each(cosmoRuleVerdictCases)('decide $name', ({ level, expected }) => {
    expect(cosmoExhaust(level)).toMatchObject(expected);
  });
});

describe('the level makers', () => {
  it('give what they always gave for a seed', () => {
    const levels = seeds(20).map((seed) => [cosmoSmallLevel(seed), cosmoFittedLevel(seed, { pipes: 9, slack: 1 })]);
    expect(createHash('sha256').update(JSON.stringify(levels)).digest('hex').slice(0, 16)).toBe('3ba472b1c366e277');
  });

  it('mix every rule and every table, in levels of both kinds', () => {
    const levels = seeds(150).map(cosmoVariedLevel);
    expect(new Set(levels.flatMap(({ rules }) => Object.keys(rules))).size).toBe(12);
    expect(levels.map(({ rules }) => rules.motion)).toEqual(expect.arrayContaining(Object.values(cosmoMotionTables)));
    const verdicts = levels.slice(0, 60).map((level) => cosmoExhaust(level, { maxStates: 1000 })?.passable);
    expect(verdicts.filter((passable) => passable === true).length).toBeGreaterThan(10);
    expect(verdicts.filter((passable) => passable === false).length).toBeGreaterThan(10);
  });

  it.each([
    ['an instant bounce and the old x', { bounce: 'instant', pipeTest: 'before-pipes-move' }],
    ['a hitbox and the old y', { hitboxOffset: { x: -9, y: 3.1 }, pipeTest: 'before-cosmo-moves' }],
    ['changes of speed', { speeds: [1, 2, 5].map((after) => ({ after, pipeSpeed: 7 - after })) }],
    ...Object.entries(cosmoMotionTables).map(([name, motion]) => [`the table ${name}`, { motion }]),
  ])('fit gaps around a flight under %s', (_, rules) => {
    for (const seed of seeds(5)) {
      const { level, bounces } = cosmoFittedLevel(seed, { pipes: 8, slack: 2, rules });
      expect(cosmoFly(level, bounces)).toMatchObject({ status: 'passed', margin: expect.closeTo(2, 9) });
    }
  });

  it('refuse to fit gaps where nothing flies', () => {
    expect(() => cosmoFittedLevel(1, { pipes: 1, slack: 0, rules: { noBounceAbove: 999 } })).toThrow('no flight');
  });
});

describe('the models of fairness', () => {
  it.each(cosmoFewestCases)('count the bounces of $name', ({ level, bounces }) => {
    expect(cosmoFewestBounces(level)).toBe(bounces ?? Infinity);
  });

  it.each(cosmoWindowCases)('find the window of $name', ({ level, frames }) => {
    expect(cosmoTapWindow(level)).toBe(frames ?? Infinity);
  });

  it.each(cosmoSafeMoveCases)('label $name', ({ level, state, expected }) => {
    expect(cosmoSafeMoves(level, state)).toEqual(expected);
  });

  it('agree with the exhaustive search on what can be passed', () => {
    for (const level of seeds(40).map(cosmoVariedLevel)) {
      const options = { minMargin: 1, minBounceInterval: 5, maxStates: 500 };
      const truth = cosmoExhaust(level, options);
      if (truth) expect(cosmoFewestBounces(level, options) < Infinity).toBe(truth.passable);
    }
  });

  it('give up past their limit', () => {
    const [{ level }, limit] = [cosmoFrameCases[0], { maxStates: 10 }];
    expect(cosmoFewestBounces(level, limit)).toBeNull();
    expect(cosmoTapWindow(level, limit)).toBeNull();
    expect(cosmoSafeMoves(level, cosmoStart(level), limit)).toBeNull();
  });
});
