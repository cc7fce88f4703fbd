import { motionTable, sampleLevel } from '@games/cosmo-physics';
import { cosmoMotionTables } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { solve } from '../src';
import { judgeEndless } from '../src/endless';
import * as people from '../src/people';
import { findRoot } from '../src/people/root';
import { quickGame, withDraws } from './people-model';

/** These tests are about one player. */
const forOne = (ask) => (input, options) => ask(input, { precisionMs: 48, ...options });
const [forecast, passChance, tune] = [people.forecast, people.passChance, people.tune].map(forOne);

const seeds = (count) => [...Array(count).keys()];
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
/** The chance to reach a score, over whole levels from their start. */
const meanChance = (game, score, options = {}) =>
  mean(seeds(8).map((seed) => passChance(sampleLevel(game, { seed, pipes: score + 2 }), options).byPipe[score - 1]));

describe('forecast', () => {
  const result = forecast(quickGame);

  it('is what passChance gives for drawn levels', () => {
    expect(Math.abs(result.survival[8] - meanChance(quickGame, 8))).toBeLessThan(0.06);
  });

  it('is consistent, survives JSON and has no false digits', () => {
    const { risk, medianScore, survival, range } = result;
    expect([survival[0], survival[medianScore] >= 0.5, survival[medianScore + 1] < 0.5]).toEqual([1, true, true]);
    expect(survival.at(-1)).toBeLessThanOrEqual(0.01);
    expect(1 - survival[6] / survival[5]).toBeCloseTo(risk, 2);
    expect(range.risk[0] <= risk && risk <= range.risk[1]).toBe(true);
    expect(range.survival.every(([low, high], score) => low <= survival[score] && survival[score] <= high)).toBe(true);
    expect(Number(risk.toPrecision(2))).toBe(risk);
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    expect(forecast(quickGame, { seed: 1 })).toEqual(result);
  });

  it.each([
    ['a gap that narrows', withDraws({ gap: 40, stages: [{ after: 12, gap: 22 }] }), 12],
    [
      'a change of speed',
      {
        ...withDraws({ gap: 32, topHeight: [10, 35] }),
        rules: { ...quickGame.rules, speeds: [{ after: 4, pipeSpeed: 9 }] },
      },
      4,
    ],
  ])('counts %s', (_, game, after) => {
    const { survival } = forecast(game);
    expect(survival[after - 1]).toBeGreaterThan(0.9);
    expect(survival[after + 5]).toBeLessThan(0.85);
    expect(Math.abs(survival[after + 5] - meanChance(game, after + 5))).toBeLessThan(0.1);
  });

  it('gives the long run of a ramp that nobody lives through', () => {
    const stages = [...seeds(60).map((step) => ({ after: step + 1, gap: 15 })), { after: 80, gap: 22 }];
    const { risk, medianScore } = forecast(withDraws({ stages }));
    expect(medianScore).toBeLessThan(3);
    expect(risk / result.risk).toBeCloseTo(1, 0);
  });

  it.each([0, 48])('gives a bound for a game too easy to measure, and 0 for a shut one, at %i ms', (precisionMs) => {
    const easy = forecast(withDraws({ topHeight: 0, gap: 80 }), { precisionMs });
    expect(easy).toMatchObject({ risk: 0, medianScore: 10_000, isLowerBound: true, range: { risk: [0, 0.00007] } });
    expect(forecast(withDraws({ gap: 3 }), { precisionMs })).toMatchObject({
      risk: 1,
      medianScore: 0,
      survival: [1, 0],
    });
  });

  it('says at 0 ms how often an unbeatable game kills', () => {
    const game = withDraws({ spacing: 22, gap: 15, topHeight: { min: 5, max: 50, step: 1 } });
    const passed = mean(seeds(200).map((seed) => Number(solve(sampleLevel(game, { seed, pipes: 8 })).passable)));
    expect(passed).toBeLessThan(0.9);
    expect(Math.abs(forecast(game, { precisionMs: 0 }).survival[8] - passed)).toBeLessThan(0.1);
  });

  it('does not miss a deadly pipe that is too rare for its sample', () => {
    const tops = [...Array(999).fill(10), 200];
    const game = { ...withDraws({ topHeight: tops, gap: 50 }), canvasHeight: 260 };
    const { isLowerBound, medianScore } = forecast(game);
    expect([isLowerBound, medianScore < 3000]).toEqual([false, true]);
  });

  it('finds rare deadly pipes in a stage before the last', () => {
    const game = withDraws({ topHeight: 10, gap: [...Array(199).fill(60), 2], stages: [{ after: 1000, gap: 60 }] });
    // One pipe in 200 is shut, so half of all attempts end by pipe 138.
    expect(Math.abs(Math.log(forecast(game).medianScore / 138))).toBeLessThan(0.25);
  });

  it('is the same with a stage that changes nothing, or that nobody reaches', () => {
    const { gap } = quickGame.endless;
    expect(forecast(withDraws({ stages: [{ after: 3, gap }] }))).toEqual(result);
    expect(forecast(withDraws({ stages: [{ after: 900_000, gap: gap - 1 }] })).survival).toEqual(result.survival);
  });

  it('has ranges that hold the true risk of rare steep pipes', () => {
    // No dive reaches the lowest top, which is 1 pipe in 100, and the other pipes are harmless.
    const game = { ...withDraws({ topHeight: [...Array(99).fill(10), 500], gap: 60 }), canvasHeight: 570 };
    const ranges = seeds(4).map((seed) => forecast(game, { precisionMs: 10, seed }).range.risk);
    expect(ranges.filter(([low, high]) => low <= 0.01 && 0.01 <= high && high < 2 * low).length).toBeGreaterThan(2);
  });

  it.each([
    ['gravity', {}],
    [
      'a table',
      { motion: motionTable({ start: 0, update: (velocity, tap) => Math.min(tap ? -1.25 : velocity + 0.0625, 2) }) },
    ],
  ])('flies %s in longer frames, at the risk of its own', (_, rules) => {
    const cosmo = { ...quickGame.cosmo, gravity: 0.0625, bouncePower: -1.25 };
    const fine = {
      ...withDraws({ topHeight: 25 }),
      cosmo,
      pipeSpeed: 0.5,
      frameTime: quickGame.frameTime / 4,
      rules: { ...quickGame.rules, ...rules },
    };
    const { byPipe } = passChance(sampleLevel(fine, { seed: 1, pipes: 8 }), { precisionMs: 90 });
    const risk = 1 - (byPipe[5] / byPipe[1]) ** (1 / 4);
    expect(Math.abs(Math.log(forecast(fine, { precisionMs: 90 }).risk / risk))).toBeLessThan(0.2);
  });

  it('names its faults, and reports progress', () => {
    expect(() => forecast({ ...quickGame, frameTime: undefined })).toThrow(/frameTime/);
    expect(() => forecast(quickGame, { seed: 0.5 })).toThrow(/seed/);
    const stop = ({ stage }) => {
      throw new Error(stage);
    };
    expect(() => forecast(quickGame, { onProgress: stop })).toThrow('forecast');
  });
});

