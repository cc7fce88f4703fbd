// What users stored with any release opens whole. `released/` has a table for each release, named by its version or its commit.
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readJson, root } from '../scripts/packages.mjs';
import { readers } from './released/readers';

const folder = join(import.meta.dirname, 'released');

/** Of the JSON's value, so that line endings make no difference. */
const digestOf = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

describe.each(readdirSync(folder).filter((file) => file.endsWith('.json')))('the release in %s', (table) => {
  it.each(readJson(folder, table))(
    'saved $sample, which opens whole',
    async ({ sample, digest, kind, about, holds }) => {
      const stored = readJson(root, sample);
      expect(digestOf(stored), 'A sample is never edited').toBe(digest);
      expect(await readers[kind](stored, about)).toEqual(holds);
    },
  );
});
