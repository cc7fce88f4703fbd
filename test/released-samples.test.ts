// The second promise. Each package's tests open its samples; this keeps a sample from being edited, or dropped from them.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readJson, root } from '../scripts/packages.mjs';

const folder = join(import.meta.dirname, 'released');

/** Of the JSON's value, so that line endings make no difference. */
const digest = (path) =>
  createHash('sha256')
    .update(JSON.stringify(readJson(root, path)))
    .digest('hex')
    .slice(0, 16);

function testsBeside(sample: string): string[] {
  const owner = join(root, sample.split('/test/')[0]);
  return readdirSync(owner)
    .filter((name) => name === 'test' || name === 'e2e')
    .flatMap((name) => readdirSync(join(owner, name), { recursive: true }).map((file) => join(owner, name, file)))
    .filter((file) => /\.test\.tsx?$/.test(file));
}

describe.each(readdirSync(folder))('what %s saved', (release) => {
  it.each(Object.entries(readJson(folder, release, 'samples.json')))(
    '%s is unchanged, and under test',
    (sample, expected) => {
      expect(digest(sample)).toBe(expected);
      expect(testsBeside(sample).filter((file) => readFileSync(file, 'utf8').includes(basename(sample)))).not.toEqual(
        [],
      );
    },
  );
});
