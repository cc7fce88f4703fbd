import { inspect } from 'node:util';
import { runInNewContext } from 'node:vm';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { check, fields, identifyError, InputError, integerFrom, oneOf, onlyFields } from '../src';
import { optional, readJson, withoutNulls } from '../src';

function errorClass(name) {
  return class extends InputError {
    static {
      identifyError(this, name);
    }
  };
}
const Fault = errorClass('Fault');

describe('an error class', () => {
  const error = new Fault('code', 'a.b', 'this', 'that');

  it('recognises the errors of its other copy, and no others', () => {
    expect(error instanceof errorClass('Fault')).toBe(true);
    expect(error instanceof errorClass('Other')).toBe(false);
    for (const value of [null, 'Fault', new Error(), { ...error }]) expect(value instanceof Fault).toBe(false);
  });

  it('leaves a subclass its own instances', () => {
    class Mine extends Fault {}
    expect([error instanceof Mine, new Mine() instanceof Mine, new Mine() instanceof Fault]).toEqual([
      false,
      true,
      true,
    ]);
  });

  it('heads a stack trace with its name', () => {
    for (const text of [error.stack, inspect(error)]) expect(text).toMatch(/^Fault: a.b: expected this, found that\n/);
  });
});

describe('readJson', () => {
  const text = '{"name":"Zoë"} ';
  const bytes = new TextEncoder().encode(text);
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);

  it.each([
    ['a value', { name: 'Zoë' }],
    ['text with a byte-order mark', `\uFEFF${text}\r\n`],
    ['a Buffer', Buffer.from(text)],
    ['an ArrayBuffer', bytes.buffer],
    ['a DataView of part of a buffer', new DataView(Uint8Array.of(1, ...bytes, 1).buffer, 1, bytes.length)],
    ['signed bytes', new Int8Array(bytes.buffer)],
    ['shared memory', shared.buffer],
    ['a buffer of another realm', runInNewContext('Uint8Array.from(bytes).buffer', { bytes })],
    ['UTF-16 LE', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('reads %s', (_, input) => expect(readJson(Fault, input)).toEqual({ name: 'Zoë' }));

  it.each([
    [Buffer.from(text, 'latin1'), /^expected text in UTF-8, found bytes that cannot be read: ./],
    [new ArrayBuffer(0), /^expected JSON, found a syntax error: ./],
    ['\uFEFF\r\n{"a": 1,}', /position 11/],
  ])('names the fault of bad input (%#)', (input, message) => expect(() => readJson(Fault, input)).toThrow(message));
});

describe('check', () => {
  const schema = onlyFields({
    size: integerFrom(1),
    mode: optional(oneOf('a', 'b'), 'a'),
    note: optional(v.string()),
    rows: optional(v.array(fields({ id: integerFrom(0) }), 'a list'), []),
  });

  it('takes null for absent', () => {
    const checked = check(Fault, schema, { size: 1, mode: null, note: null, rows: null, other: null }, 'bad');
    expect(withoutNulls(checked)).toStrictEqual({ size: 1, mode: 'a', rows: [] });
  });

  it.each([
    [5, 'root: expected an object, found 5'],
    [{}, 'root.size: expected a value, found nothing'],
    [{ size: undefined }, 'root.size: expected an integer of 1 or more, found nothing'],
    [{ size: [] }, 'root.size: expected an integer of 1 or more, found an empty list'],
    [{ size: [1] }, 'root.size: expected an integer of 1 or more, found a list'],
    [{ size: 1n }, 'root.size: expected an integer of 1 or more, found a bigint'],
    [{ size: 1, mode: {} }, 'root.mode: expected "a" or "b", found an object'],
    [{ size: 1, mode: 'x'.repeat(99) }, `root.mode: expected "a" or "b", found "${'x'.repeat(60)}…"`],
    [{ size: 1, rows: [{ id: 0 }, { id: '1' }] }, 'root.rows[1].id: expected an integer of 0 or more, found "1"'],
    [{ size: 1, row: [] }, 'root.row: expected a known field (size, mode, note, rows), found "row"'],
  ])('names the first fault (%#)', (input, message) => {
    expect(() => check(Fault, schema, input, 'bad', 'root')).toThrow(expect.objectContaining({ code: 'bad', message }));
  });
});
