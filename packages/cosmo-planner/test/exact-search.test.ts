// On small levels the dive finds nearly every flight, so here it is kept short and the exact search must find them.
import { cosmoFly } from '@games/testkit';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { solve } from '../src';
import { distance, smallLevels, truthOf } from './levels';

vi.mock('../src/search/guess/dive', async (original) => {
  const module = await original();
  return {
    ...module,
    Dive: class extends module.Dive {
      extend(flight, from) {
        super.extend(flight, from, -1);
      }
    },
  };
});

it('agrees with the exhaustive search when the dive gives up after one arc', () => {
  const property = fc.property(smallLevels, fc.constantFrom(1, 1, 3, 7), (level, minBounceInterval) => {
    const truth = truthOf(level, { minBounceInterval });
    const result = solve(level, { objective: 'safest', minBounceInterval });
    if (!truth.passable) return void expect(result).toMatchObject(truth);
    expect(cosmoFly(level, result.bounces).status).toBe('passed');
    expect(distance(truth.margin, result.margin)).toBeLessThanOrEqual(0.001);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});
