import { parseLevel, simulate } from '@games/cosmo-physics';
import { generateLevel } from '@games/cosmo-planner';
import { expect, it } from 'vitest';
import { EXAMPLES } from '../src/cosmo/level/examples';
import {
  centreOf,
  download,
  dragBy,
  dropFile,
  enter,
  expectText,
  expectUsable,
  field,
  MARKUP,
  PHONE,
  press,
  swipe,
  tap,
  visit,
} from './browser';
import { report, scaleOf, stallPlanner, TALL_LEVEL, verdict } from './pages';

const presentRow = (page) => page.locator('.frames [aria-current="true"] td').allTextContents();

it('flies a level by itself on arrival', async () => {
  const page = await visit('cosmo', { reducedMotion: 'no-preference' });
  await field(page, 'Speed').selectOption('4');
  await expectText(report(page), 'Passed');
});

it('lets a person fly, crash and be rescued, and exports the flight', async () => {
  const page = await visit('cosmo');
  await field(page, 'Easy').check();
  await expectText(report(page), 'This flight keeps a margin');
  await press(page, 'Fly it yourself');

  // The frame that asks for the bounce still falls; the next one rises.
  await field(page, 'Bounce in this frame').check();
  await press(page, 'Step forward');
  expect(await presentRow(page)).toEqual(['1 ', '21.0', '100.50', '-7.00', '']);
  await press(page, 'Step forward');
  expect(await presentRow(page)).toEqual(['2 ', '24.0', '94.00', '-6.50', '']);

  await field(page, 'Flight view').press('Space');
  await expectText(report(page), /Crashed into the floor .* lost in frame \d+/);
  await expectText(page.locator('.marker.good'), 'Last chance');
  await expectUsable(page);

  await field(page, 'Speed').selectOption('4');
  await press(page, 'Let the autopilot save it');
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
  await enter(page, 'Pipes in sight', '1');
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

  await enter(page, 'Top of the gap', '121');
  await enter(page, 'Gap', '30');
  await expectText(verdict(page), 'Best margin 2 px');
});

it('drags a pipe and bounces by touch', async () => {
  const page = await visit('cosmo', PHONE);
  await field(page, 'Drag pipes').check();
  const { x, y } = await centreOf(page.locator('[data-pipe="0"] [data-grip="body"]'));
  await swipe(page, { x, y: y + 60 }, 0, -40);
  await expect
    .poll(() => field(page, 'Top of the gap').inputValue())
    .toBe(String(81 - Math.round(40 / (await scaleOf(page)))));

  await tap(page, 'Fly it yourself');
  await field(page, 'Flight view').tap();
  await expectText(report(page), 'Crashed');
  expect(JSON.parse(await download(page, 'Export the plan that crashes'))).toEqual([0]);
});

it('generates a level, and explains a margin that cannot be kept', async () => {
  const page = await visit('cosmo');
  await enter(page, 'Seed', '42');
  await press(page, 'Generate');
  await expectText(verdict(page), 'Best margin 6');
  expect(JSON.parse(await download(page, 'Export level'))).toEqual(generateLevel({ seed: 42, pipes: 12, margin: 6 }));

  await enter(page, 'Margin, px', '500');
  await press(page, 'Generate');
  await expectText(page.locator('main'), 'Generating failed: margin: expected');
  await enter(page, 'Margin, px', '5');
  await expect.poll(() => page.getByText('Generating failed').count()).toBe(0);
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
  await press(page, 'Open the text');
  await expectText(verdict(page), 'Best margin 2 px');

  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, JSON.stringify(EXAMPLES.impassable));
  await expectText(verdict(page), 'Impassable');
});

it('stays usable during a long search, and cancels it', async () => {
  const page = await visit('cosmo', { withChances: true });
  await expectText(verdict(page), 'Passable');
  await stallPlanner(page, 'for (;;);');
  await page.reload();
  await field(page, 'Safe heights').uncheck();
  await press(page, 'Cancel');
  await expectText(page.locator('.viewer'), /The search for the verdict, a flight, .* was cancelled/);
  await expectText(page.locator('.chance'), /^Unknown$/);
  await expectText(verdict(page), 'Undecided');
  await expect.poll(() => page.workers().length).toBe(0);

  await page.context().unrouteAll();
  await press(page, 'Play');
  await expectText(page.locator('.viewer'), /The search for the verdict, the tap window.* was cancelled/);
  await press(page, 'Try again');
  await expectText(verdict(page), 'Passable');
  await expectText(report(page), 'This flight keeps a margin');
});

it('draws a level under the rules of another game, and keeps its keys through an edit', async () => {
  const page = await visit('cosmo');
  await dropFile(page, 'tall.json', JSON.stringify(TALL_LEVEL));
  await expectText(field(page, 'Your levels'), 'Tall');
  const drawn = (selector) =>
    page.locator(selector).evaluate((shape) => {
      const box = shape.getBoundingClientRect();
      const toLevel = shape.ownerSVGElement.getScreenCTM().inverse();
      const [from, to] = [new DOMPoint(box.left, box.top), new DOMPoint(box.right, box.bottom)].map((corner) =>
        corner.matrixTransform(toLevel),
      );
      return { left: from.x, top: from.y, right: to.x, bottom: to.y };
    });
  const near = (sides, within = 0.5) =>
    Object.fromEntries(
      Object.entries(sides).map(([side, value]) => [side, expect.closeTo(value, -Math.log10(2 * within))]),
    );
  expect(await drawn('.character .suit')).toMatchObject(near({ left: 40, top: 232, right: 74, bottom: 256 }, 2));
  expect(await drawn('[data-pipe="0"] .body')).toMatchObject(near({ left: 288, right: 368 }));
  expect(await drawn('[data-pipe="1"] .body')).toMatchObject(near({ left: 500, right: 552 }));
  expect(await drawn('.ground >> nth=0')).toMatchObject(near({ top: 403 }));
  expect(await drawn('.ground >> nth=1')).toMatchObject(near({ bottom: 28 }));

  await dragBy(page, '[data-pipe="0"] [data-grip="bottom"]', 0, 20);
  await enter(page, 'Position', '300');
  const level = JSON.parse(await download(page, 'Export level'));
  expect(level.pipes[0].gap).toBeGreaterThan(150);
  expect(level.pipes[0]).toMatchObject({ position: 300, width: 80, offsets: [0, 2, 4, 2] });
  expect(level.rules).toMatchObject(TALL_LEVEL.rules);

  const before = await drawn('[data-pipe="0"] .lip');
  await press(page, 'Fly it yourself');
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight');
  await expect.poll(async () => (await drawn('[data-pipe="0"] .lip')).top - before.top).toBeCloseTo(4, 0);
});
