import { readFileSync } from 'node:fs';
import { Duel } from '@games/grid-duel';
import { TennisGame } from '@games/tennis-scoring';
import { describe, expect, it } from 'vitest';
import {
  button,
  download,
  dragBy,
  dropFile,
  enter,
  expectText,
  expectUsable,
  field,
  press,
  secondTab,
  visit,
} from './browser';
import { cell, duelMessage, moveCount, points, score, umpire } from './pages';

const gap = (page) => field(page, 'Gap').inputValue();
const theme = (page) => page.evaluate(() => document.documentElement.dataset.theme);

it('opens whole what the first release stored', async () => {
  const stored = JSON.parse(readFileSync(new URL('../test/samples/storage-v1.json', import.meta.url), 'utf8'));
  const page = await visit('', { colorScheme: 'light' });
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await page.reload();
  expect(await theme(page)).toBe('dark');

  await page.getByRole('link', { name: 'Duel', exact: true }).click();
  await expectText(page.locator('.move-list'), /3The solver steps down.*2Player 2 steps up.*1The solver steps right/);
  expect(await field(page, 'Solver starts').isChecked()).toBe(true);
  expect(Duel.fromJSON(await download(page, 'Save')).toJSON()).toEqual(
    Duel.fromJSON(stored['games:save:duel']).toJSON(),
  );
  await press(page, 'Redo');
  await page.reload();
  await expectText(page.locator('.move-list'), /5The solver steps down.*4Player 2 steps up/);

  await page.getByRole('link', { name: 'Tennis', exact: true }).click();
  await expectText(umpire(page), '2 partout');
  await expectText(field(page, 'Events'), /#2 goes to Iñaki.*Penalty point to Zoë.*Time violation/);
  expect(JSON.parse(await download(page, 'Export')).events).toEqual(JSON.parse(stored['games:save:tennis']).events);
  await press(page, 'Redo');
  expect(await points(page)).toEqual(['2', '3']);
  expect(await download(page, 'Download it')).toBe(stored['games:save:tennis:damaged-1']);
});

describe('an edited Cosmo level', () => {
  it('is undone a drag at a time, and outlasts a reload and Back', async () => {
    const page = await visit('cosmo');
    await enter(page, 'Gap', '60');
    await dragBy(page, '[data-pipe="0"] [data-grip="bottom"]', 0, 30);
    const dragged = await gap(page);
    expect(Number(dragged)).toBeGreaterThan(60);
    await press(page, 'Undo');
    expect(await gap(page)).toBe('60');
    await press(page, 'Redo');

    await page.getByRole('link', { name: 'Duel', exact: true }).click();
    await page.goBack();
    expect(await gap(page)).toBe(dragged);
    await page.reload();
    expect(await gap(page)).toBe(dragged);
    await press(page, 'Undo');
    expect(await gap(page)).toBe('47');
  });

  it('is kept when another is picked or generated', async () => {
    const page = await visit('cosmo');
    await enter(page, 'Gap', '60');
    await field(page, 'Easy').check();
    await press(page, 'Bring it back');
    expect(await gap(page)).toBe('60');
    await press(page, 'Generate');
    await field(page, 'Your levels').waitFor();
    await page.reload();
    await expectUsable(page);
    await press(page, /^Open Narrow, edited/);
    expect(await gap(page)).toBe('60');
  });
});

describe('a duel', () => {
  it('is kept, with its opponent, when a preset or a file replaces it', async () => {
    const page = await visit('duel');
    await field(page, 'A friend').check();
    await press(page, cell('B1'));
    await press(page, 'Line');
    await field(page, 'The solver').check();
    await page.reload();
    await press(page, /^Open Courtyard, 1 move/);
    expect([await moveCount(page), await field(page, 'A friend').isChecked()]).toEqual([1, true]);

    await dropFile(page, 'duel.json', JSON.stringify(new Duel({ width: 4 })));
    await press(page, 'Bring it back');
    expect(await moveCount(page)).toBe(1);
  });

  it('keeps the walls and starts of a drawing through a resize, an undo and a reload', async () => {
    const page = await visit('duel');
    const walls = () => page.locator('.cell.wall').count();
    await press(page, 'Edit the board and rules');
    await field(page, 'Width').selectText();
    await page.keyboard.type('12');
    await page.keyboard.press('Enter');
    expect([await page.locator('.cell').count(), await walls()]).toEqual([60, 6]);
    expect(await button(page, 'G4, player 2').count()).toBe(1);
    await enter(page, 'Width', '3');
    expect(await walls()).toBe(2);
    await press(page, 'Undo');
    await page.reload();
    await press(page, 'Edit the board and rules');
    expect([await page.locator('.cell').count(), await walls()]).toEqual([60, 6]);
  });

  it('keeps its opponent, its redo list and who made each move, in every tab', async () => {
    const page = await visit('duel');
    await press(page, cell('B1'));
    await expectText(page.locator('.move-list'), 'The solver steps');
    await field(page, 'A friend').check();
    const other = await secondTab(page);
    expect(await field(other, 'A friend').isChecked()).toBe(true);
    await expectText(other.locator('.move-list'), 'The solver steps');

    await press(page, 'Undo');
    await field(page, 'The solver').check();
    await page.reload();
    for (const tab of [page, other]) await expectText(duelMessage(tab), 'The solver waits');
    expect([await moveCount(page), await button(page, 'Redo').isEnabled()]).toEqual([1, true]);
    await press(page, 'Let the solver move');
    await expect.poll(() => moveCount(other)).toBe(2);
  });
});

it('keeps a live tennis game through Enter, New game and Import', async () => {
  const page = await visit('tennis');
  await score(page, '1');
  await enter(page, 'First player', 'Cy');
  expect(await points(page)).toEqual(['15', 'Love']);
  await press(page, 'Start a new game');
  await score(page, '22');
  const players = ['Di', 'Ed'].map((name) => ({ id: name, name }));
  await dropFile(page, 'game.json', JSON.stringify(new TennisGame({ players })));
  await press(page, 'Bring it back');
  expect(await points(page)).toEqual(['Love', '30']);
  await page.reload();
  await press(page, /^Open .* v Bo: 15-Love/);
  expect(await points(page)).toEqual(['15', 'Love']);
});

it.each([
  ['cosmo', 'Speed', '0.25'],
  ['tennis', 'Language of the call', 'es'],
  ['tennis', /^Ana wins/, '80'],
  ['tennis', /^Bo wins/, '35'],
])('keeps a setting of %s across tabs and reloads: %s', async (name, label, value) => {
  const page = await visit(name);
  const other = await secondTab(page);
  await (typeof label === 'string' ? field(page, label).selectOption(value) : field(page, label).fill(value));
  await expect.poll(() => field(other, label).inputValue()).toBe(value);
  await page.reload();
  expect(await field(page, label).inputValue()).toBe(value);
});

it('follows the theme of another tab, and a storage that it clears', async () => {
  const page = await visit('tennis', { colorScheme: 'light' });
  await score(page, '1');
  const other = await secondTab(page);
  await press(other, 'Switch theme');
  await expect.poll(() => theme(page)).toBe('dark');
  await other.evaluate(() => localStorage.clear());
  await expect.poll(async () => [await theme(page), await points(page)]).toEqual(['system', ['Love', 'Love']]);
  await press(page, 'Bring it back');
  expect(await points(page)).toEqual(['15', 'Love']);
});
