import { readFileSync } from 'node:fs';
import { format } from 'node:util';
import { afterEach, expect, it, vi } from 'vitest';

afterEach(() => vi.restoreAllMocks());

it.each(['cosmo', 'endless', 'duel', 'tennis'])('the %s sample prints what its comments say', async (name) => {
  const source = readFileSync(new URL(`../src/samples/${name}.ts`, import.meta.url), 'utf8');
  const promised = [...source.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((match) => match[1]);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await import(`../src/samples/${name}.ts`);
  expect(log).toHaveBeenCalled();
  expect(log.mock.calls.map((values) => format(...values))).toEqual(promised);
});
