import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { cosmoBadLevelCases, cosmoBadRuleCases, cosmoFrameCases, cosmoVariedLevel } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { CosmoError, MAX_MOTION_ROWS, MAX_OFFSETS, MAX_PIPES, parseLevel, readJson } from '../src';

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

  it.each([
    ['a byte-order mark, CRLF and padding', `\uFEFF\r\n ${text.replaceAll('\n', '\r\n')} `],
    ['UTF-8 bytes with a mark', Buffer.from(`\uFEFF${text}`)],
    ['an ArrayBuffer', new TextEncoder().encode(text).buffer],
    ['a view of part of a buffer', new DataView(new TextEncoder().encode(`xx${text}`).buffer, 2)],
    ['UTF-16 with a mark', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16 with a mark', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('reads %s', (_, input) => {
    expect(parseLevel(input)).toStrictEqual(sample);
  });

  it.each([...cosmoBadLevelCases, ...cosmoBadRuleCases])('refuses $name', ({ input, code, path }) => {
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

describe('parseLevel, with the further rules', () => {
  const motion = [{ velocity: 0, fall: 0, bounce: 0 }];

  it('opens the saved sample of them whole', () => {
    const saved = readFileSync(new URL('samples/level-v1-rules.json', import.meta.url), 'utf8');
    expect(parseLevel(saved)).toStrictEqual(JSON.parse(saved));
  });

  it('leaves out what is at its default, null or empty', () => {
    const defaults = { ceilingY: 0, floor: 'fatal', hitboxOffset: { x: 0 }, pipeTest: 'last', pipes: 'uniform' };
    const nulls = { ceiling: null, bounce: null, motion: null, noBounceAbove: null, wind: null };
    expect(parseLevel({ ...plain, rules: { ...defaults, ...nulls } })).toStrictEqual(parseLevel(plain));
    const level = parseLevel({
      ...plain,
      cosmo: { ...plain.cosmo, phase: null },
      pipes: [{ ...plain.pipes[0], width: null, offsets: [] }],
      rules: { pipes: 'individual', motion: [{ ...motion[0], stop: null }] },
    });
    expect([level.cosmo, level.pipes, level.rules.motion]).toStrictEqual([plain.cosmo, plain.pipes, motion]);
  });

  it('passes over widths, offsets and a phase that no rule reads, whatever they hold', () => {
    const pipes = [{ ...plain.pipes[0], width: 'wide', Offsets: 3 }];
    expect(parseLevel({ ...plain, pipes, cosmo: { ...plain.cosmo, phase: 'intro' } })).toStrictEqual(parseLevel(plain));
  });

  it('needs no gravity or bouncePower under a table', () => {
    const cosmo = { ...plain.cosmo, gravity: undefined, bouncePower: 0 };
    expect(parseLevel({ ...plain, cosmo, rules: { motion } }).cosmo).toMatchObject({ gravity: 0, bouncePower: 0 });
  });

  it('needs no row at rest where nothing stops Cosmo', () => {
    const level = { ...plain, cosmo: { ...plain.cosmo, velocity: 1 } };
    const rules = { ceiling: 'fatal', motion: [{ ...motion[0], velocity: 1 }] };
    expect(parseLevel({ ...level, rules }).rules).toMatchObject(rules);
    expect(() => parseLevel({ ...level, rules: { ...rules, floor: 'stop' } })).toThrow('when the floor stops Cosmo');
  });

  it('gives data that is frozen all through, and the same from its JSON', () => {
    const isFrozen = (value) =>
      Object.isFrozen(value) && (typeof value !== 'object' || Object.values(value).every(isFrozen));
    for (let seed = 0; seed < 100; seed++) {
      const level = parseLevel(cosmoVariedLevel(seed));
      expect(isFrozen(level)).toBe(true);
      expect(JSON.stringify(parseLevel(JSON.stringify(level)))).toBe(JSON.stringify(level));
    }
  });

  it.each([
    ['rules.motion', { rules: { motion: new Array(MAX_MOTION_ROWS + 1) } }],
    [
      'pipes[0].offsets',
      { rules: { pipes: 'individual' }, pipes: [{ ...plain.pipes[0], offsets: new Array(MAX_OFFSETS + 1) }] },
    ],
  ])('refuses too long a list in %s without reading it', (path, changes) => {
    expect(() => parseLevel({ ...plain, ...changes })).toThrow(
      expect.objectContaining({ code: 'limit-exceeded', path }),
    );
  });
});

describe('a second copy of the package', () => {
  const required = createRequire(import.meta.url)('../dist/index.cjs');

  it('throws the same error, under the same name', () => {
    expect(() => required.parseLevel('{')).toThrow(CosmoError);
    expect(() => required.parseLevel('{')).toThrow(
      expect.objectContaining({ stack: expect.stringMatching(/^CosmoError: /) }),
    );
  });

  it("plays this copy's levels", () => {
    expect(required.simulate(parseLevel(plain), []).state.crash.edge).toBe('floor');
  });
});

describe('readJson', () => {
  it('refuses bytes that are not UTF-8', () => {
    expect(() => readJson(Buffer.from('"Zoë"', 'latin1'))).toThrow('expected text in UTF-8');
  });

  it('says where a syntax error is', () => {
    expect(() => readJson('\r\n{\r\n  "a": 1,\r\n}')).toThrow('position 16');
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
