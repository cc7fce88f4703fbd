import { cosmoFly, cosmoFrameCases, cosmoSmallLevel, cosmoStart, cosmoStep, cosmoTraceCases } from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { initialState, paramsAt, parseLevel, simulate, step } from '../src';

const plain = cosmoFrameCases[0].level;

describe('step', () => {
  it.each(cosmoFrameCases)('$name', ({ level, before, bounce, after }) => {
    expect(step(parseLevel(level), Object.freeze({ ...before }), bounce)).toStrictEqual(after);
  });

  it.each(cosmoTraceCases)('replays the recorded flight $name to the last bit', ({ level: input, trace, end }) => {
    const level = parseLevel(input);
    let state = initialState(level);
    for (const [frameNumber, { bounce, ...motion }] of trace.entries()) {
      expect(state).toStrictEqual({ frameNumber, ...motion, status: 'flying' });
      state = step(level, state, bounce);
    }
    expect(state).toMatchObject(end);
    expect(step(level, state, true)).toBe(state);
  });

  it('agrees with the plain model under any rules', () => {
    const property = fc.property(fc.nat(), fc.uniqueArray(fc.nat(30), { maxLength: 8 }), (seed, plan) => {
      const input = cosmoSmallLevel(seed);
      const level = parseLevel(input);
      for (let want = cosmoStart(input), got = initialState(level); want.status === 'flying';) {
        const bounce = plan.includes(want.frameNumber);
        [want, got] = [cosmoStep(input, want, bounce), step(level, got, bounce)];
        expect(got).toMatchObject(want);
      }
      expect(simulate(level, plan).margin).toBe(cosmoFly(input, plan).margin);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it('agrees with the plain model where many pipes overlap', () => {
    const pipe = fc.record({
      position: fc.integer({ min: 0, max: 200 }),
      topHeight: fc.nat(99),
      gap: fc.integer({ min: 100, max: 140 }),
    });
    const property = fc.property(
      fc.array(pipe, { minLength: 1, maxLength: 70, size: 'max' }),
      fc.nat(260),
      fc.nat(150),
      (pipes, x, y) => {
        const input = { ...plain, pipes, pipeWidth: 60 };
        const state = { ...cosmoStart(input), x, y };
        expect(step(parseLevel(input), state, false)).toMatchObject(cosmoStep(input, state, false));
      },
    );
    fc.assert(property, { seed: 2, numRuns: 500 });
  });

  it('takes a copy of a level, and sees changes to it', () => {
    const copy = structuredClone(parseLevel(plain));
    const state = { ...initialState(copy), x: 110, y: 70 };
    expect(step(copy, state, false).status).toBe('flying');
    copy.pipes[0].topHeight = 90;
    expect(step(copy, state, false).status).toBe('crashed');
    copy.cosmo.gravity = 20;
    expect(step(copy, state, false).status).toBe('flying');
    copy.pipes = undefined;
    expect(() => step(copy, state, false)).toThrow('pipes: expected a list');
  });
});

describe('paramsAt', () => {
  const level = parseLevel({ ...plain, pipes: [120, 240].map((position) => ({ position, topHeight: 60, gap: 55 })) });

  it('gives fresh copies with the live Cosmo', () => {
    const params = paramsAt(level, { frameNumber: 7, x: 39, y: 5, velocity: 2, status: 'flying' });
    expect(params).toEqual({
      ...level,
      cosmo: { ...level.cosmo, x: 39, y: 5, velocity: 2 },
      frameNumber: 7,
      currentPipe: level.pipes[0],
    });
    expect(
      [params, params.cosmo, params.pipes, params.pipes[0], params.rules, params.currentPipe].some(Object.isFrozen),
    ).toBe(false);
  });

  it.each([
    [137, 120],
    [138, 240],
    [999, 240],
  ])('at x = %d points to the pipe at %d', (x, position) => {
    expect(paramsAt(level, { ...initialState(level), x }).currentPipe.position).toBe(position);
  });
});
