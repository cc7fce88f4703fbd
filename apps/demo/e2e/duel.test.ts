import { Duel } from '@games/grid-duel';
import { expect, it } from 'vitest';
import {
  button,
  download,
  dropFile,
  enter,
  expectText,
  expectUsable,
  field,
  PHONE,
  pickFile,
  press,
  tap,
  visit,
} from './browser';
import { cell, duelMessage, duelStatus, moveCount } from './pages';

it('lets a person beat the solver by its own hints', async () => {
  const page = await visit('duel');
  await press(page, 'Blockade');
  await field(page, 'Show win, draw or loss').check();
  await expectText(duelMessage(page), 'win in 19 moves');
  await expectUsable(page);
  for (let left = 19; left > 0; left -= 2) {
    await press(page, new RegExp(`win in ${left} move`));
  }
  await expectText(duelStatus(page), 'Player 1 wins by leaving the other no move');

  await press(page, 'Undo');
  await press(page, 'Undo');
  expect(await moveCount(page)).toBe(16);
  await press(page, 'Redo');
  expect(await moveCount(page)).toBe(18);
});

it('lets the solver start', async () => {
  const page = await visit('duel');
  await field(page, 'Solver starts').check();
  await expectText(page.locator('.move-list'), 'The solver steps');
  await press(page, 'Resign');
  await expectText(duelStatus(page), 'The solver wins by resignation');
});

it('plays the line by keyboard, explains refusals, and survives a reload', async () => {
  const page = await visit('duel');
  await field(page, 'A friend').check();
  await press(page, 'Line');
  await button(page, cell('A1')).press('ArrowLeft');
  await expectText(duelMessage(page), 'would leave the board');
  for (const key of ['ArrowRight', 'Space', 'd', 'a']) await page.keyboard.press(key);
  await expectText(page.locator('.move-list'), 'Player 2 stays');

  await page.reload();
  expect([await moveCount(page), await field(page, 'A friend').isChecked()]).toEqual([4, true]);
  await button(page, cell('C1')).focus();
  for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
  await expectText(duelStatus(page), 'Player 1 wins by capture');
});

it('draws a board by touch, and saves and loads the duel', async () => {
  const page = await visit('duel', PHONE);
  await field(page, 'A friend').check();
  await tap(page, 'Arena');
  await tap(page, 'Edit the board and rules');
  await enter(page, 'Width', '5');
  await tap(page, cell('A1'));
  await expectText(duelMessage(page), 'A player starts there');
  await tap(page, cell('B1'));
  await field(page, 'Places player 2').check();
  await tap(page, cell('D3'));
  for (const label of ['Is blocked', 'Diagonal steps', 'Staying put is a move', 'Draw at a move limit'])
    await field(page, label).check();
  await expectUsable(page);
  await tap(page, 'Play on this board');

  await tap(page, cell('B1'));
  await expectText(duelMessage(page), 'A wall is in the way');
  await tap(page, cell('B2'));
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

  await tap(page, 'Line');
  await pickFile(page, 'Load', saved);
  await expectText(page.locator('.move-list'), 'steps down and right');
  await dropFile(page, 'cut.json', saved.slice(0, -40));
  await expectText(page.getByRole('alert'), /cut\.json was not opened.*cut short/);
  expect(await download(page, 'Save')).toBe(saved);
});

it('keeps a stored duel from a newer release, and says why it does not open', async () => {
  const page = await visit('duel');
  const stored = JSON.stringify({ ...new Duel({ width: 4 }).toJSON(), version: 99 });
  await page.evaluate((text) => localStorage.setItem('games:save:duel', text), stored);
  await page.reload();
  await expectText(page.getByRole('alert'), /version: .*99/);
  await press(page, cell('B1'));
  await page.reload();
  expect(await download(page, 'Download it')).toBe(stored);
});

it('warns of a board that is lost before the first move', async () => {
  const page = await visit('duel');
  await press(page, 'Edit the board and rules');
  for (const name of ['B1', 'A2']) await press(page, cell(name));
  await expectText(page.locator('.warnings'), 'Player 1 has no move');
  await press(page, 'Undo');
  expect(await page.locator('.warnings').count()).toBe(0);
  await field(page, 'Places player 2').check();
  await press(page, cell('A2'));
  await expectText(page.locator('.warnings'), 'Player 1 can win with the first move');
});

it('lets player 2 move first, and draws by agreement and by repetition', async () => {
  const page = await visit('duel');
  await field(page, 'A friend').check();
  await press(page, 'Line');
  await press(page, 'Edit the board and rules');
  for (const label of ['Player 2', 'Draw by repetition']) await field(page, label).check();
  await enter(page, 'Times that a position stands', '2');
  await press(page, 'Play on this board');
  await field(page, 'The solver').check();
  await expectText(duelStatus(page), 'Player 2 to move');
  await field(page, 'Show win, draw or loss').check();
  await expectText(page.locator('main'), /With best play.*does not count repetitions/);

  await field(page, 'A friend').check();
  await press(page, cell('G1'));
  await press(page, 'Agree a draw');
  await expectText(duelStatus(page), 'A draw by agreement');
  await press(page, 'Undo');
  await expectText(duelStatus(page), 'Player 1 to move');
  await press(page, cell('A1'));
  await page.reload();
  await expectText(duelStatus(page), 'A draw by repetition');
});
