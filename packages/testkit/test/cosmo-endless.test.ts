import { describe, expect, it } from 'vitest';
import {
  cosmoCanDeal,
  cosmoDealtCases,
  cosmoDealtGame,
  cosmoEndlessCases,
  cosmoExhaust,
  cosmoKillingRun,
  cosmoPlayEndless,
  cosmoSmallGame,
  cosmoSurvivesForever,
} from '../src';

/** Sinks a pixel a frame, and rises one with a tap. A gap of 4 leaves it two heights. */
const hover = (endless, rules = {}) => ({
  cosmo: { x: 0, y: 10, velocity: 1, gravity: 0, bouncePower: 0, width: 1, height: 3 },
  pipeSpeed: 1,
  pipeWidth: 1,
  canvasHeight: 30,
  groundHeight: 0,
  rules: { ceiling: 'fatal', motion: [1, -1].map((velocity) => ({ velocity, fall: 0, bounce: 1 })), ...rules },
  endless: { firstPosition: 20.5, spacing: 10, topHeight: 10, gap: 4, ...endless },
});
const toNextGap = ({ cosmo, pipes }) => cosmo.y > pipes[0].topHeight;

describe('endless games', () => {
  it.each([...cosmoEndlessCases, ...cosmoDealtCases])('$name', ({ game, expected }) => {
    if (expected.verdict === 'safe') {
      expect([1, 2].find((sight) => cosmoSurvivesForever(game, sight))).toBe(expected.sight);
    } else {
      const level = cosmoKillingRun(game, 4);
      expect(level.pipes).toHaveLength(expected.pipes);
      expect([cosmoExhaust(level).passable, cosmoCanDeal(game, level.pipes)]).toEqual([false, true]);
    }
  });

  it('let a pilot climb only as far as the frames between two pipes allow', () => {
    // Nine moves lead from the last height in one pipe to the first in the next.
    expect(cosmoSurvivesForever(hover({ topHeight: [10, 18] }), 1)).toBe(true);
    expect(cosmoKillingRun(hover({ topHeight: [10, 18] }), 3)).toBeNull();
    expect(cosmoSurvivesForever(hover({ topHeight: { min: 10, max: 21 } }), 2)).toBe(false);
    expect(cosmoKillingRun(hover({ topHeight: { min: 10, max: 21, step: 11 } }), 3).pipes).toHaveLength(2);
  });

  it('count a pipe that is beside Cosmo before it is in sight', () => {
    const tunnel = (gap) => ({ ...hover({ spacing: 0.5, topHeight: [10, 11], gap }), pipeWidth: 0.5 });
    expect([4, 5].map((gap) => cosmoSurvivesForever(tunnel(gap), 1))).toEqual([false, true]);
  });

  it('hold a pilot to a margin and a pace', () => {
    const game = hover({ gap: 6 });
    const demands = [{ minMargin: 1 }, { minMargin: 1.5 }, { minBounceInterval: 2 }, { minBounceInterval: 3 }];
    expect(demands.map((options) => cosmoSurvivesForever(game, 1, options))).toEqual([true, false, true, false]);
    expect(demands.map((options) => cosmoKillingRun(game, 2, options) === null)).toEqual([true, false, true, false]);
  });

  it('know the pipes that a game cannot deal', () => {
    const game = hover({ topHeight: { min: 0, max: 20 }, maxJump: 3, stages: [{ after: 1, gap: 5 }] });
    const first = { position: 20.5, topHeight: 10, gap: 4 };
    const changes = [{}, { position: 31 }, { topHeight: 13.1 }, { topHeight: 6.9 }, { gap: 4 }];
    const seconds = changes.map((change) => ({ position: 30.5, topHeight: 12.5, gap: 5, ...change }));
    expect(seconds.map((second) => cosmoCanDeal(game, [first, second]))).toEqual([true, false, false, false, false]);
    expect(cosmoCanDeal(game, [{ ...first, position: 21 }])).toBe(false);
  });

  it('are played with their stages and speeds', () => {
    const game = hover({ gap: 6, stages: [{ after: 2, gap: 7 }] }, { speeds: [{ after: 3, pipeSpeed: 2 }] });
    const frames = {};
    const pilot = (params) => {
      const key = `pipe ${params.firstPipeIndex}, gap ${params.pipes[0].gap}`;
      frames[key] = (frames[key] ?? 0) + 1;
      return params.cosmo.y > 11;
    };
    expect(cosmoPlayEndless(game, pilot, { seed: 1, pipes: 4, sight: 1 })).toBe(4);
    expect(frames).toEqual({ 'pipe 0, gap 6': 22, 'pipe 1, gap 6': 10, 'pipe 2, gap 7': 10, 'pipe 3, gap 7': 5 });
  });

  it('give null for too many states', () => {
    expect(cosmoSurvivesForever(hover({}), 1, 10)).toBeNull();
  });

  it.each([true, false])('are played to the first crash, with scrolls %s', (scrolls) => {
    const game = hover({ topHeight: { min: 10, max: 14 }, gap: [6, 7] }, { hitboxOffset: { x: -1, y: 1 } });
    const options = { seed: 1, pipes: 30, sight: 1, scrolls };
    expect(cosmoPlayEndless(game, toNextGap, options)).toBe(30);
    expect(cosmoPlayEndless(game, () => false, options)).toBe(0);
  });

  it('draw every value, the extremes most often, and show only the sight', () => {
    const counts = new Map();
    const game = hover({ topHeight: { min: 10, max: 14, step: 1 } });
    const pilot = (params) => {
      expect(params.pipes).toHaveLength(2);
      counts.set(params.pipes[1].topHeight, (counts.get(params.pipes[1].topHeight) ?? 0) + 1);
      return toNextGap(params);
    };
    expect(cosmoPlayEndless(game, pilot, { seed: 2, pipes: 200, sight: 2 })).toBe(200);
    const byCount = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
    expect([byCount.slice(0, 2).sort(), byCount.slice(2).sort()]).toEqual([
      [10, 14],
      [11, 12, 13],
    ]);
  });

  it.each([cosmoSmallGame, cosmoDealtGame])('of %o are alike for a seed, and on both sides of the verdict', (make) => {
    expect(make(3)).toEqual(make(3));
    const verdicts = Array.from({ length: 16 }, (_, seed) => cosmoSurvivesForever(make(seed), 1));
    expect(new Set(verdicts)).toEqual(new Set([true, false]));
  });
});
