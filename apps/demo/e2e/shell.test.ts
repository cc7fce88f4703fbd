import { describe, expect, inject, it } from 'vitest';
import { expectText, expectUsable, PHONE, press, visit } from './browser';
import { startServer } from './server';

describe('the server', () => {
  it('listens on PORT and prints the address', async () => {
    const probe = await startServer('0');
    await probe.stop();
    const { address, stop } = await startServer(new URL(probe.address).port);
    const response = await fetch(address).finally(stop);
    expect([address, response.status]).toEqual([probe.address, 200]);
  });

  it('refuses a port that is taken', async () => {
    await expect(startServer(new URL(inject('address')).port)).rejects.toThrow(/exit 1: .*already in use/);
  });

  it.each(['http', '70000', '-1'])('refuses PORT=%s', async (port) => {
    await expect(startServer(port)).rejects.toThrow(`PORT: expected a whole number from 0 to 65535, found "${port}"`);
  });
});

it.each([
  ['desktop', 'light'],
  ['desktop', 'dark'],
  ['phone', 'light'],
  ['phone', 'dark'],
])('has an accessible page with an address and a sample for each game: %s, %s', async (size, colorScheme) => {
  const page = await visit('', { ...(size === 'phone' && PHONE), colorScheme });
  await expectUsable(page);
  for (const name of ['Cosmo', 'Duel', 'Tennis']) {
    await page.getByRole('link', { name, exact: true }).click();
    await expectText(page.locator('h1'), name);
    await expectText(page.locator('pre'), "from '@games/");
    expect(page.url()).toContain(`#/${name.toLowerCase()}`);
    await expectUsable(page);
  }
  await page.goBack();
  await expectText(page.locator('h1'), 'Duel');
});

it('remembers the theme', async () => {
  const page = await visit('', { colorScheme: 'light' });
  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await background();
  await press(page, 'Switch theme');
  await page.reload();
  expect(await background()).not.toBe(light);
  await press(page, 'Switch theme');
  expect(await background()).toBe(light);
});
