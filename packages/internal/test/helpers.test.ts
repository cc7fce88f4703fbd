import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { firstFromBelow, firstThat, inFrames, isSame } from '../src';

describe.each([firstThat, firstFromBelow])('%o', (search) => {
  it('finds what a walk finds, and asks only within its range', () => {
    const place = fc.integer({ min: -40, max: 40 });
    fc.assert(
      fc.property(place, fc.nat(40), place, (least, length, first) => {
        const end = least + length;
        const test = (index) => {
          expect(index >= least && index < end).toBe(true);
          return index >= first;
        };
        expect(search(test, least, end)).toBe(Math.max(least, Math.min(first, end)));
      }),
      { seed: 1 },
    );
  });
});

describe('isSame', () => {
  it.each([
    [{ a: [1, { b: 2 }] }, { a: [1, { b: 2 }] }, true],
    [{ a: 1, b: undefined }, { a: 1 }, true],
    [{ a: 1 }, { a: 1, b: undefined }, true],
    [{ a: 1 }, { a: 1, b: null }, false],
    [{ a: [1, { b: 2 }] }, { a: [1, { b: 3 }] }, false],
    [[1], [1, 2], false],
    [[], {}, false],
    [null, {}, false],
  ])('of %j and %j is %s', (value, copy, expected) => {
    expect(isSame(value, copy)).toBe(expected);
  });
});

describe('inFrames', () => {
  it.each([
    [{ cosmo: { y: 5, velocity: 100, gravity: 1000 } }, { cosmo: { y: 5, velocity: 2, gravity: 0.4 } }],
    [{ rules: { speeds: [{ after: 3, pipeSpeed: 200 }] } }, { rules: { speeds: [{ after: 3, pipeSpeed: 4 }] } }],
    [{ endless: { every: { min: 1.1, max: 2 }, gap: 90 } }, { endless: { every: { min: 55, max: 100 }, gap: 90 } }],
    [{ endless: { stages: [{ after: 2, every: [1, 2] }] } }, { endless: { stages: [{ after: 2, every: [50, 100] }] } }],
    [
      { trace: [{ velocity: 50 }], end: { velocity: 25 } },
      { trace: [{ velocity: 1 }], end: { velocity: 0.5 } },
    ],
  ])('converts %j at 50 frames a second', (perSecond, perFrame) => {
    expect(inFrames(perSecond, 50)).toEqual(perFrame);
  });

  it('leaves notes alone, and what is no number', () => {
    const written = { meta: { gravity: 9.81 }, cosmo: { velocity: '50' }, pipeSpeed: null };
    expect(inFrames(written, 50)).toEqual(written);
  });
});
