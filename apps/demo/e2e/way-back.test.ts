import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Duel } from '@games/grid-duel';
import { TennisGame } from '@games/tennis-scoring';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../src/cosmo/level/examples';
import { applySplice } from '../src/storage/splices';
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
import { cell, duelMessage, moveCount, points, report, score, stallPlanner, umpire } from './pages';

const gap = (page) => field(page, 'Gap').inputValue();
const theme = (page) => page.evaluate(() => document.documentElement.dataset.theme);
const sample = (name) => JSON.parse(readFileSync(new URL(`../test/samples/${name}.json`, import.meta.url), 'utf8'));

async function visitStored(stored) {
  const page = await visit('', { colorScheme: 'light' });
  await stallPlanner(page);
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await page.reload();
  return page;
}

it('opens whole what the first release stored', async () => {
  const stored = sample('storage-v1');
  const page = await visitStored(stored);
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

it('opens whole what the second release stored', async () => {
  const stored = sample('storage-v2');
  const saved = (key) => JSON.parse(stored[`games:save:${key}`]);
  const page = await visitStored(stored);
  const go = (name) => page.getByRole('link', { name, exact: true }).click();
  const exported = async (label) => JSON.parse(await download(page, label));
  const openEarliest = () => page.locator('.earlier button').last().click();
  const earliest = (kind) => JSON.parse(Object.entries(stored).find(([key]) => key.includes(`${kind}:earlier`))[1]);

  for (const [link, kind, label] of [
    ['Cosmo', 'cosmo', 'Export level'],
    ['Endless game', 'endless', 'Export game'],
  ]) {
    await go(link);
    expect(await exported(label)).toEqual(saved(kind).edited);
    await press(page, 'Undo');
    expect(await exported(label)).toEqual(saved(kind).original);
    await openEarliest();
    expect(await exported(label)).toEqual(earliest(kind).edited);
  }

  await go('Duel');
  const { events, playground } = saved('duel');
  expect(await exported('Save')).toMatchObject({ events, playground });
  await press(page, 'Edit the board and rules');
  await field(page, 'Width').waitFor();
  expect([await button(page, 'B2, wall').count(), await field(page, 'Diagonal steps').isChecked()]).toEqual([1, true]);
  await openEarliest();
  expect(await field(page, 'Width').inputValue()).toBe('9');
  await press(page, 'Back to the duel');
  await button(page, 'Save').waitFor();
  await openEarliest();
  expect((await exported('Save')).events).toEqual(earliest('duel').events);

  await go('Tennis');
  expect(await exported('Export')).toMatchObject({ events: saved('tennis').events, playground: { onServe: [70, 60] } });
  await openEarliest();
  expect([await points(page), await page.getByRole('alert').count()]).toEqual([['30', 'Love'], 1]);
});

it('opens whole what the third release stored, and its link', async () => {
  const stored = sample('storage-v3');
  const saved = (key) => JSON.parse(stored[`games:save:${key}`]);
  const page = await visitStored(stored);
  const go = (name) => page.getByRole('link', { name, exact: true }).click();
  const exported = async (label) => JSON.parse(await download(page, label));

  for (const [link, kind, label] of [
    ['Cosmo', 'cosmo', 'Export level'],
    ['Endless game', 'endless', 'Export game'],
  ]) {
    await go(link);
    const { original, steps, position } = saved(kind);
    const edited = steps.slice(0, position).reduce(applySplice, JSON.stringify(original));
    expect(await exported(label)).toEqual(JSON.parse(edited));
    for (let step = 0; step < position; step++) await press(page, 'Undo');
    expect(await exported(label)).toEqual(original);
    expect([await page.locator('.earlier li').count(), await page.getByRole('alert').count()]).toEqual([1, 0]);
  }
  const link = sample('link-v1');
  await page.goto(new URL(link, page.url()).href);
  await expect.poll(() => page.url()).toMatch(/endless$/);
  expect(await exported('Export game')).toEqual(
    JSON.parse(gunzipSync(Buffer.from(link.split('/').at(-1), 'base64url'))),
  );

  await go('Duel');
  const { events, playground } = saved('duel');
  expect(await exported('Save')).toMatchObject({ events, playground });
  await press(page, 'Edit the board and rules');
  expect([await field(page, 'Width').inputValue(), await page.getByRole('alert').count()]).toEqual(['5', 0]);
  await go('Tennis');
  expect((await exported('Export')).events).toEqual(saved('tennis').events);
});

it.each([
  ['cosmo', 'Gap', ['47', '50', '55', '60']],
  ['cosmo/endless', 'Gap', ['100', '110', '120', '130']],
  ['duel/board', 'Width', ['7', '8', '9', '10']],
])('undoes and redoes step by step in %s, across a reload and a second tab', async (name, label, values) => {
  const page = await visit('');
  await stallPlanner(page);
  await page.goto(`${page.url()}${name}`);
  const expectStep = (tab, step) => expect.poll(() => field(tab, label).inputValue()).toBe(values[step]);
  for (const value of values.slice(1, 3)) await enter(page, label, value);
  const other = await secondTab(page);
  await enter(other, label, values[3]);
  await expectStep(page, 3);
  for (const step of [2, 1, 0]) {
    await press(page, 'Undo');
    await expectStep(page, step);
  }
  await page.reload();
  for (const step of [1, 2, 3]) {
    await press(page, 'Redo');
    await expectStep(page, step);
  }
});

it('warns of a full storage until the last point is stored', async () => {
  const page = await visit('tennis');
  const other = await secondTab(page);
  await other.evaluate(() => {
    localStorage.spare = 'x'.repeat(5);
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.filler ?? '') + 'x'.repeat(size));
      } catch {
        // A smaller piece may fit.
      }
    }
  });
  await expect
    .poll(() => page.evaluate(() => localStorage.filler?.length))
    .toBe(await other.evaluate(() => localStorage.filler.length));
  await score(page, '1');
  await expectText(page.getByRole('alert'), 'will not survive a reload');
  await other.evaluate(() => localStorage.removeItem('spare'));
  await expect.poll(() => page.evaluate(() => localStorage.spare)).toBeUndefined();
  expect(await page.getByRole('alert').count()).toBe(1);
  await other.evaluate(() => localStorage.removeItem('filler'));
  await expect
    .poll(async () => [await page.getByRole('alert').count(), await points(other)])
    .toEqual([0, ['15', 'Love']]);
});

