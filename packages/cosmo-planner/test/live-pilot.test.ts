import { games, sampleLevel } from '@games/cosmo-physics/games';
import { cosmoFly, cosmoStart, cosmoStep } from '@games/testkit';
import { describe, expect, it, vi } from 'vitest';
import { createPilot, solve } from '../src';
import * as planning from '../src/pilot/make-plan';
import { fitted, flyPilot, opened, ordinary, paramsOf, seeds } from './levels';

/** Spread evenly from -1 to 1, in no order. */
const jitter = (index) => 2 * ((index * 0.6180339887 + (index ** 2 % 7) / 7) % 1) - 1;

/** Flies a game that scrolls, shows `sight` pipes, and misreads y and the positions by up to `noise`. */
function flyLive(level, pilot, { sight = 2, noise = 0 } = {}) {
  const taps = [];
  const end = cosmoFly(level, (state) => {
    const { frameNumber, x, y } = state;
    const pipes = level.pipes
      .filter(({ position }) => position + level.pipeWidth + 40 > x)
      .slice(0, sight)
      .map((pipe, index) => ({
        ...pipe,
        position: pipe.position - (x - level.cosmo.x) + noise * jitter(3 * frameNumber + index),
      }));
    const bounce = pilot(paramsOf(level, { ...state, x: level.cosmo.x, y: y + noise * jitter(frameNumber) }, pipes));
    if (bounce) taps.push(frameNumber);
    return bounce;
  });
  return { ...end, leastInterval: Math.min(...taps.slice(1).map((frame, index) => frame - taps[index])) };
}

const SAFE_GAMES = Object.keys(games).filter((name) => name !== 'coding-train');

describe('a pilot in a live game', () => {
  it.each(SAFE_GAMES)('flies %s on misread numbers, with a plan for each view', (name) => {
    const reports = [];
    const pilot = createPilot({ partialMap: true, tolerance: 0.5, onPlan: (report) => reports.push(report) });
    expect(flyLive(sampleLevel(games[name], { seed: 1, pipes: 12 }), pilot, { sight: 3, noise: 0.5 }).status).toBe(
      'passed',
    );
    expect(reports.map(({ cause }) => cause)).toEqual(['start', ...reports.slice(1).map(() => 'map')]);
    expect(reports.length).toBeLessThanOrEqual(13);
  });

  it('survives slight noise with no options', () => {
    for (const seed of seeds(3)) {
      const [level, pilot] = [ordinary(seed, { fps: 60, pipes: 6 }), createPilot()];
      const misread = (state) => ({ ...state, y: state.y + 0.05 * jitter(state.frameNumber) });
      expect(cosmoFly(level, (state) => pilot(paramsOf(level, misread(state)))).status).toBe('passed');
    }
  });

  it('keeps its margin and its pace from one plan to the next', () => {
    const level = sampleLevel(games['flappy-bird-gymnasium'], { seed: 2, pipes: 15 });
    const end = flyLive(level, createPilot({ partialMap: true, minMargin: 4, minBounceInterval: 5 }), { sight: 3 });
    expect(end.status).toBe('passed');
    expect(end.margin).toBeGreaterThanOrEqual(4);
    expect(end.leastInterval).toBeGreaterThanOrEqual(5);
  });

  it('keeps its pace when every frame needs a new plan', () => {
    const level = ordinary(1, { fps: 30, pipes: 4 });
    const end = flyLive(level, createPilot({ partialMap: true, minBounceInterval: 7 }), { sight: 3, noise: 0.01 });
    expect(end.leastInterval).toBeGreaterThanOrEqual(7);
  });

  it('keeps what it can of a margin that is too much', () => {
    const level = fitted(3, 4, 6);
    expect(flyPilot(level, createPilot({ minMargin: 50 })).margin).toBeCloseTo(
      solve(level, { objective: 'safest' }).margin,
      2,
    );
  });

  it('takes the fewest bounces on request', () => {
    const [level, pilot] = [fitted(3, 4, 6), createPilot({ objective: 'fewest' })];
    let taps = 0;
    expect(flyPilot(level, (params) => pilot(params) && ++taps > 0).status).toBe('passed');
    expect(taps).toBe(solve(level, { objective: 'fewest' }).bounces.length);
  });

  it('says why it plans, and how things stand', () => {
    const level = ordinary(0, { fps: 30, pipes: 3 });
    const reports = [];
    const pilot = createPilot({ onPlan: (report) => reports.push(report) });
    for (const params of [
      level,
      JSON.stringify(level),
      { ...level, cosmo: { ...level.cosmo, y: 200 } },
      opened(level, -60),
    ]) {
      pilot(typeof params === 'string' ? params : { ...params, frameNumber: 0 });
    }
    expect(reports).toEqual([
      { cause: 'start', passable: true, margin: expect.toSatisfy((margin) => margin >= 2) },
      { cause: 'drift', passable: true, margin: expect.any(Number) },
      { cause: 'map', passable: false, margin: null },
    ]);
    createPilot({ timeLimitMs: 0, onPlan: (report) => reports.push(report) })(fitted(1, 40, 10));
    expect(reports.at(-1)).toEqual({ cause: 'start', passable: null, margin: null });
  });

  it('notices a change in a motion table, a width or a movement', () => {
    const level = sampleLevel(games['pygame-learning-environment'], { seed: 1, pipes: 2 });
    const shaped = (shape, motion = level.rules.motion) => ({
      ...level,
      rules: { ...level.rules, pipes: 'individual', motion },
      pipes: [{ ...level.pipes[0], ...shape }],
    });
    const causes = [];
    const pilot = createPilot({ onPlan: ({ cause }) => causes.push(cause) });
    const changed = level.rules.motion.with(3, { ...level.rules.motion[3], velocity: -6.5 });
    for (const params of [
      shaped({}),
      shaped({ width: 9 }),
      shaped({ offsets: [1] }),
      shaped({ offsets: [2] }),
      shaped({ offsets: [2] }, changed),
    ]) {
      pilot({ ...params, frameNumber: 0 });
      pilot(structuredClone({ ...params, frameNumber: 0 }));
    }
    expect(causes).toEqual(['start', 'map', 'map', 'map', 'map']);
  });

  it.each([
    ['none is in sight', { partialMap: true }, null],
    ['all are behind', {}, [{ position: -200, topHeight: 0, gap: 0 }]],
  ])('holds a good height without planning in each frame when %s', (_, options, pipes) => {
    const level = { ...ordinary(0, { fps: 60, pipes: 1 }), pipes: [{ position: 1e6, topHeight: 0, gap: 0 }] };
    const makePlan = vi.spyOn(planning, 'makePlan');
    const pilot = createPilot(options);
    const heights = [];
    for (let state = cosmoStart(level); state.frameNumber < 2000; heights.push(state.y)) {
      state = cosmoStep(level, state, pilot(paramsOf(level, state, pipes)));
    }
    expect(makePlan.mock.calls.length).toBeLessThan(10);
    makePlan.mockRestore();
    expect([Math.min(...heights) > 170, Math.max(...heights) < 300]).toEqual([true, true]);
  });
});
