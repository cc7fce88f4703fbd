import { cosmoFittedLevel, cosmoTraceCases, cosmoVerdictCases } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { compareTrace, initialState, parseLevel, simulate, step } from '../src';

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
    ['a strategy without an answer', () => undefined, undefined, 'control'],
    ['a strategy that answers later', async () => true, undefined, 'control'],
    ['an unknown option', [], { traces: true }, 'traces'],
    ['a start that is no state', [], { from: { ...initialState(level), y: NaN } }, 'from.y'],
  ])('refuses %s', (_, control, options, path) => {
    expect(() => simulate(level, control, options)).toThrow(expect.objectContaining({ name: 'CosmoError', path }));
  });
});

describe('compareTrace', () => {
  it.each(cosmoTraceCases)('finds no difference in $name', (row) => {
    expect(compareTrace(parseLevel(row.level), row.trace)).toBeNull();
    expect(compareTrace(parseLevel(row.level), `\uFEFF${JSON.stringify(row)}\r\n`)).toBeNull();
  });

  const { level: input, trace, end } = cosmoTraceCases[0];
  const recorded = parseLevel(input);

  it('shows a game without the bounce delay at the frame after the first bounce', () => {
    const frame = trace.findIndex(({ bounce }) => bounce) + 1;
    const other = parseLevel({ ...input, rules: { bounce: 'immediate' } });
    expect(compareTrace(other, trace)).toEqual({ frame, field: 'y', expected: 43.75, found: 59 });
  });

  it('shows a run that goes on after the model ends, or ends otherwise', () => {
    const difference = { frame: trace.length, field: 'status', expected: 'passed' };
    expect(compareTrace(recorded, [...trace, { ...end, bounce: false }])).toEqual({ ...difference, found: 'flying' });
    expect(compareTrace(recorded, { trace, end: { ...end, status: 'crashed' } })).toEqual({
      ...difference,
      found: 'crashed',
    });
  });

  it.each([
    [[], 'trace'],
    [7, ''],
    [[{ ...trace[0], bounce: 'no' }], 'trace[0].bounce'],
  ])('refuses %j', (bad, path) => {
    expect(() => compareTrace(recorded, bad)).toThrow(expect.objectContaining({ code: 'invalid-trace', path }));
  });
});
