import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import * as testkit from '../src';

const shipped = (file) => JSON.parse(readFileSync(new URL(`../dist/tables/${file}`, import.meta.url), 'utf8'));

const tables = Object.keys(testkit)
  .filter((name) => name.endsWith('Cases'))
  .map((name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`));

it.each(tables)('ships %s with a schema that its rows fit, and damaged rows do not', (table) => {
  const fits = new Ajv({ allowUnionTypes: true }).compile(shipped(`${table}.schema.json`));
  const rows = shipped(`${table}.json`);
  expect([fits(rows), fits.errors]).toEqual([true, null]);
  for (const row of [{ name: 'Bare' }, { ...rows[0], name: 5 }, { ...rows[0], spare: 1 }])
    expect(fits([row])).toBe(false);
});
