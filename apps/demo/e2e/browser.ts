import { text as readText } from 'node:stream/consumers';
import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';

export const MARKUP = '<img src=x onerror=console.error(1)>';
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.connect(inject('browser'));
});
afterAll(() => browser?.close());

/** A test clicks faster than anyone could aim. A key ends a gesture, so one before each press saves waiting. */
function separatePresses() {
  const endGesture = () => window.inGesture || dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' }));
  addEventListener('pointerdown', endGesture, true);
}

/** A level's chance to pass takes a second's work after every edit, and few tests read it. This stands in for it. */
function skipChances() {
  const { postMessage } = Worker.prototype;
  const result = { chance: 0.5, floor: 0.5, ceiling: 0, endsAt: [] };
  Worker.prototype.postMessage = function (request) {
    if (request.name !== 'chance') postMessage.call(this, request);
    else setTimeout(() => this.onmessage({ data: { type: 'done', result } }));
  };
}

/** Opens a page in a fresh profile. The test fails on any console error, and on any request to another host. */
export async function visit(
  name: string,
  { withChances = false, ...options }: BrowserContextOptions & { withChances?: boolean } = {},
): Promise<Page> {
  const address = inject('address');
  const context = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    reducedMotion: 'reduce',
    ...options,
  });
  // This only stops a test that hangs.
  context.setDefaultTimeout(120_000);
  await context.addInitScript(separatePresses);
  if (!withChances) await context.addInitScript(skipChances);
  const faults: string[] = [];
  context.on('console', (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on(
    'request',
    (request) =>
      request
        .url()
        .replace(/^blob:/, '')
        .startsWith(address) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(`${address}#/${name}`);
  return page;
}

export async function secondTab(page: Page): Promise<Page> {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function field(page: Page | Locator, label: string | RegExp): Locator {
  return page.getByLabel(label, { exact: true });
}

export async function press(page: Page, name: string | RegExp): Promise<void> {
  await button(page, name).first().click();
}

export async function tap(page: Page, name: string | RegExp): Promise<void> {
  await button(page, name).first().tap();
}

export async function enter(page: Page | Locator, label: string, text: string): Promise<void> {
  await field(page, label).fill(text);
  await field(page, label).press('Enter');
}

export async function centreOf(place: Locator): Promise<{ x: number; y: number }> {
  await place.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await place.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function dragBy(page: Page, selector: string, right: number, down: number): Promise<void> {
  const { x, y } = await centreOf(page.locator(selector));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 4 });
  await page.mouse.up();
}

export async function swipe(page: Page, { x, y }, right: number, down: number): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  for (const part of [0.25, 0.6, 1]) {
    const touchPoints = [{ x: x + right * part, y: y + down * part }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Taps or clicks one spot, as a person does. The presses carry their own times, so a slow machine does not part them. */
export async function tapRepeatedly(page: Page, place: Locator, times: number, apartMs: number): Promise<void> {
  const point = await centreOf(place);
  const session = await page.context().newCDPSession(page);
  const byTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  // A time before the page was opened would be read as 0.
  await expect.poll(() => page.evaluate(() => performance.now())).toBeGreaterThan(times * apartMs);
  const start = Date.now() - times * apartMs;
  for (let index = 0; index < times; index++) {
    for (const down of [true, false]) {
      const timestamp = (start + index * apartMs + (down ? 0 : 40)) / 1000;
      const touch = { type: down ? 'touchStart' : 'touchEnd', touchPoints: down ? [point] : [] };
      const mouse = { type: down ? 'mousePressed' : 'mouseReleased', ...point, button: 'left', clickCount: index + 1 };
      await session.send(`Input.dispatch${byTouch ? 'Touch' : 'Mouse'}Event`, {
        ...(byTouch ? touch : mouse),
        timestamp,
      });
    }
    // The page answers each tap before the next.
    await page.evaluate(
      (more) => new Promise(requestAnimationFrame).then(() => (window.inGesture = more)),
      index < times - 1,
    );
  }
}

export function doubleTap(page: Page, place: Locator): Promise<void> {
  return tapRepeatedly(page, place, 2, 120);
}

/** Wholly on the screen, and neither clipped by a box that scrolls nor covered. */
export async function expectInView(place: Locator): Promise<void> {
  const seen = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const ends = [top + 2, bottom - 2].map((y) => document.elementFromPoint((left + right) / 2, y));
    return left >= 0 && right <= innerWidth && ends.every((found) => element.contains(found));
  };
  await expect.poll(() => place.evaluate(seen), { message: `${place} is in view` }).toBe(true);
}

export async function expectText(place: Locator, text: string | RegExp): Promise<void> {
  await expect.poll(async () => (await place.allTextContents()).join('\n')).toMatch(text);
}

/** No axe violation, and nothing wider than the screen. */
export async function expectUsable(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

export async function dropFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], fileName));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await page.getByText('Drop the file to open it').waitFor();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

/** The browser's own drag of files, as from a desktop. */
export async function dropFromDisk(page: Page, files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 200,
      y: 200,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

export async function pickFile(page: Page, label: string, text: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, label)]);
  await chooser.setFiles({ name: 'picked.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

export async function download(page: Page, label: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  return readText(await file.createReadStream());
}
