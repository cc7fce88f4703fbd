import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { expect, it } from 'vitest';

it('packs every example, since the guides work in a copy of them', () => {
  const { files } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  const examples = readdirSync(new URL('../examples', import.meta.url)).filter((name) => extname(name) !== '');
  expect(files).toEqual(expect.arrayContaining(examples.map((name) => `examples/*${extname(name)}`)));
});
