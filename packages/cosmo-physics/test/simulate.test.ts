import { cosmoFittedLevel, cosmoTraceCases, cosmoVerdictCases } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { initialState, parseLevel, simulate, step } from '../src';

const fitted = cosmoFittedLevel(4, { pipes: 5, slack: 3 });
const level = parseLevel(fitted.level);

describe('simulate', () => {
  it('flies a plan', () => {
    const run = simulate(level, fitted.bounces);
    expect(run).toMatchObject({ state: { status: 'passed' }, pipesPassed: 5, bounces: fitted.bounces });
    expect(run.margin).toBeCloseTo(3, 9);
    expect(run).not.toHaveProperty('trace');
  });

  it('flies a strategy that answers in either form', () => {
    const planned = ({ frameNumber }) => fitted.bounces.includes(frameNumber);
    expect(simulate(level, planned)).toEqual(simulate(level, new Set(fitted.bounces)));
    expect(simulate(level, (params) => ({ shouldBounce: planned(params) }))).toEqual(simulate(level, planned));
  });

  it('goes on from a state', () => {
    const from = step(level, initialState(level), false);
    expect(simulate(level, fitted.bounces, { from }).state).toEqual(simulate(level, fitted.bounces).state);
  });

  it('takes null for absent, a start without status, and a plan that repeats a frame', () => {
    const whole = simulate(level, fitted.bounces);
    expect(simulate(level, fitted.bounces, { from: null, trace: null })).toEqual(whole);
    expect(simulate(level, [...fitted.bounces, ...fitted.bounces], null)).toEqual(whole);
    expect(simulate(level, fitted.bounces, { from: { ...initialState(level), status: undefined } })).toEqual(whole);
    expect(simulate(level, [0, 1]).bounces).toEqual([0, 1]);
  });

  it('counts every pipe at high speed', () => {
    const row = cosmoVerdictCases.find(({ name }) => name === 'several-pipes-are-passed-in-one-frame');
    expect(simulate(parseLevel(row.level), []).pipesPassed).toBe(3);
  });

  it.each(cosmoTraceCases)('records the trace of $name', ({ level: input, trace }) => {
    expect(simulate(parseLevel(input), ({ frameNumber }) => trace[frameNumber].bounce, { trace: true }).trace).toEqual(
      trace,
    );
  });

  it.each([
    ['no plan', null, undefined, 'control'],
    ['a plan of booleans', [3, true], undefined, 'control[1]'],
    ['a 0 or 1 for each frame', [0, 0, 0, 1], undefined, 'control'],
    ['the same in a typed array', Uint8Array.of(1, 0, 0), undefined, 'control'],
    ['a strategy that answers in text', () => ({ shouldBounce: 'false' }), undefined, 'control'],
    ['a strategy without an answer', () => undefined, undefined, 'control'],
    ['a strategy that answers later', async () => true, undefined, 'control'],
    ['an unknown option', [], { traces: true }, 'traces'],
    ['a start that is no state', [], { from: { ...initialState(level), y: NaN } }, 'from.y'],
  ])('refuses %s', (_, control, options, path) => {
    expect(() => simulate(level, control, options)).toThrow(expect.objectContaining({ name: 'CosmoError', path }));
  });
});
