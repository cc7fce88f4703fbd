import { readFileSync } from 'node:fs';
import { cosmoBadLevelCases, cosmoFrameCases } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { CosmoError, MAX_PIPES, parseLevel, readJson } from '../src';

const text = readFileSync(new URL('samples/level-v1.json', import.meta.url), 'utf8');
const sample = JSON.parse(text);
const plain = cosmoFrameCases[0].level;

describe('parseLevel', () => {
  it('opens the saved sample whole, with its pipes in their order', () => {
    expect(parseLevel(text)).toStrictEqual(sample);
  });

  it('fills in the default rules, and drops tags and nulls', () => {
    const level = parseLevel({ ...plain, tag: 1, mapName: null, frameTime: null, rules: { maxFallSpeed: null } });
    expect(level).toStrictEqual({ ...plain, rules: { bounce: 'delayed', ceiling: 'stop', touching: 'safe' } });
  });

  it('gives frozen plain data that is not tied to its input', () => {
    const input = structuredClone(sample);
    const level = parseLevel(input);
    input.pipes[0].gap = 1;
    expect([level, level.cosmo, level.pipes, level.pipes[0], level.rules].every(Object.isFrozen)).toBe(true);
    expect(structuredClone(level)).toStrictEqual(sample);
    expect(parseLevel(JSON.stringify(level))).toStrictEqual(sample);
    expect(parseLevel(level)).toBe(level);
  });

  const utf16 = Buffer.from(text, 'utf16le');
  it.each([
    ['a byte-order mark, CRLF and padding', `\uFEFF\r\n ${text.replaceAll('\n', '\r\n')} `],
    ['UTF-8 bytes with a mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16 with a mark', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16 without one', utf16],
    ['big-endian UTF-16 with a mark', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['big-endian UTF-16 without one', Buffer.from(utf16).swap16()],
  ])('reads %s', (_, input) => {
    expect(parseLevel(input)).toStrictEqual(sample);
  });

  it.each(cosmoBadLevelCases)('refuses $name', ({ input, code, path }) => {
    expect(() => parseLevel(input)).toThrow(CosmoError);
    expect(() => parseLevel(input)).toThrow(expect.objectContaining({ name: 'CosmoError', code, path }));
  });

  it.each([
    ['3', 'expected a number, found "3"'],
    ['x'.repeat(99), `expected a number, found "${'x'.repeat(60)}…"`],
    [NaN, 'expected a number, found NaN'],
    [undefined, 'expected a number, found nothing'],
    [[3], 'expected a number, found a list'],
    [{}, 'expected a number, found an object'],
    [3n, 'expected a number, found a bigint'],
    [0, 'expected a positive number, found 0'],
  ])('says what it expected and found: %s', (pipeSpeed, message) => {
    expect(() => parseLevel({ ...plain, pipeSpeed })).toThrow(`pipeSpeed: ${message}`);
  });

  it('admits 100,000 pipes over 3,000,000 frames', () => {
    const pipes = Array.from({ length: 100_000 }, (_, index) => ({
      position: 120 + 90 * index,
      topHeight: 0,
      gap: 99,
    }));
    expect(parseLevel({ ...plain, pipes }).pipes).toHaveLength(100_000);
  });

  it('refuses too many pipes without reading them', () => {
    expect(() => parseLevel({ ...plain, pipes: new Array(MAX_PIPES + 1) })).toThrow(
      expect.objectContaining({ code: 'limit-exceeded', path: 'pipes' }),
    );
  });
});

describe('readJson', () => {
  it('gives the line and column of a syntax error', () => {
    expect(() => readJson('\r\n{\r\n  "a": 1,\r\n}')).toThrow(/line 4, column 1$/);
  });

  it('passes a parsed value through', () => {
    expect(readJson(sample)).toBe(sample);
  });
});

describe('level.schema.json', () => {
  it('requires what parseLevel requires', () => {
    const schema = JSON.parse(readFileSync(new URL('../dist/level.schema.json', import.meta.url), 'utf8'));
    expect(Object.keys(schema.properties)).toEqual(Object.keys(sample));
    for (const key of Object.keys(sample)) {
      const parse = expect(() => parseLevel({ ...sample, [key]: undefined }));
      (schema.required.includes(key) ? parse : parse.not).toThrow();
    }
  });
});
