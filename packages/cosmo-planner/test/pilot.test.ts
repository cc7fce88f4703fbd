import { cosmoFly, cosmoStart, cosmoStep } from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createPilot, shouldBounce, solve } from '../src';
import * as planning from '../src/pilot/make-plan';
import { errorWith, fitted, flyPilot, named, paramsOf, seeds, smallLevels, truthOf } from './levels';

describe('shouldBounce', () => {
  it('passes what can be passed, and else survives as long as any flight', () => {
    const property = fc.property(smallLevels, (level) => {
      const truth = truthOf(level);
      expect(flyPilot(level, shouldBounce)).toMatchObject(
        truth.passable ? { status: 'passed' } : { frameNumber: truth.blockedFrame + 1 },
      );
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('recovers from a gust whenever that is possible', () => {
    const gusts = fc.constantFrom({ x: 3 }, { y: 4 }, { velocity: -2 }, { y: 1e-12 });
    const property = fc.property(smallLevels, gusts, (level, { x = 0, y = 0, velocity = 0 }) => {
      const start = cosmoStart(level);
      const state = cosmoStep(level, start, shouldBounce(paramsOf(level, start)));
      fc.pre(state.status === 'flying');
      const from = {
        ...state,
        x: state.x + x,
        y: state.y + y,
        velocity: state.velocity + (level.rules?.motion ? 0 : velocity),
      };
      expect(flyPilot(level, shouldBounce, from).status === 'passed').toBe(truthOf(level, { from }).passable);
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  });

  it('plans once a map, and again when any part of it changes', () => {
    const level = fitted(1, 5, 20);
    const makePlan = vi.spyOn(planning, 'makePlan');
    const pilot = createPilot();
    for (const attempt of [1, 2]) expect(flyPilot(level, pilot).status, `attempt ${attempt}`).toBe('passed');
    expect(makePlan).toHaveBeenCalledTimes(1);

    const changes = [
      ...['gravity', 'bouncePower', 'width', 'height'].map((key) => ({
        cosmo: { ...level.cosmo, [key]: level.cosmo[key] + 0.1 },
      })),
      ...['pipeSpeed', 'pipeWidth', 'canvasHeight', 'groundHeight'].map((key) => ({ [key]: level[key] + 0.1 })),
      ...['position', 'topHeight', 'gap'].map((key) => ({
        pipes: level.pipes.with(4, { ...level.pipes[4], [key]: level.pipes[4][key] + 0.1 }),
      })),
      ...[{ bounce: 'immediate' }, { ceiling: 'open' }, { touching: 'fatal' }, { maxFallSpeed: 9 }].map((rules) => ({
        rules,
      })),
      { pipes: level.pipes.slice(1) },
    ];
    for (const change of changes) {
      pilot(level);
      makePlan.mockClear();
      pilot({ ...level, ...change });
      expect(makePlan, JSON.stringify(change)).toHaveBeenCalledTimes(1);
    }
    makePlan.mockRestore();
  });

  it('names the fault in bad params, and goes on working', () => {
    const level = fitted(1, 2, 5);
    shouldBounce(level);
    expect(() => shouldBounce({ ...level, cosmo: null })).toThrow(
      expect.objectContaining(errorWith('invalid-level', 'cosmo')),
    );
    expect(() => shouldBounce({ ...level, pipes: [] })).toThrow(
      expect.objectContaining(errorWith('invalid-level', 'pipes')),
    );
    const quoted = { ...level, pipes: level.pipes.map((pipe) => ({ ...pipe, position: String(pipe.position) })) };
    expect(() => shouldBounce(quoted)).toThrow('pipes[0].position');
    expect(flyPilot(level, shouldBounce).status).toBe('passed');
  });
});

describe('createPilot', () => {
  it('flies the safest flight on request', () => {
    const level = fitted(3, 4, 6);
    const { margin } = solve(level, { objective: 'safest' });
    for (const partialMap of [false, true]) {
      expect(flyPilot(level, createPilot({ objective: 'safest', partialMap })).margin).toBeGreaterThan(margin - 0.002);
    }
  });

  it('still flies with no time to search', () => {
    expect(flyPilot(fitted(1, 40, 10), createPilot({ timeLimitMs: 0 })).status).toBe('passed');
  });

  it('keeps the flight that it has when time runs out for a safer one', () => {
    let reads = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => reads++);
    const end = flyPilot(fitted(1, 4, 3), createPilot({ objective: 'safest', timeLimitMs: 2 }));
    clock.mockRestore();
    expect(end.status).toBe('passed');
  });

  it('refuses an unknown option', () => {
    expect(() => createPilot({ partial: true })).toThrow(
      expect.objectContaining(errorWith('invalid-option', 'partial')),
    );
  });
});

describe('with a partial map', () => {
  it('passes more levels than a pilot that takes what it sees for all there is', () => {
    const passes = (options) =>
      seeds(25).filter((seed) => {
        const level = fitted(seed, 8, 6);
        const pilot = createPilot(options);
        const visible = ({ x }) => level.pipes.filter(({ position }) => position + level.pipeWidth >= x).slice(0, 2);
        return cosmoFly(level, (state) => pilot(paramsOf(level, state, visible(state)))).status === 'passed';
      }).length;
    const aware = passes({ partialMap: true });
    expect(aware).toBeGreaterThanOrEqual(21);
    expect(aware).toBeGreaterThan(passes({}));
  });

  it('stays aloft with nothing in sight', () => {
    const level = { ...fitted(1, 1, 5, { ceiling: 'fatal' }), pipes: [{ position: 1500, topHeight: 0, gap: 230 }] };
    const pilot = createPilot({ partialMap: true });
    expect(cosmoFly(level, (state) => pilot(paramsOf(level, state, []))).status).toBe('passed');
  });

  it('survives as long as it can before a wall', () => {
    expect(flyPilot(named('gap-smaller-than-hitbox'), createPilot({ partialMap: true })).frameNumber).toBe(69);
  });
});

describe('in a game that scrolls the pipes', () => {
  const subtracting = (level, pipe) => pipe.position - level.pipeSpeed;
  const multiplying = (level, _, index, frames) => level.pipes[index].position - frames * level.pipeSpeed;

  function flyScrolling(level, options = {}, scroll = subtracting) {
    const pilot = createPilot(options);
    const makePlan = vi.spyOn(planning, 'makePlan');
    let [state, pipes, margin] = [cosmoStart(level), level.pipes, Infinity];
    while (state.status === 'flying') {
      const bounce = pilot(paramsOf(level, state, pipes));
      pipes = pipes.map((pipe, index) => ({ ...pipe, position: scroll(level, pipe, index, state.frameNumber + 1) }));
      state = cosmoStep({ ...level, pipes, pipeSpeed: 0 }, state, bounce);
      for (const { position, topHeight, gap } of pipes) {
        if (position >= state.x + 18 || position + level.pipeWidth <= state.x) continue;
        margin = Math.min(margin, state.y - topHeight, topHeight + gap - state.y - 18);
      }
    }
    const plans = makePlan.mock.calls.length;
    makePlan.mockRestore();
    return { status: state.status, margin, plans };
  }

  it.each([subtracting, multiplying])('passes without planning in every frame, by %o', (scroll) => {
    for (const seed of seeds(20)) {
      expect(flyScrolling(fitted(seed, 8, 15), {}, scroll)).toMatchObject({
        status: 'passed',
        plans: expect.toBeOneOf([1, 2, 3]),
      });
    }
  });

  const plain = { ...named('next-gap-out-of-reach'), pipes: [{ position: 150, topHeight: 64, gap: 51 }] };

  it.each([
    ['leaves no frame to spare', named('touches-both-edges'), 'passed'],
    ['is met in another frame than a moving Cosmo would meet it', { ...plain, pipeSpeed: 1.2 }, 'passed'],
    ['is impassable', named('gap-smaller-than-hitbox'), 'crashed'],
  ])('plans once for a level that %s', (_, level, status) => {
    expect(flyScrolling(level)).toMatchObject({ status, plans: expect.toBeOneOf([1, 2]) });
  });

  it('plans no more often for an impassable level when the rounding is unknown', () => {
    const level = { ...named('gap-smaller-than-hitbox'), pipeSpeed: 2.8 };
    expect(flyScrolling(level, {}, multiplying)).toMatchObject({
      status: 'crashed',
      plans: expect.toBeOneOf([1, 2, 3]),
    });
  });

  it('flies as safely as a moving Cosmo', () => {
    const level = {
      ...plain,
      pipes: [
        { position: 120, topHeight: 60, gap: 55 },
        { position: 210, topHeight: 130, gap: 50 },
      ],
    };
    expect(flyScrolling(level, { objective: 'safest' }).margin).toBe(solve(level, { objective: 'safest' }).margin);
  });
});
