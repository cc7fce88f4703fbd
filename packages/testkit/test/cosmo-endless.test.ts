import { describe, expect, it } from 'vitest';
import {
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
  it.each(cosmoEndlessCases)('$name', ({ game, expected }) => {
    if (expected.verdict === 'safe') {
      expect([1, 2].find((sight) => cosmoSurvivesForever(game, sight))).toBe(expected.sight);
    } else {
      const level = cosmoKillingRun(game, 4);
      expect(level.pipes).toHaveLength(expected.pipes);
      expect(cosmoExhaust(level).passable).toBe(false);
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

  it('are made small, alike for a seed, and on both sides of the verdict', () => {
    expect(cosmoSmallGame(3)).toEqual(cosmoSmallGame(3));
    const verdicts = Array.from({ length: 16 }, (_, seed) => cosmoSurvivesForever(cosmoSmallGame(seed), 1));
    expect(new Set(verdicts)).toEqual(new Set([true, false]));
  });
});
