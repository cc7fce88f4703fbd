import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

it("ships tennis's page on hosts and devices with the duel too", async () => {
  const source = readFileSync(new URL('../../tennis-scoring/docs/sync.md', import.meta.url), 'utf8');
  await expect(source).toMatchFileSnapshot('../../grid-duel/docs/sync.md');
});