it('keeps an opened list of levels through Back, a reload and another list', async () => {
  const page = await visit('cosmo');
  const levels = ['First', 'Second', 'Third'].map((mapName) => ({ ...EXAMPLES.easy, mapName }));
  await dropFile(page, 'levels.json', JSON.stringify(levels));
  await field(page, 'Your levels').selectOption('2. Second');
  await page.getByRole('link', { name: 'Duel', exact: true }).click();
  await page.goBack();
  await expectText(field(page, 'Your levels'), '1. First2. Second3. Third');
  await page.reload();
  expect(await field(page, 'Your levels').inputValue()).toBe('1');
  await dropFile(page, 'other.json', JSON.stringify(EXAMPLES.noSlack));
  await press(page, 'Open 3 levels: First, Second and 1 more');
  await expectText(field(page, 'Your levels'), '1. First2. Second3. Third');
  await button(page, 'Open 1 level: No slack').waitFor();
});

it('keeps a pasted level in view, and on offer, when a generated one comes late', async () => {
  const page = await visit('');
  const generated = JSON.stringify({ ...EXAMPLES.easy, mapName: 'Late' });
  await stallPlanner(
    page,
    `if (event.data.name === 'generate') new BroadcastChannel('go').onmessage = () => postMessage({ type: 'done', result: ${generated} });`,
  );
  await page.goto(`${page.url()}cosmo`);
  await press(page, 'Generate');
  await field(page, 'Map as JSON').fill(JSON.stringify({ ...EXAMPLES.noSlack, mapName: 'Pasted' }));
  await press(page, 'Open the text');
  await expectText(field(page, 'Your levels'), 'Pasted');
  await page.evaluate(() => setInterval(() => new BroadcastChannel('go').postMessage(0), 50));
  await expectText(page.locator('main'), 'It is ready');
  expect(await gap(page)).toBe('32');
  await press(page, 'Generate');
  await expect.poll(() => gap(page)).toBe('110');
  await expectText(field(page, 'Your levels'), /^1. Pasted2. Late$/);
});

it('keeps the flight of a person through a replay, and through another kind of plan after a rescue', async () => {
  const page = await visit('cosmo');
  await field(page, 'Easy').check();
  await field(page, 'Speed').selectOption('4');
  await press(page, 'Fly it yourself');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expectText(report(page), 'Crashed');
  await page.reload();
  await expectText(report(page), 'Crashed');
  await press(page, 'Back to the start');
  await press(page, 'Play');
  await expectText(report(page), 'Crashed');
  expect(JSON.parse(await download(page, 'Export the plan that crashes'))).toEqual([3]);

  await press(page, 'Let the autopilot save it');
  await expectText(report(page), 'Passed');
  const rescued = JSON.parse(await download(page, 'Export plan'));
  await field(page, 'Fewest taps').check();
  await expectText(report(page), 'This flight keeps');
  expect(JSON.parse(await download(page, 'Export plan')).slice(0, 2)).toEqual(rescued.slice(0, 2));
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
    expect(await gap(page)).toBe('60');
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
    await press(page, 'Open Narrow, edited: pipe 1 (at 156, top 81, gap 60)');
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
    await press(page, /^Open Courtyard, 1 move against a friend, at B1 and G4/);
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
    await page.goBack();
    await press(page, 'Edit the board and rules');
    await field(page, 'Width').waitFor();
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
    expect(await page.locator('[aria-label="Play"]:focus-within').count()).toBe(1);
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
  await press(page, /^Open Ana v Bo: 15-Love. Standard game, 1 point, from /);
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
