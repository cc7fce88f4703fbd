import { readFileSync } from 'node:fs';
import { cosmoRuleVerdictCases, cosmoVerdictCases } from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { proveImpassable, shortfall, verifyProof } from '../src';
import { Frames } from '../src/proof/frames';
import { errorWith, named, opened, smallLevels, truthOf } from './levels';

const text = readFileSync(new URL('samples/proof-v1.json', import.meta.url), 'utf8');
const sample = JSON.parse(text);
const tooNarrow = named('one-rounding-step-too-narrow');

describe('proofs', () => {
  it('accepts the saved sample, but not for a gap one rounding step wider', () => {
    expect(verifyProof(tooNarrow, `\uFEFF${text}`)).toBe(true);
    expect(verifyProof(named('touches-both-edges'), sample)).toBe(false);
  });

  it('accepts the saved sample of version 2, but not for a wider gap', () => {
    const { level, proof } = JSON.parse(readFileSync(new URL('samples/proof-v2.json', import.meta.url), 'utf8'));
    expect(proof.version).toBe(2);
    expect(verifyProof(level, proof)).toBe(true);
    expect(verifyProof(opened(level, 1), proof)).toBe(false);
    for (const escapes of ['', '?', proof.escapes.slice(0, -40), btoa('no deflate')]) {
      expect(verifyProof(level, { ...proof, escapes })).toBe(false);
    }
  });

  it('reads a proof whose empty rows a store has dropped', () => {
    const escapes = sample.escapes.map((bounds) => (bounds.length === 0 ? null : bounds));
    expect(escapes).toContain(null);
    expect(verifyProof(tooNarrow, { ...sample, escapes })).toBe(true);
  });

  it('checks a late block in steps that do not grow with the way there', () => {
    const far = { ...tooNarrow, pipes: [{ position: 600_000, topHeight: 50, gap: 0 }] };
    const proof = proveImpassable(far);
    const play = vi.spyOn(Frames.prototype, 'play');
    expect(verifyProof(far, proof)).toBe(true);
    expect(play.mock.calls.length).toBeLessThan(20_000);
    play.mockRestore();
  });

  it('stops when time runs out', () => {
    expect(() => verifyProof(tooNarrow, sample, { timeLimitMs: 0 })).toThrow(
      expect.objectContaining({ code: 'time-limit' }),
    );
  });

  it.each([...cosmoVerdictCases, ...cosmoRuleVerdictCases])(
    'proves $name if it is impassable',
    ({ level, expected }) => {
      const proof = proveImpassable(level);
      expect(proof === null).toBe(expected.passable);
      expect(verifyProof({ ...level, mapName: 'renamed' }, JSON.stringify(proof))).toBe(!expected.passable);
    },
  );

  it('proves exactly the levels that the exhaustive search cannot pass', () => {
    const property = fc.property(smallLevels, (level) => {
      expect(verifyProof(level, proveImpassable(level))).toBe(!truthOf(level).passable);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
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
    expect(() => verifyProof(tooNarrow, { ...sample, version: 3 })).toThrow(
      expect.objectContaining(errorWith('unsupported-version', 'version')),
    );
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
