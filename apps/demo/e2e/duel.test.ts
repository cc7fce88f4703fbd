import { Duel } from '@games/grid-duel';
import { expect, it } from 'vitest';
import { button, download, dropFile, expectText, expectUsable, field, PHONE, pickFile, visit } from './browser';

const status = (page) => page.locator('.duel-status');
const message = (page) => page.locator('.duel-message');
const cell = (page, name) => button(page, new RegExp(`^${name}(,|$)`));
const moveCount = (page) => page.locator('.move-list li').count();

it('lets a person beat the solver by its own hints', async () => {
  const page = await visit('duel');
  await button(page, 'Blockade').click();
  await field(page, 'Show win, draw or loss').check();
  await expectText(message(page), 'win in 19 moves');
  await expectUsable(page);
  for (let left = 19; left > 0; left -= 2) {
    await button(page, new RegExp(`win in ${left} move`))
      .first()
      .click();
  }
  await expectText(status(page), 'Player 1 wins by leaving the other no move');

  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  expect(await moveCount(page)).toBe(16);
  await button(page, 'Redo').click();
  expect(await moveCount(page)).toBe(18);
});

it('lets the solver start', async () => {
  const page = await visit('duel');
  await field(page, 'Solver starts').check();
  await expectText(page.locator('.move-list'), 'The solver steps');
  await button(page, 'Resign').click();
  await expectText(status(page), 'The solver wins by resignation');
});

it('plays the line by keyboard, explains refusals, and survives a reload', async () => {
  const page = await visit('duel');
  await field(page, 'A friend').check();
  await button(page, 'Line').click();
  await cell(page, 'A1').press('ArrowLeft');
  await expectText(message(page), 'would leave the board');
  for (const key of ['ArrowRight', 'Space', 'd', 'a']) await page.keyboard.press(key);
  await expectText(page.locator('.move-list'), 'Player 2 stays');

  await page.reload();
  expect([await moveCount(page), await field(page, 'A friend').isChecked()]).toEqual([4, true]);
  await cell(page, 'C1').focus();
  for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
  await expectText(status(page), 'Player 1 wins by capture');
});

it('draws a board by touch, and saves and loads the duel', async () => {
  const page = await visit('duel', PHONE);
  await field(page, 'A friend').check();
  await button(page, 'Arena').tap();
  await button(page, 'Edit the board and rules').tap();
  await field(page, 'Width').fill('5');
  await cell(page, 'A1').tap();
  await expectText(message(page), 'A player starts there');
  await cell(page, 'B1').tap();
  await field(page, 'Places player 2').check();
  await cell(page, 'D3').tap();
  for (const label of ['Is blocked', 'Diagonal steps', 'Staying put is a move', 'Draw at a move limit'])
    await field(page, label).check();
  await expectUsable(page);
  await button(page, 'Play on this board').tap();

  await cell(page, 'B1').tap();
  await expectText(message(page), 'A wall is in the way');
  await cell(page, 'B2').tap();
  const saved = await download(page, 'Save');
  expect(Duel.fromJSON(saved).board).toEqual({
    width: 5,
    height: 4,
    walls: [[1, 0]],
    starts: [
      [0, 0],
      [3, 2],
    ],
    diagonal: true,
    stay: true,
    contact: 'block',
    maxPlies: 40,
  });

  await button(page, 'Line').tap();
  await pickFile(page, 'Load', saved);
  await expectText(page.locator('.move-list'), 'steps down and right');
  await dropFile(page, 'cut.json', saved.slice(0, -40));
  await expectText(page.getByRole('alert'), /cut\.json was not opened.*syntax error/);
  expect(await download(page, 'Save')).toBe(saved);
});

it('keeps a stored duel from a newer release, and says why it does not open', async () => {
  const page = await visit('duel');
  const stored = JSON.stringify({ ...new Duel({ width: 4 }).toJSON(), version: 99 });
  await page.evaluate((text) => localStorage.setItem('games:save:duel', text), stored);
  await page.reload();
  await expectText(page.getByRole('alert'), /version: .*99/);
  await cell(page, 'B1').click();
  await page.reload();
  expect(await download(page, 'Download it')).toBe(stored);
});
