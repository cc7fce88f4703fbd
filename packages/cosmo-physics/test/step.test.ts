import {
  cosmoFly,
  cosmoFrameCases,
  cosmoRuleFrameCases,
  cosmoSmallLevel,
  cosmoStart,
  cosmoStep,
  cosmoTraceCases,
  cosmoVariedLevel,
} from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { initialState, paramsAt, parseLevel, simulate, step } from '../src';

const plain = cosmoFrameCases[0].level;

describe('step', () => {
  it.each([...cosmoFrameCases, ...cosmoRuleFrameCases])('$name', ({ level, before, bounce, after }) => {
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
      const input = (seed % 4 ? cosmoVariedLevel : cosmoSmallLevel)(seed);
      const level = parseLevel(input);
      for (let want = cosmoStart(input), got = initialState(level); want.status === 'flying';) {
        const bounce = plan.includes(want.frameNumber);
        [want, got] = [cosmoStep(input, want, bounce), step(level, got, bounce)];
        expect(got).toMatchObject(want);
      }
      expect(simulate(level, plan).margin).toBe(cosmoFly(input, plan).margin);
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });

  it('agrees with the plain model where many pipes overlap', () => {
    const pipe = fc.record({
      position: fc.integer({ min: 0, max: 200 }),
      topHeight: fc.nat(99),
      gap: fc.integer({ min: 100, max: 140 }),
      width: fc.option(fc.nat(150), { nil: undefined }),
      offsets: fc.option(fc.array(fc.nat(9), { minLength: 1 }), { nil: undefined }),
    });
    const property = fc.property(
      fc.array(pipe, { minLength: 1, maxLength: 70, size: 'max' }),
      fc.nat(260),
      fc.nat(150),
      fc.constantFrom('uniform', 'individual'),
      (pipes, x, y, kind) => {
        const input = { ...plain, pipes, pipeWidth: 60, rules: { pipes: kind } };
        const state = { ...cosmoStart(input), frameNumber: x, x, y };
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

  it("sees changes to a copy's own widths and offsets, even if its outside is frozen", () => {
    const pipes = [{ ...plain.pipes[0], width: 18, offsets: [0, 1] }];
    const copy = Object.freeze(structuredClone(parseLevel({ ...plain, pipes, rules: { pipes: 'individual' } })));
    const statusAt = (x) => step(copy, { ...initialState(copy), x, y: 70 }, false).status;
    expect([statusAt(110), statusAt(150)]).toEqual(['flying', 'passed']);
    copy.pipes[0].width = 60;
    expect(statusAt(150)).toBe('flying');
    copy.pipes[0].offsets[0] = 30;
    expect(statusAt(110)).toBe('crashed');
  });

  const level = parseLevel(plain);
  const start = initialState(level);

  it.each([
    [1, -7],
    [0, 0.5],
    [undefined, 0.5],
    [{ shouldBounce: false }, 0.5],
    [{ shouldBounce: true }, -7],
  ])('takes %j as an action', (action, velocity) => {
    expect(step(level, start, action).velocity).toBe(velocity);
  });

  it.each([['0'], ['false'], [0.3], [[0]], [Promise.resolve(false)]])('refuses %j as an action', (action) => {
    expect(() => step(level, start, action)).toThrow('bounce: expected true or false');
  });

  it('takes a state without status or frame as flying in frame 0', () => {
    expect(step(level, { x: 18, y: 100, velocity: 0, status: null }, true)).toEqual(step(level, start, true));
  });

  it.each([
    ['y', '100'],
    ['velocity', NaN],
    ['frameNumber', '3'],
    ['status', 'alive'],
  ])('refuses a state whose %s is %j', (key, value) => {
    expect(() => step(level, { ...start, [key]: value }, false)).toThrow(`state.${key}: expected`);
  });

  it('finds the phase of a state that has none, or says why it cannot', () => {
    const { level: input, before, after } = cosmoRuleFrameCases.find((row) => row.before.phase === 1);
    expect(step(parseLevel(input), { ...before, phase: null }, false)).toEqual(after);
    expect(() => step(parseLevel(input), { ...before, phase: '1' }, false)).toThrow('state.phase');
    expect(() => simulate(parseLevel(input), [], { from: { ...before, phase: undefined, velocity: 9 } })).toThrow(
      'from.velocity',
    );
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

  it('makes a level that goes on from the state, under any rules', () => {
    for (let seed = 0; seed < 100; seed++) {
      const varied = parseLevel(cosmoVariedLevel(seed));
      const state = step(varied, initialState(varied), true);
      const resumed = parseLevel(paramsAt(varied, state));
      expect(initialState(resumed)).toEqual({ ...state, frameNumber: 0, status: 'flying', crash: undefined });
      expect([resumed.pipes, resumed.rules]).toEqual([varied.pipes, varied.rules]);
    }
  });

  it('points to a pipe until the hitbox is past its own width', () => {
    const pipes = [{ ...level.pipes[0], width: 50 }, level.pipes[1]];
    const wide = parseLevel({ ...level, pipes, rules: { pipes: 'individual', hitboxOffset: { x: -9, y: 0 } } });
    expect([178, 179].map((x) => paramsAt(wide, { ...initialState(wide), x }).currentPipe)).toEqual(pipes);
  });
});
