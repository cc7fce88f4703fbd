import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../src/cosmo/level/examples';
import {
  button,
  centreOf,
  doubleTap,
  download,
  dragBy,
  dropFile,
  expectText,
  field,
  PHONE,
  press,
  swipe,
  tap,
  tapRepeatedly,
  visit,
} from './browser';
import { cell, duelMessage, duelStatus, moveCount, points, report } from './pages';

describe.each([
  ['a double click', {}],
  ['a double tap', PHONE],
])('%s', (_name, device) => {
  it('scores one point, but undoes two', async () => {
    const page = await visit('tennis', device);
    await doubleTap(page, button(page, /^Point to Ana/));
    expect(await points(page)).toEqual(['15', 'Love']);
    await press(page, /^Point to Ana/);
    expect(await points(page)).toEqual(['30', 'Love']);
    await doubleTap(page, button(page, 'Undo'));
    await expect.poll(() => points(page)).toEqual(['Love', 'Love']);
  });

  it('is not five taps a quarter of a second apart', async () => {
    const page = await visit('tennis', device);
    await field(page, 'Scoring').selectOption('Tie-break to 7');
    await press(page, 'Start a new game');
    await tapRepeatedly(page, button(page, /^Point to Ana/), 5, 250);
    expect(await points(page)).toEqual(['5', '0']);
  });

  it('presses nothing that a link brings under it, and ticks a box once, moving no control', async () => {
    const page = await visit('duel', device);
    await field(page, 'A friend').check();
    await press(page, cell('B1'));
    const places = () =>
      page.locator('[aria-label="Play"] button:not(.cell)').evaluateAll((all) => all.map(({ offsetTop }) => offsetTop));
    const before = await places();
    await doubleTap(page, page.getByText('Show win, draw or loss'));
    await expectText(duelMessage(page), 'With best play');
    expect(await places()).toEqual(before);

    const resign = await centreOf(button(page, 'Resign'));
    const scrolled = await page.evaluate(() => scrollY);
    await page.getByRole('link', { name: '@games home' }).click();
    // Where the link lies depends on the screen, so it is put over the button.
    const link = page.getByRole('link', { name: 'Start a duel' });
    await link.evaluate(
      ({ style }, { x, y }) =>
        Object.assign(style, { position: 'fixed', zIndex: 9, left: `${x}px`, top: `${y}px`, translate: '-50% -50%' }),
      { x: resign.x, y: resign.y + scrolled },
    );
    await doubleTap(page, link);
    await expectText(duelStatus(page), 'Player 2 to move');
    expect(await moveCount(page)).toBe(1);
  });

  it('plays one turn, and resigns without starting again', async () => {
    const page = await visit('duel', device);
    await field(page, 'A friend').check();
    await press(page, 'Line');
    for (const name of ['B1', 'F1', 'C1', 'E1']) await button(page, cell(name)).press('Enter');
    await doubleTap(page, button(page, cell('D1')));
    expect(await moveCount(page)).toBe(5);
    await doubleTap(page, button(page, 'Resign'));
    await expectText(duelStatus(page), 'Player 1 wins by resignation');
  });

  it('takes the controls of a flight without handing them back', async () => {
    const page = await visit('cosmo', device);
    await doubleTap(page, button(page, 'Fly it yourself'));
    await expectText(report(page), 'You have the controls');
  });
});

it('lands a tap on a button that the number just typed could move', async () => {
  const page = await visit('duel', { ...PHONE, viewport: { width: 390, height: 800 } });
  await tap(page, 'Edit the board and rules');
  await field(page, 'Height (1 is a line)').fill('7');
  await tap(page, 'Play on this board');
  await button(page, 'Resign').waitFor();
  expect(await page.locator('.cell').count()).toBe(49);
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

it('leaves a slider alone for a scroll that starts on it, and moves it for a drag', async () => {
  const page = await visit('tennis', PHONE);
  const slider = field(page, /^Ana wins/);
  const start = await centreOf(slider);
  await swipe(page, start, -60, 0);
  await expect.poll(async () => Number(await slider.inputValue())).toBeLessThan(20);
  const [value, before] = [await slider.inputValue(), await page.evaluate(() => scrollY)];
  await swipe(page, start, 12, -90);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
  const { playground } = JSON.parse(await page.evaluate(() => localStorage['games:save:tennis']));
  expect([await slider.inputValue(), playground.onServe[0]]).toEqual([value, Number(value)]);
});

it('takes a flap just after a crash for a flap, and not for a drag', async () => {
  const page = await visit('cosmo');
  await press(page, 'Fly it yourself');
  const timestamp = Date.now() / 1000;
  await page.keyboard.press('Space');
  await button(page, 'Let the autopilot save it').waitFor();
  const { x, y } = await centreOf(page.locator('[data-pipe="0"] [data-grip="body"]'));
  const session = await page.context().newCDPSession(page);
  for (const [type, down] of [
    ['mousePressed', 0],
    ['mouseMoved', 12],
    ['mouseReleased', 12],
  ]) {
    await session.send('Input.dispatchMouseEvent', { type, x, y: y + down, button: 'left', timestamp });
  }
  expect([await button(page, 'Undo').isEnabled(), await button(page, 'Let the autopilot save it').count()]).toEqual([
    false,
    1,
  ]);
});

it('plays the duel by keys on arrival, after a click on a choice, and after a refused click', async () => {
  const page = await visit('duel');
  await duelStatus(page).waitFor();
  await page.keyboard.press('ArrowUp');
  await expectText(duelMessage(page), 'would leave the board');
  await field(page, 'A friend').click();
  await page.keyboard.press('ArrowRight');
  expect([await field(page, 'A friend').isChecked(), await moveCount(page)]).toEqual([true, 1]);
  await press(page, 'Line');
  await press(page, cell('E1'));
  await expectText(duelMessage(page), 'too far');
  await page.keyboard.press('Space');
  await expectText(page.locator('.move-list'), /^1Player 1 staysA1$/);
});

describe('a number that is typed and not entered', () => {
  const gaps = async (page) =>
    JSON.parse(await download(page, 'Export level'))
      .pipes.slice(0, 2)
      .map(({ gap }) => gap);

  it('goes to its own pipe when a finger picks another', async () => {
    const page = await visit('cosmo', PHONE);
    await field(page, 'Gap').fill('77');
    const { x, y } = await centreOf(page.locator('[data-pipe="1"] [data-grip="body"]'));
    await page.touchscreen.tap(x, y);
    await expect.poll(() => field(page, 'Pipe').inputValue()).toBe('2');
    expect(await gaps(page)).toEqual([77, 30]);
  });

  it('outlasts a drag, a dropped file and a reload', async () => {
    const page = await visit('cosmo');
    await field(page, 'Gap').fill('77');
    await dragBy(page, '[data-pipe="0"] [data-grip="body"]', 20, 0);
    expect(await gaps(page)).toEqual([77, 30]);

    await field(page, 'Gap').fill('88');
    await dropFile(page, 'easy.json', JSON.stringify(EXAMPLES.easy));
    await button(page, 'Bring it back').waitFor();
    expect(await gaps(page)).toEqual([110, 105]);
    await press(page, 'Bring it back');
    expect(await gaps(page)).toEqual([88, 30]);

    await field(page, 'Gap').fill('99');
    await page.reload();
    expect(await gaps(page)).toEqual([99, 30]);
  });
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
