import { cosmoFly } from '@games/testkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generateLevel, solve } from '../src';
import { errorWith, fitted, named } from './levels';

function expectMargin(options) {
  const level = generateLevel(options);
  const { bounces, margin } = solve(level, { objective: 'safest' });
  expect(level.pipes).toHaveLength(options.pipes);
  expect(cosmoFly(level, bounces).status).toBe('passed');
  expect(margin).toBeGreaterThanOrEqual(options.margin - 0.001);
  expect(margin).toBeLessThanOrEqual(options.margin + 0.5);
  return level;
}

it('makes levels with the margin asked for, on any physics', () => {
  const rules = fc.record({
    bounce: fc.constantFrom('delayed', 'immediate'),
    ceiling: fc.constantFrom('stop', 'slide', 'fatal', 'open'),
    touching: fc.constantFrom('safe', 'fatal'),
  });
  const options = fc.record({
    seed: fc.integer(),
    pipes: fc.integer({ min: 1, max: 8 }),
    margin: fc.constantFrom(0, 0.3, 2, 10, 40),
    spacing: fc.constantFrom(undefined, 20, 150),
    base: fc.option(
      fc.tuple(fc.nat(), rules).map(([seed, chosen]) => fitted(seed, 1, 1, chosen)),
      { nil: undefined },
    ),
  });
  fc.assert(
    fc.property(options, (chosen) => void expectMargin(chosen)),
    { seed: 1, numRuns: 60 },
  );
});

it('makes levels with a margin that the screen barely holds, and for a Cosmo that skips thin pipes', () => {
  expectMargin({ seed: 1, pipes: 4, margin: 80 });
  expectMargin({ seed: 1, pipes: 4, margin: 5, base: named('thin-pipe-is-skipped') });
});

it('keeps the physics of the base and the spacing', () => {
  const base = fitted(1, 1, 1, { maxFallSpeed: 8 });
  const level = expectMargin({ seed: 1, pipes: 3, margin: 4, spacing: 100, base });
  expect(level).toMatchObject({ cosmo: base.cosmo, pipeSpeed: base.pipeSpeed, rules: base.rules });
  expect(generateLevel({ seed: 1, pipes: 3, margin: 4, spacing: 100, base: JSON.stringify(base) })).toEqual(level);
  expect(level.pipes[2].position - level.pipes[0].position).toBeCloseTo(200, 9);
});

it('depends on its options alone, not on earlier calls', () => {
  const [first, other, again] = [5, 6, 5].map((seed) => generateLevel({ seed, pipes: 12, margin: 3 }));
  expect(again).toEqual(first);
  expect(other.pipes).not.toEqual(first.pipes);
  const tops = first.pipes.map(({ topHeight }) => topHeight);
  expect(Math.max(...tops) - Math.min(...tops)).toBeGreaterThan(50);
});

const base = fitted(1, 1, 1);
it.each([
  [{ margin: 120 }, 'margin'],
  [{ seed: undefined }, 'seed'],
  [{ seed: 0.5 }, 'seed'],
  [{ pipes: 0 }, 'pipes'],
  [{ pipes: 1e9 }, 'pipes'],
  [{ spacing: 0 }, 'spacing'],
  [{ base: { ...base, pipeWidth: 0, cosmo: { ...base.cosmo, width: 0 } } }, 'base'],
])('refuses %j', (change, path) => {
  expect(() => generateLevel({ seed: 1, pipes: 2, margin: 3, ...change })).toThrow(
    expect.objectContaining(errorWith('invalid-option', path)),
  );
});
