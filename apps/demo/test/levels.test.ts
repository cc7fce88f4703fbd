import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../src/cosmo/examples';
import { dragged, MAX_VIEWED_ITEMS, readLevels } from '../src/cosmo/levels';
import { MAX_FILE_BYTES, readText } from '../src/ui/files';

const level = { ...EXAMPLES.easy, mapName: 'Café' };
const text = JSON.stringify(level, null, 2);
const utf16 = (source) => Buffer.from(source, 'utf16le');

describe('map files', () => {
  it.each([
    ['UTF-8', text],
    ['a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16 LE', utf16(`\ufeff${text}`)],
    ['UTF-16 BE', utf16(`\ufeff${text}`).swap16()],
    ['UTF-16 LE without a mark', utf16(text)],
    ['UTF-16 BE without a mark', utf16(text).swap16()],
    ['a list', `[${text}]`],
  ])('open in %s', async (_name, content) => {
    expect(readLevels(await readText(new Blob([content])))).toEqual([level]);
  });

  it.each([
    [[], 'found an empty list'],
    [[level, { ...level, pipeSpeed: '3' }], 'Level 2 of 2: pipeSpeed: expected a number, found "3"'],
    [{ ...level, pipeSpeed: 0.001 }, 'at most 100000 frames'],
    [{ ...level, pipes: Array(MAX_VIEWED_ITEMS + 1).fill(level.pipes[0]) }, 'at most 2000 pipes'],
    [Array(MAX_VIEWED_ITEMS + 1).fill(null), 'at most 2000 levels'],
  ])('are refused with the cause (%#)', (value, cause) => {
    expect(() => readLevels(JSON.stringify(value))).toThrow(cause);
  });

  it('are refused past the size limit', async () => {
    await expect(readText(new Blob([new Uint8Array(MAX_FILE_BYTES + 1)]))).rejects.toThrow('at most 4000000 bytes');
  });
});

it.each([
  ['body', 10.4, -5, { position: 110, topHeight: 45, gap: 40 }],
  ['top', 10, 5, { position: 100, topHeight: 55, gap: 35 }],
  ['top', 0, 99, { position: 100, topHeight: 90, gap: 0 }],
  ['bottom', 10, 5, { position: 100, topHeight: 50, gap: 45 }],
  ['bottom', 0, -99, { position: 100, topHeight: 50, gap: 0 }],
])('drags the %s of a pipe by %d, %d', (grip, right, down, expected) => {
  expect(dragged({ position: 100, topHeight: 50, gap: 40 }, grip, right, down)).toEqual(expected);
});
