import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, expect, inject, it, onTestFinished } from 'vitest';
import { findBrowser } from './find-browser';
import { examplePath } from './pages';

// Playwright drives only its own build of Firefox, so these flows use Puppeteer.

let browser;
beforeAll(async () => {
  const executablePath = findBrowser('FIREFOX_PATH', ['firefox-esr', 'firefox']);
  browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 100_000 });
});
afterAll(() => browser?.close());

/** Opens a page. The test fails on any error that the page does not catch. */
async function visit(name, profile) {
  const page = await (profile ?? (await browser.createBrowserContext())).newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(`${inject('address')}#/${name}`);
  return page;
}

async function expectText(page, selector, text) {
  const read = () => page.$$eval(selector, (all) => all.map((element) => element.textContent).join(' '));
  await expect.poll(read).toMatch(text);
}

const button = (page, text) => page.locator(`button::-p-text(${text})`);

async function score(page, side) {
  await page.focus(`.point-buttons .side-${side}`);
  await page.keyboard.press('Enter');
}

it('solves, edits and flies a Cosmo level', async () => {
  const page = await visit('cosmo');
  await expectText(page, '.verdict', 'Best margin 2 px');
  await page.click('.pairs .field:last-child input', { count: 3 });
  await page.keyboard.type('10\n');
  await expectText(page, '.verdict', 'Blocked by pipe 1');
  await page.reload();
  await expectText(page, '.verdict', 'Blocked by pipe 1');
  await button(page, 'Undo').click();
  await expectText(page, '.verdict', 'Best margin 2 px');
  await page.click('[aria-label="Back to the start"]');
  await page.keyboard.press(' ');
  await expectText(page, '.flight-report', /Crashed .* could still have been saved/);
});

it('proves an endless game safe, and shows the killing run of a narrower gap', async () => {
  const page = await visit('cosmo/endless');
  await expectText(page, '.verdict', 'Safe for ever');
  await expectText(page, '.cruise-report', 'flies on without end');
  await page.click('.tuning input', { count: 3 });
  await page.keyboard.type('50\n');
  await expectText(page, '.cruise-report', /killing run|No flight lasts longer/);
});

it('plays the solver, and brings back a duel that was replaced', async () => {
  const page = await visit('duel');
  await page.locator('[aria-label^="B1,"]').click();
  await expectText(page, '.move-list', /The solver steps.*Player 1 steps right/);
  await button(page, 'Arena').click();
  await expectText(page, 'main', 'No moves yet');
  await button(page, 'Bring it back').click();
  await expectText(page, '.move-list', /The solver steps.*Player 1 steps right/);
});

it('lands a click and a touch that follow typing, and opens a file from the disk', async () => {
  const page = await visit('duel/board');
  await page.setViewport({ width: 390, height: 800 });
  for (const [height, press] of [
    [7, 'click'],
    [3, 'tap'],
  ]) {
    await page.goto(`${inject('address')}#/duel/board`);
    await page.locator('.fields .field:last-child input').click({ count: 3 });
    await page.keyboard.type(String(height));
    await page[press]('button.primary');
    await expectText(page, '.duel-status', 'to move');
    expect(await page.$$eval('.cell', (cells) => cells.length)).toBe(7 * height);
  }
  await (await page.$('input[type="file"]')).uploadFile(examplePath('scrolling_game.json'));
  await expectText(page, '.notice', 'It is an endless Cosmo game, not a saved duel');
});

it('takes up the points of another tab when Back brings it out of the cache', async () => {
  const page = await visit('tennis');
  await page.evaluate(() => addEventListener('pageshow', ({ persisted }) => (window.cached = persisted)));
  await score(page, 1);
  await page.evaluate(() => void (location.href = 'icon.svg'));
  await expect.poll(() => page.url()).toContain('icon.svg');
  const other = await visit('tennis', page.browserContext());
  for (const side of [2, 2]) await score(other, side);
  await expectText(other, '.points', '15 30');

  await page.bringToFront();
  await page.evaluate(() => history.back());
  await expect.poll(() => page.evaluate(() => window.cached)).toBe(true);
  await score(page, 1);
  for (const tab of [page, other]) await expectText(tab, '.points', '30 30');
});

// Firefox stamps each click as it makes it, so a stall can part the two.
it('scores one tennis point for a double click, and keeps it through a reload', { retry: 3 }, async () => {
  const page = await visit('tennis');
  await page.locator('.point-buttons .side-1').click({ count: 2 });
  await page.locator('.point-buttons .side-2').click();
  await expectText(page, '.points', '15 15');
  await page.reload();
  await expectText(page, '.call', 'Fifteen-all');
});
