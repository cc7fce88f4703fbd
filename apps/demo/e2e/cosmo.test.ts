import { parseLevel, simulate } from '@games/cosmo-physics';
import { generateLevel } from '@games/cosmo-planner';
import { expect, it } from 'vitest';
import { EXAMPLES } from '../src/cosmo/examples';
import { button, download, dropFile, expectText, expectUsable, field, MARKUP, PHONE, visit } from './browser';

const verdict = (page) => page.locator('.verdict');
const report = (page) => page.locator('.flight-report');
const presentRow = (page) => page.locator('.frames [aria-current="true"] td').allTextContents();

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

it('flies a level by itself on arrival', async () => {
  const page = await visit('cosmo', { reducedMotion: 'no-preference' });
  await field(page, 'Speed').selectOption('4');
  await expectText(report(page), 'Passed');
});

it('lets a person fly, crash and be rescued, and exports the flight', async () => {
  const page = await visit('cosmo');
  await field(page, 'Easy').check();
  await expectText(report(page), 'This plan keeps a margin');
  await button(page, 'Fly it yourself').click();

  // The frame that asks for the bounce still falls; the next one rises.
  await field(page, 'Bounce in this frame').check();
  await button(page, 'Step forward').click();
  expect(await presentRow(page)).toEqual(['1 ', '21.0', '100.50', '-7.00', '']);
  await button(page, 'Step forward').click();
  expect(await presentRow(page)).toEqual(['2 ', '24.0', '94.00', '-6.50', '']);

  await field(page, 'Flight view').press('Space');
  await expectText(report(page), /Crashed into the floor .* saved in frame \d+/);
  await expectText(page.locator('.marker.good'), 'Last chance');
  await expectUsable(page);

  await field(page, 'Speed').selectOption('4');
  await button(page, 'Let the autopilot save it').click();
  await expectText(report(page), 'Passed');
  const level = parseLevel(await download(page, 'Export level'));
  const plan = JSON.parse(await download(page, 'Export plan'));
  expect(plan.slice(0, 2)).toEqual([0, 2]);
  expect(simulate(level, plan).state.status).toBe('passed');
});

it('switches between plans and overlays', async () => {
  const page = await visit('cosmo');
  await field(page, 'No slack').check();
  await expectText(verdict(page), 'Best margin 0 px');
  await expectText(report(page), 'No flight passes at this pace');
  await field(page, 'Few pipes').check();
  await field(page, 'Pipes in sight').fill('1');
  await expectText(report(page), 'caught out');
  await field(page, 'Safest').check();
  await expectText(report(page), 'margin of 0 px');

  for (const [label, shapes] of [
    ['Flight', '.flight'],
    ['Bounces', '.bounce'],
    ['Safe heights', '.safe-heights'],
    ['Tightest spot', '.marker.warn'],
  ]) {
    await expect.poll(() => page.locator(shapes).count()).toBeGreaterThan(0);
    await field(page, label).uncheck();
    expect(await page.locator(shapes).count()).toBe(0);
  }
});

it('follows a drag with its verdict, and takes the same edit by keyboard', async () => {
  const page = await visit('cosmo');
  await expectText(verdict(page), 'Best margin 2 px');
  const { x, y } = await centreOf(page.locator('[data-pipe="1"] [data-grip="top"]'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 28, { steps: 7 });
  await expectText(verdict(page), /Impassable Blocked by pipe 2 .* Opening every gap by [\d.]+ px/);
  await page.mouse.up();
  await expectText(page.locator('.marker.bad'), 'px short');
  expect(await field(page, 'Gap').inputValue()).toBe('10');

  await field(page, 'Top of the gap').fill('121');
  await field(page, 'Gap').fill('30');
  await expectText(verdict(page), 'Best margin 2 px');
});

it('drags a pipe and bounces by touch', async () => {
  const page = await visit('cosmo', PHONE);
  const { x, y } = await centreOf(page.locator('[data-pipe="0"] [data-grip="body"]'));
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y: y + 60 }] });
  for (const up of [10, 25, 40]) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: y + 60 - up }] });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => field(page, 'Top of the gap').inputValue()).toBe('41');

  await button(page, 'Fly it yourself').tap();
  await field(page, 'Flight view').tap();
  await expectText(report(page), 'Crashed');
  expect(JSON.parse(await download(page, 'Export plan'))).toEqual([0]);
});

it('generates a level, and explains a margin that cannot be kept', async () => {
  const page = await visit('cosmo');
  await field(page, 'Seed').fill('42');
  await button(page, 'Generate').click();
  await expectText(verdict(page), 'Best margin 6');
  expect(JSON.parse(await download(page, 'Export level'))).toEqual(generateLevel({ seed: 42, pipes: 12, margin: 6 }));

  await field(page, 'Margin, px').fill('500');
  await button(page, 'Generate').click();
  await expectText(page.locator('main'), 'Generating failed: margin: expected');
});

it('opens dropped and pasted maps, and keeps them when a bad one comes', async () => {
  const page = await visit('cosmo', PHONE);
  const levels = [{ ...EXAMPLES.impassable, mapName: MARKUP }, EXAMPLES.noSlack];
  await dropFile(page, 'maps.json', Buffer.from(`\ufeff${JSON.stringify(levels)}`, 'utf16le'));
  await expectText(verdict(page), 'Blocked by pipe 4 in frame 130');
  await expectText(field(page, 'Your levels'), `1. ${MARKUP}`);

  await dropFile(page, MARKUP, JSON.stringify({ ...EXAMPLES.easy, pipes: [{ position: 1, topHeight: 2, gap: '55' }] }));
  await expectText(page.getByRole('alert'), `${MARKUP} was not opened`);
  await expectText(page.getByRole('alert'), 'pipes[0].gap: expected a number, found "55"');
  expect(await page.locator('main img').count()).toBe(0);
  await expectUsable(page);
  await field(page, 'Your levels').selectOption('1');
  await expectText(verdict(page), 'Best margin 0 px');

  await field(page, 'Map as JSON').fill(JSON.stringify(EXAMPLES.narrow));
  await button(page, 'Open the text').click();
  await expectText(verdict(page), 'Best margin 2 px');

  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, JSON.stringify(EXAMPLES.impassable));
  await expectText(verdict(page), 'Impassable');
});

it('stays usable during a long search, and cancels it', async () => {
  const page = await visit('cosmo');
  await expectText(verdict(page), 'Passable');
  // A planner that never answers stands in for a hard level, which a faster planner or machine would make easy.
  await page
    .context()
    .route('**/planner-worker*', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => { for (;;); };' }),
    );
  await page.reload();
  await button(page, 'Step forward').click();
  await button(page, 'Cancel').click();
  await expectText(page.locator('.viewer'), 'Planning was cancelled');
  await expectText(verdict(page), 'Undecided');
  await expect.poll(() => page.workers().length).toBe(0);

  await page.context().unrouteAll();
  await button(page, 'Try again').click();
  await expectText(verdict(page), 'Passable');
  await expectText(report(page), 'This plan keeps a margin');
});
