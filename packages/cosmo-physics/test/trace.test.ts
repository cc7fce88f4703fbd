import { cosmoTraceCases, cosmoVariedLevel } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { compareTrace, explainTrace, parseLevel, simulate } from '../src';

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

  const lines = trace.map((row) => JSON.stringify(row));
  const scrolling = trace.map((row) => ({ ...row, x: input.cosmo.x }));
  it.each([
    ['only y and bounce', trace.map(({ y, bounce }) => ({ y, bounce }))],
    ['0 and 1', trace.map((row) => ({ ...row, bounce: Number(row.bounce) }))],
    ['no bounce where there was none', trace.map((row) => ({ ...row, bounce: row.bounce || undefined }))],
    ['nulls', { trace: trace.map((row) => ({ ...row, x: null, velocity: null })), end: null }],
    ['an x that stays put', { trace: scrolling, end: { ...end, x: input.cosmo.x } }],
    ['a row on each line', `\uFEFF${lines.join('\r\n\r\n')}\r\n`],
    ['those lines as bytes', new TextEncoder().encode(lines.join('\n')).buffer],
  ])('reads a trace with %s', (_, written) => {
    expect(compareTrace(recorded, written)).toBeNull();
    expect(compareTrace(parseLevel({ ...input, rules: { bounce: 'instant' } }), written)).toMatchObject({ field: 'y' });
  });

  it("holds an x that stays put against the level's start", () => {
    const moved = scrolling.map((row) => ({ ...row, x: 5 }));
    expect(compareTrace(recorded, moved)).toEqual({ frame: 0, field: 'x', expected: input.cosmo.x, found: 5 });
  });

  it('names a line that was cut short', () => {
    expect(() => compareTrace(recorded, `${lines[0]}\n${lines[1]}\n{"y":`)).toThrow(
      'trace[2]: expected a line of JSON',
    );
  });

  it.each([
    [[], 'trace'],
    [7, ''],
    [[{ y: 1, flap: true }], 'trace[0].bounce'],
    [[{ y: '1', bounce: 0 }], 'trace[0].y'],
    [[{ ...trace[0], bounce: 'no' }], 'trace[0].bounce'],
  ])('refuses %j', (bad, path) => {
    expect(() => compareTrace(recorded, bad)).toThrow(expect.objectContaining({ code: 'invalid-trace', path }));
  });
});

describe('explainTrace', () => {
  const base = {
    cosmo: { x: 18, y: 100, velocity: 0, gravity: 0.3, bouncePower: -7, width: 18, height: 18 },
    pipes: [{ position: 500, topHeight: 0, gap: 999, offsets: [999] }],
    pipeSpeed: 3,
    pipeWidth: 18,
    canvasHeight: 400,
    groundHeight: 20,
  };
  const record = (level, plan) => {
    const { trace, state } = simulate(parseLevel(level), plan, { trace: true });
    return { trace: trace.map(({ y, bounce }) => ({ y, bounce })), end: { y: state.y, status: state.status } };
  };

  it.each([
    ['bounce', 'instant', [20]],
    ['ceiling', 'slide', [0, 10]],
    ['maxFallSpeed', 6.1, []],
    ['ceilingY', 40.5, [0]],
    ['floor', 'stop', []],
    ['hitboxOffset', { x: -9, y: -9 }, [0]],
    ['pipes', 'individual', [30, 75, 120]],
  ])('finds %s: %j', (rule, value, plan) => {
    expect(explainTrace(base, record({ ...base, rules: { [rule]: value } }, plan))).toEqual([{ rule, value }]);
  });

  it('finds the lowest height at which a bounce was ignored', () => {
    const recording = record({ ...base, rules: { noBounceAbove: 150 } }, [2, 9, 15, 25]);
    expect(explainTrace(base, recording)).toEqual([{ rule: 'noBounceAbove', value: recording.trace[15].y }]);
  });

  it('finds a rule that the game does not have', () => {
    expect(explainTrace({ ...base, rules: { maxFallSpeed: 4 } }, record(base, []))).toEqual([
      { rule: 'maxFallSpeed', value: null },
    ]);
  });

  it('offers nothing for a trace that agrees, or for another gravity', () => {
    expect(explainTrace(base, record(base, [3]))).toEqual([]);
    expect(explainTrace(base, record({ ...base, cosmo: { ...base.cosmo, gravity: 0.4 } }, [0]))).toEqual([]);
  });

  it('offers only changes under which the whole trace agrees', () => {
    let offered = 0;
    for (let seed = 0; seed < 150; seed++) {
      const truth = cosmoVariedLevel(seed);
      const names = Object.keys(truth.rules);
      const guess = { ...truth, rules: { ...truth.rules, [names[seed % names.length]]: null } };
      const recording = record(truth, [1, 4, 9]);
      for (const { rule, value } of explainTrace(guess, recording)) {
        expect(compareTrace(parseLevel({ ...guess, rules: { ...guess.rules, [rule]: value } }), recording)).toBeNull();
        offered++;
      }
    }
    expect(offered).toBeGreaterThan(20);
  });
});
