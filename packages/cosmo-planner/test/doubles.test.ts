import fc from 'fast-check';
import { expect, it } from 'vitest';
import { firstReaching, nextUp } from '../src/model/doubles';

const anyHeight = fc.oneof(
  fc.double({ min: -1e9, max: 1e9, noNaN: true }),
  fc.integer({ min: -3e6, max: 3e6 }).map((value) => value / 1e4),
  fc.constantFrom(0, 1, -1, 64, -64, 128, Number.MIN_VALUE),
);

it('steps to the very next double', () => {
  const property = fc.property(anyHeight, (value) => {
    const next = nextUp(value);
    expect(next).toBeGreaterThan(value);
    expect([value + 0, next + 0]).toContain(value + (next - value) / 2 + 0);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

it('finds the first double whose rounded sum reaches a target, near 0 too', () => {
  const property = fc.property(anyHeight, anyHeight, fc.boolean(), (offset, shift, nearZero) => {
    const target = nearZero ? shift + offset * 1e-15 : offset;
    const first = firstReaching(target, shift);
    expect(first + shift).toBeGreaterThanOrEqual(target);
    expect(-nextUp(-first) + shift).toBeLessThan(target);
  });
  fc.assert(property, { seed: 2, numRuns: 5000 });
});