describe('tune', () => {
  // Its pipes are all alike, so a small sample does.
  const steady = withDraws({ topHeight: 25, gap: 21 });

  it.each([
    ['gap', 12, (game) => game.endless.gap],
    ['spacing', 4, (game) => game.endless.spacing],
    ['pipeSpeed', 4, (game) => game.pipeSpeed],
    ['gravity', 4, (game) => game.cosmo.gravity],
  ])('varies the %s', (vary, medianScore, read) => {
    const tuned = tune(steady, { vary, medianScore });
    expect(read(tuned.game)).toBe(tuned.value);
    expect(tuned.forecast).toEqual(forecast(tuned.game));
    expect(Math.abs(forecast(tuned.game, { seed: 2 }).medianScore - medianScore)).toBeLessThanOrEqual(
      1 + 0.3 * medianScore,
    );
  });

  it('adds a maxJump', () => {
    const wild = withDraws({ topHeight: { min: 0, max: 55 }, spacing: 24, gap: 25 });
    const goal = 2 * forecast(wild).medianScore;
    const { game, value } = tune(wild, { vary: 'maxJump', medianScore: goal });
    expect([game.endless.maxJump, value < 55]).toEqual([value, true]);
  });

  it('never offers a game that cannot be beaten', () => {
    const jumpy = withDraws({ topHeight: [0, 50], spacing: 40, gap: 26 });
    let tuning;
    try {
      tuning = tune(jumpy, { vary: 'spacing', medianScore: 1 });
    } catch (error) {
      tuning = error.nearest;
    }
    expect([tuning.value < 40, judgeEndless(tuning.game).verdict === 'unbeatable']).toEqual([true, false]);
    const shut = () => tune(withDraws({ gap: 3 }), { vary: 'spacing', medianScore: 1 });
    expect(shut).toThrow(expect.objectContaining({ code: 'out-of-reach', path: 'vary' }));
  });

  it('says whether a new speed kept the distance between pipes or their timer', () => {
    const timed = withDraws({ topHeight: 25, gap: 21, spacing: undefined, every: 20 });
    const [spaced, tuned] = [
      [steady, 4],
      [timed, 150],
    ].map(([game, medianScore]) => tune(game, { vary: 'pipeSpeed', medianScore }));
    expect([spaced.held, tuned.held, tuned.game.endless.every]).toEqual(['spacing', 'every', 20]);
  });

  it('names the nearest score for a goal out of reach', () => {
    expect(() => tune(steady, { vary: 'maxJump', medianScore: 5000 })).toThrow(
      expect.objectContaining({
        code: 'out-of-reach',
        message: expect.stringMatching(/the nearest is \d+, at/),
        nearest: expect.objectContaining({ value: expect.any(Number) }),
      }),
    );
  });

  it.each([
    [quickGame, { medianScore: 5 }, 'vary'],
    [quickGame, { vary: 'gap', medianScore: 0 }, 'medianScore'],
    [{ ...quickGame, rules: { motion: cosmoMotionTables.held } }, { vary: 'gravity', medianScore: 5 }, 'vary'],
  ])('refuses bad options (%#)', (game, options, path) => {
    expect(() => tune(game, options)).toThrow(expect.objectContaining({ code: 'invalid-option', path }));
  });

  it.each([
    ['a slope', (value) => (60 - value) / 5, 60],
    ['the unusual way', (value) => (value - 8) / 5, 8],
    ['a dip between two rungs', (value) => ((value - 36) / 4) ** 2, 36],
    ['a slope that ends early', (value) => (value > 45 ? undefined : (60 - value) / 5), 44],
  ])('finds the root of %s', (_, excessOf, root) => {
    const scale = { present: 20, least: 0, most: 100, easier: 1, round: Math.round };
    const measure = (value) => (excessOf(value) === undefined ? undefined : { value, excess: excessOf(value) });
    expect(Math.abs(findRoot(scale, measure).value - root)).toBeLessThanOrEqual(1);
  });
});
