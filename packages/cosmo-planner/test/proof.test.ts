import { readFileSync } from 'node:fs';
import { cosmoVerdictCases } from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { proveImpassable, shortfall, verifyProof } from '../src';
import { errorWith, named, opened, smallLevels, truthOf } from './levels';

const text = readFileSync(new URL('samples/proof-v1.json', import.meta.url), 'utf8');
const sample = JSON.parse(text);
const tooNarrow = named('one-rounding-step-too-narrow');

describe('proofs', () => {
  it('accepts the saved sample, but not for a gap one rounding step wider', () => {
    expect(verifyProof(tooNarrow, `\uFEFF${text}`)).toBe(true);
    expect(verifyProof(named('touches-both-edges'), sample)).toBe(false);
  });

  it.each(cosmoVerdictCases)('proves $name if it is impassable', ({ level, expected }) => {
    const proof = proveImpassable(level);
    expect(proof === null).toBe(expected.passable);
    expect(verifyProof({ ...level, mapName: 'renamed' }, JSON.stringify(proof))).toBe(!expected.passable);
  });

  it('proves exactly the levels that the exhaustive search cannot pass', () => {
    const property = fc.property(smallLevels, (level) => {
      expect(verifyProof(level, proveImpassable(level))).toBe(!truthOf(level).passable);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('accepts nothing for a passable level, however a near proof is altered', () => {
    const alterations = fc.constantFrom(
      (bounds) => bounds,
      (bounds) => bounds.slice(2),
      (bounds) => bounds.map((bound, index) => bound + (index % 2 ? 0.5 : -0.5)).sort((a, b) => a - b),
      () => [],
      () => [-1e9, 1e9],
    );
    const property = fc.property(smallLevels, alterations, fc.nat(30), (level, alter, from) => {
      const truth = truthOf(level);
      fc.pre(truth.passable);
      const proof = proveImpassable(opened(level, -truth.margin - 0.01));
      fc.pre(proof !== null);
      const escapes = proof.escapes.map((bounds, row) => (row >= from ? alter(bounds) : bounds));
      expect(verifyProof(level, { ...proof, escapes })).toBe(false);
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });

  it.each([
    ['text cut short', text.slice(0, -20)],
    ['rows cut off', { ...sample, escapes: sample.escapes.slice(0, -1) }],
    ['an end before the block', { ...sample, frames: 30, firstFrame: 30, escapes: [] }],
    ['no escapes', { ...sample, escapes: sample.escapes.map(() => []) }],
    ['unsorted escapes', { ...sample, escapes: sample.escapes.map((bounds) => bounds.toReversed()) }],
    ['another format', { ...sample, format: 'other' }],
    ['null', null],
  ])('rejects %s', (_, proof) => {
    expect(verifyProof(tooNarrow, proof)).toBe(false);
  });

  it('refuses a newer version by name', () => {
    expect(() => verifyProof(tooNarrow, { ...sample, version: 2 })).toThrow(
      expect.objectContaining(errorWith('unsupported-version', 'version')),
    );
  });

  it('checks with no code of the search', () => {
    const importsOf = (file) =>
      readFileSync(new URL(`../src/proof/${file}.ts`, import.meta.url), 'utf8').match(/(?<=from ')[^']+/g);
    expect([...importsOf('verify'), ...importsOf('format')].filter((name) => name.startsWith('.'))).toEqual([
      './format',
    ]);
  });
});

describe('shortfall', () => {
  it('is enough, and a thousandth less is not', () => {
    const property = fc.property(smallLevels, (level) => {
      const pixels = shortfall(level);
      expect(pixels === 0).toBe(truthOf(level).passable);
      expect(truthOf(opened(level, pixels ?? 1000)).passable).toBe(pixels !== null);
      if (pixels > 0.001) expect(truthOf(opened(level, pixels - 0.001)).passable).toBe(false);
    });
    fc.assert(property, { seed: 3, numRuns: 150 });
  });

  it('is more than 0 where only touching is in the way, and null where the ceiling is', () => {
    expect(shortfall(named('touches-both-edges-fatally'))).toSatisfy((pixels) => pixels > 0 && pixels < 0.001);
    expect(shortfall(named('touches-a-fatal-ceiling'))).toBeNull();
  });
});
