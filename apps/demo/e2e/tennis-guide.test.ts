// The page and the server of the tennis package's guide to devices, which need a real browser's storage and locks.
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { expect, inject, it, onTestFinished } from 'vitest';
import { freePort, guideProject } from '../../../packages/internal/test/guide-project';
import { scratchFolder } from '../../../test/support/scratch';

const folder = scratchFolder('tennis-guide');

it('lets one tab at a time score, and loses no point when the server is killed and that tab is closed', async () => {
  const start = guideProject(folder, 'tennis-scoring', 'devices.md', ['libsql']);
  buildSync({
    entryPoints: [join(folder, 'umpire.mjs')],
    bundle: true,
    format: 'esm',
    outfile: join(folder, 'page.js'),
  });
  const port = await freePort();
  const server = start(port, 'host.mjs');
  await server.shows('Ready');

  const browser = await chromium.connect(inject('browser'));
  onTestFinished(() => browser.close());
  const [phone, elsewhere] = [await browser.newContext(), await browser.newContext()];
  async function open(context, hash) {
    const page = await context.newPage();
    await page.goto(`http://127.0.0.1:${port}/#${hash}`, { waitUntil: 'commit' });
    return page;
  }
  const shows = (page, text) => expect.poll(() => page.locator('body').innerText()).toMatch(text);
  const tap = (page, name) => page.getByRole('button', { name }).click();

  const first = await open(phone, 'id=semi-1&key=one');
  await tap(first, 'Ana');
  await shows(first, /15-Love.*0 pending/s);
  const second = await open(phone, 'id=semi-1&key=one');
  await expect.poll(() => second.evaluate(async () => (await navigator.locks.query()).pending.length)).toBe(1);
  await shows(second, /^Waiting until this match is closed in your other tab\s*$/);
  await shows(await open(phone, 'id=semi-2&key=expired'), /Cy.*Your key is not valid/s);

  await server.kill();
  await tap(first, 'Bo');
  await shows(first, /15-15.*1 pending/s);
  await first.close();
  await tap(second, 'Bo');
  await shows(second, /15-30.*2 pending/s);

  await start(port, 'host.mjs').shows('Ready');
  await shows(second, /15-30.*0 pending, 0 set aside/s);
  await shows(await open(elsewhere, 'id=semi-1'), /15-30/);
});
