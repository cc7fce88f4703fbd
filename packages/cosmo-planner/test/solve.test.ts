import { initialState, parseLevel, simulate, step } from '@games/cosmo-physics';
import {
  cosmoBadLevelCases,
  cosmoFly,
  cosmoRuleVerdictCases,
  cosmoStart,
  cosmoStep,
  cosmoVerdictCases,
} from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { MAX_SEARCH_BYTES, solve } from '../src';
import { withRoom } from '../src/input/budget';
import { errorWith, fitted, named, seeds, smallLevels, truthOf } from './levels';

function expectAgreement(level, options) {
  const truth = truthOf(level, options);
  const result = solve(level, options);
  if (!truth.passable) return void expect(result).toMatchObject(truth);
  expect(cosmoFly(level, result.bounces, options.from)).toMatchObject({ status: 'passed', margin: result.margin });
  expect(result.margin).toBeGreaterThanOrEqual(
    options.objective === 'safest' ? truth.margin - 0.001 : (options.minMargin ?? -Infinity),
  );
  const gaps = result.bounces.slice(1).map((frame, index) => frame - result.bounces[index]);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(options.minBounceInterval ?? 1);
}

describe('against the exhaustive search', () => {
  const objective = fc.constantFrom('any', 'safest');
  it.each([
    ['any flight', fc.constant({})],
    ['the safest flight', fc.constant({ objective: 'safest' })],
    ['a least margin', fc.record({ objective, minMargin: fc.constantFrom(0.5, 2, 5) })],
    ['a pace', fc.record({ objective, minBounceInterval: fc.integer({ min: 2, max: 12 }) })],
  ])('%s', (_, options) => {
    fc.assert(fc.property(smallLevels, options, expectAgreement), { seed: 1, numRuns: 250 });
  });

  it('from a later state', () => {
    const property = fc.property(smallLevels, fc.boolean(), (level, bounce) => {
      const from = cosmoStep(level, cosmoStep(level, cosmoStart(level), false), bounce);
      fc.pre(from.status === 'flying');
      expectAgreement(level, { from });
      expect(solve(level, { from: { ...from, status: undefined }, minMargin: null })).toEqual(solve(level, { from }));
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
  });
});

describe('solve', () => {
  it.each([...cosmoVerdictCases, ...cosmoRuleVerdictCases])('decides $name', ({ level, expected }) => {
    const margin = expected.margin === undefined ? {} : { margin: expect.closeTo(expected.margin, 3) };
    expect(solve(level, { objective: 'safest' })).toMatchObject({ ...expected, ...margin });
  });

  it.each([[undefined], [{ ceiling: 'slide' }], [{ ceiling: 'open', bounce: 'immediate', maxFallSpeed: 8 }]])(
    'passes levels whose flight touches both edges of every gap, under %j',
    (rules) => {
      for (const seed of seeds(5)) {
        const level = fitted(seed, 10, 0, rules);
        expect(cosmoFly(level, solve(level).bounces).status).toBe('passed');
      }
    },
  );

  it('passes 3,000 narrow pipes, listed in any order', () => {
    const level = fitted(1, 3000, 1);
    const reversed = parseLevel({ ...level, pipes: level.pipes.toReversed() });
    expect(simulate(reversed, solve(reversed).bounces).pipesPassed).toBe(3000);
  });

  it('passes floaty levels, whose arcs last hundreds of frames', () => {
    const base = named('next-gap-out-of-reach');
    const level = {
      ...base,
      pipeSpeed: 0.1,
      pipes: [{ position: 120, topHeight: 40, gap: 90 }],
      cosmo: { ...base.cosmo, gravity: 0.002, bouncePower: -0.4 },
    };
    expect(cosmoFly(level, solve(level).bounces).status).toBe('passed');
  });

  it('decides a level whose ceiling is in reach everywhere and viable nowhere', () => {
    const base = named('thin-pipe-is-skipped');
    const cosmo = { ...base.cosmo, y: 0, velocity: -10, gravity: 3, bouncePower: -12 };
    const level = {
      ...base,
      cosmo,
      pipeSpeed: 3,
      pipeWidth: 18,
      canvasHeight: 30,
      pipes: [{ position: 120, topHeight: 0, gap: 20 }],
    };
    expect(solve(level)).toEqual({ passable: false, blockedFrame: 0, pipeIndex: null });
  });

  it('names the tightest spot', () => {
    const base = named('thin-pipe-is-skipped');
    const tightest = (changes) => solve({ ...base, ...changes }, { objective: 'safest' }).tightest;
    const pipesWith = (topHeight, gap) => [
      { position: 100, topHeight: 0, gap: 230 },
      { position: 60, topHeight, gap },
    ];
    expect(tightest({})).toEqual({ frame: 0, pipeIndex: null, edge: 'floor' });
    expect(tightest({ rules: { ceiling: 'fatal' }, cosmo: { ...base.cosmo, y: 5 } })).toEqual({
      frame: 0,
      pipeIndex: null,
      edge: 'ceiling',
    });
    expect(tightest({ pipes: pipesWith(99, 99) })).toEqual({ frame: 0, pipeIndex: 1, edge: 'top' });
    expect(tightest({ pipes: pipesWith(0, 120) })).toEqual({ frame: 0, pipeIndex: 1, edge: 'bottom' });
  });

  it('names the pipe in the way by input order, and none where the floor is', () => {
    const level = named('next-gap-out-of-reach');
    expect(solve(level).pipeIndex).toBe(1);
    expect(solve({ ...level, pipes: level.pipes.toReversed() }).pipeIndex).toBe(0);
    expect(solve(named('overlapping-gaps-do-not-meet')).pipeIndex).toBe(0);
    const falling = named('a-delayed-bounce-comes-too-late');
    expect(solve(falling).pipeIndex).toBeNull();
    expect(solve({ ...falling, pipes: [{ position: 20, topHeight: 0, gap: 300 }] }).pipeIndex).toBeNull();
  });

  it('judges a run that has ended by its last frame', () => {
    const level = parseLevel(fitted(1, 1, 5));
    const passed = simulate(level, solve(level).bounces).state;
    expect(solve(level, { from: passed })).toMatchObject({
      passable: true,
      bounces: [],
      margin: 230 - (passed.y + 18),
    });
    for (const [state, pipeIndex] of [
      [{ y: 300 }, null],
      [{ x: 110, y: 0 }, 0],
    ]) {
      const from = step(level, { ...initialState(level), ...state }, false);
      expect(solve(level, { from })).toEqual({ passable: false, blockedFrame: 0, pipeIndex });
    }
  });
});

describe('limits', () => {
  it('throws when time runs out, and never calls that impassable', () => {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 30));
    const reports = [];
    expect(() =>
      solve(fitted(1, 2000, 0), { timeLimitMs: 500, onProgress: (progress) => reports.push(progress) }),
    ).toThrow(expect.objectContaining(errorWith('time-limit', 'timeLimitMs')));
    clock.mockRestore();
    expect(reports.length).toBeGreaterThan(3);
    expect(reports.every(({ frame, frames, elapsedMs }) => frame <= frames && elapsedMs < 500)).toBe(true);
  });

  it('hands over the best flight so far with that error', () => {
    const level = fitted(1, 30, 8);
    const stop = (reads) => {
      const clock = vi.spyOn(performance, 'now').mockImplementation(() => (--reads < 0 ? 1e9 : 0));
      try {
        return solve(level, { objective: 'safest', timeLimitMs: 1 });
      } catch (error) {
        return error;
      } finally {
        clock.mockRestore();
      }
    };
    const margins = [];
    for (let reads = 1, outcome; !(outcome = stop(reads)).passable; reads += 1 + (reads >> 2)) {
      if (outcome.best)
        expect(cosmoFly(level, outcome.best.bounces)).toMatchObject({ status: 'passed', margin: outcome.best.margin });
      margins.push(outcome.best?.margin);
    }
    expect(margins[0]).toBeUndefined();
    expect(margins.at(-1)).toBeGreaterThan(7);
  });

  it('reports each stage', () => {
    const stages = new Set();
    solve(fitted(1, 2, 5), { objective: 'safest', onProgress: ({ stage }) => stages.add(stage) });
    expect([...stages]).toEqual(['flight', 'margin']);
  });

  it('throws instead of growing past its memory', () => {
    expect(() => withRoom(new Float64Array(1), MAX_SEARCH_BYTES)).toThrow(
      expect.objectContaining({ code: 'out-of-memory' }),
    );
  });
});

describe('bad input', () => {
  const level = fitted(1, 1, 5);
  const start = cosmoStart(level);

  it.each(cosmoBadLevelCases)('refuses $name', ({ input, code, path }) => {
    expect(() => solve(input)).toThrow(expect.objectContaining(errorWith(code, path)));
  });

  it.each([
    ['safest', ''],
    [{ minmargin: 3 }, 'minmargin'],
    [{ objective: 'fastest' }, 'objective'],
    [{ minMargin: -1 }, 'minMargin'],
    [{ minBounceInterval: 1.5 }, 'minBounceInterval'],
    [{ timeLimitMs: NaN }, 'timeLimitMs'],
    [{ onProgress: true }, 'onProgress'],
    [{ from: { ...start, y: '3' } }, 'from.y'],
    [{ from: { ...start, x: -9e8 } }, 'from.x'],
    [{ from: { ...start, frameNumber: -1 } }, 'from.frameNumber'],
    [{ from: { ...start, status: 'lost' } }, 'from.status'],
  ])('refuses the options %j', (options, path) => {
    expect(() => solve(level, options)).toThrow(expect.objectContaining(errorWith('invalid-option', path)));
  });
});
