import { describe, expect, it } from 'vitest';
import {
  button,
  centreOf,
  doubleTap,
  download,
  endGesture,
  expectText,
  field,
  PHONE,
  press,
  swipe,
  visit,
} from './browser';
import { cell, duelStatus, moveCount, points, report } from './pages';

describe.each([
  ['a double click', {}, (page, place) => place.dblclick().then(() => endGesture(page))],
  ['a double tap', PHONE, doubleTap],
])('%s', (_name, device, twice) => {
  it('scores one point, but undoes two', async () => {
    const page = await visit('tennis', device);
    await twice(page, button(page, /^Point to Ana/));
    expect(await points(page)).toEqual(['15', 'Love']);
    await press(page, /^Point to Ana/);
    expect(await points(page)).toEqual(['30', 'Love']);
    await twice(page, button(page, 'Undo'));
    await expect.poll(() => points(page)).toEqual(['Love', 'Love']);
  });

  it('plays one turn, and resigns without starting again', async () => {
    const page = await visit('duel', device);
    await field(page, 'A friend').check();
    await press(page, 'Line');
    for (const name of ['B1', 'F1', 'C1', 'E1']) await button(page, cell(name)).press('Enter');
    await twice(page, button(page, cell('D1')));
    expect(await moveCount(page)).toBe(5);
    await twice(page, button(page, 'Resign'));
    await expectText(duelStatus(page), 'Player 1 wins by resignation');
  });

  it('takes the controls of a flight without handing them back', async () => {
    const page = await visit('cosmo', device);
    await twice(page, button(page, 'Fly it yourself'));
    await expectText(report(page), 'You have the controls');
  });
});

it('counts a key that is held down once', async () => {
  const page = await visit('tennis');
  await button(page, /^Point to Ana/).focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  expect(await points(page)).toEqual(['15', 'Love']);

  await page.getByRole('link', { name: 'Duel', exact: true }).click();
  await field(page, 'A friend').check();
  await button(page, cell('A1')).focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('ArrowDown');
  expect(await moveCount(page)).toBe(1);
});

it('does not edit a level for a tap or a scroll over a pipe', async () => {
  const page = await visit('cosmo', PHONE);
  const pipe = page.locator('[data-pipe="0"] [data-grip="body"]');
  await swipe(page, await centreOf(pipe), 0, -90);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.reload();
  await field(page, 'Drag pipes').check();
  await swipe(page, await centreOf(pipe), 4, 3);
  await page.locator('.pipe.selected').waitFor();
  expect(await button(page, 'Undo').isEnabled()).toBe(false);
});

it('applies a number only once it is entered, and takes back one out of range', async () => {
  const page = await visit('cosmo');
  await field(page, 'Gap').selectText();
  await page.keyboard.type('105');
  expect(await button(page, 'Undo').isEnabled()).toBe(false);
  await page.keyboard.press('Tab');
  await field(page, 'Gap').press('ArrowUp');
  await press(page, 'Undo');
  expect(await field(page, 'Gap').inputValue()).toBe('105');

  const pace = field(page, 'Fewest frames between bounces');
  await pace.selectText();
  await page.keyboard.type('500');
  await page.keyboard.press('Tab');
  await expectText(page.locator('main'), 'Kept at 10.');
  expect(await pace.inputValue()).toBe('10');
});

describe('Space', () => {
  it('bounces after a click on a button, and from any button while a person flies', async () => {
    const page = await visit('cosmo');
    await expectText(report(page), 'This flight keeps');
    await press(page, 'Back to the start');
    await page.keyboard.press('Space');
    await expectText(report(page), 'Crashed');
    expect(JSON.parse(await download(page, 'Export the plan that crashes'))).toEqual([0]);

    await button(page, 'Fly it yourself').press('Enter');
    await button(page, 'Step forward').press('Enter');
    await page.keyboard.press('Space');
    await expectText(report(page), 'Crashed');
    expect(JSON.parse(await download(page, 'Export the plan that crashes'))).toEqual([1]);
  });

  it('presses a button that Tab has reached, but not one that was clicked', async () => {
    const page = await visit('tennis');
    await press(page, /^Point to Ana/);
    await page.keyboard.press('Space');
    expect(await points(page)).toEqual(['15', 'Love']);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    expect(await points(page)).toEqual(['15', '15']);

    await page.getByRole('link', { name: 'Duel', exact: true }).click();
    await press(page, 'Resign');
    await page.keyboard.press('Space');
    await expectText(duelStatus(page), 'wins by resignation');
  });
});
