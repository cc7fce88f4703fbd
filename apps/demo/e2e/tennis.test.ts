import { expect, it } from 'vitest';
import {
  download,
  dropFile,
  expectText,
  expectUsable,
  field,
  PHONE,
  pickFile,
  press,
  secondTab,
  tap,
  visit,
} from './browser';
import { points, score, umpire } from './pages';

it('scores a game on a phone, with a correction and a reload', async () => {
  const page = await visit('tennis', PHONE);
  await field(page, 'Scoring').selectOption('No-ad (golden point)');
  await page.getByRole('radio', { name: 'Bo' }).check();
  await tap(page, 'Start a new game');
  const buttonsAtLove = await page.locator('.point-buttons').boundingBox();
  await score(page, '111');
  await expectText(umpire(page), /Love-forty.*Bo serves to the ad court.*Break point/);
  await score(page, '222');
  await expectText(umpire(page), 'Deciding point');
  expect(await page.locator('.point-buttons').boundingBox()).toEqual(buttonsAtLove);
  expect(await page.locator('.odds circle').count()).toBe(7);
  await expectText(page.locator('.odds'), /Ana 40%.*Bo 60%/);

  await tap(page, 'Amend #4');
  await expectUsable(page);
  await tap(page, 'Give it to Ana');
  await expectText(page.getByRole('alert'), 'Ana would have won before point #5');
  await tap(page, 'Strike it');
  expect(await points(page)).toEqual(['40', '30']);
  await expectText(field(page, 'Events'), 'Correction: #4 is struck');

  await field(page, 'Language of the call').selectOption('fr');
  await tap(page, 'Undo');
  await page.reload();
  await tap(page, 'Redo');
  await expectText(umpire(page), 'Trente-quarante');
  await score(page, '1');
  await expectText(umpire(page), /Jeu.* Ana/);
});

it('scores a match on a phone: its sets, its ends, an undo across a set, a reload, an export and a retirement', async () => {
  const page = await visit('tennis', PHONE);
  const sets = () => page.locator('.sets tr').allTextContents();
  const anaIsLeft = async () => Number(await page.locator('.court .side-1').getAttribute('x')) < 0;
  await field(page, 'Scoring').selectOption('Coman tie-break');
  await field(page, 'Length').selectOption('Best of 3 short sets');
  await tap(page, 'Start a new match');
  const buttonsAtLove = await page.locator('.point-buttons').boundingBox();
  await score(page, '1111');
  await expectText(umpire(page), /Game Ana.*Bo serves.*Change ends/);
  expect([await sets(), await anaIsLeft()]).toEqual([['Ana1', 'Bo0'], false]);

  await score(page, `2222${'11112222'.repeat(2)}1222222`);
  await expectText(umpire(page), 'Set point');
  await score(page, '2');
  await expectText(umpire(page), 'Game and first set Bo');
  expect([await sets(), await anaIsLeft()]).toEqual([['Ana3, tie-break 10', 'Bo4, tie-break 70'], false]);
  expect(await page.locator('.point-buttons').boundingBox()).toEqual(buttonsAtLove);
  await expectUsable(page);

  const saved = await download(page, 'Export');
  await page.reload();
  await tap(page, 'Undo');
  expect(await points(page)).toEqual(['1', '6']);
  await dropFile(page, 'match.json', saved);
  await expectText(umpire(page), 'Game and first set Bo');
  await page.getByText('Penalty or award').click();
  await tap(page, 'Award the match');
  await expectText(umpire(page), /Game, set and match Ana.*The match is over/);
  await expectText(field(page, 'Events'), 'Match awarded to Ana');
  await expectText(page.locator('.odds'), /Ana 100%.*Bo 0%/);
});

it('calls a change of ends, and logs a penalty and an award', async () => {
  const page = await visit('tennis');
  await field(page, 'Scoring').selectOption('Coman tie-break');
  await press(page, 'Start a new game');
  await page.getByText('Penalty or award').click();
  await field(page, 'Note for the log').fill('Time violation');
  await press(page, 'Penalty point');
  await expectText(umpire(page), /Bo serves.*Change ends/);
  await expectText(field(page, 'Events'), /Penalty point to Ana.*Time violation/);
  await press(page, 'Award the game');
  await expectText(umpire(page), 'Game Ana');
  await expectUsable(page);
});

const SHORT_MARKUP = '<img src=x>';

it('keeps a name with markup as text, through export and import', async () => {
  const page = await visit('tennis', PHONE);
  await field(page, 'First player').fill(SHORT_MARKUP);
  await field(page, 'Second player').fill('W'.repeat(60));
  await field(page, 'Second player').press('Enter');
  await score(page, '1111');
  const saved = await download(page, 'Export');
  await press(page, 'Start a new game');
  await dropFile(page, 'game.json', `\ufeff${saved}`);
  await expectText(umpire(page), `Game ${SHORT_MARKUP}`);
  await press(page, 'Amend #1');
  expect(await page.locator('main img').count()).toBe(0);
  await expectUsable(page);

  await pickFile(page, 'Import', saved.replace('"seq": 2', '"seq": 3'));
  await expectText(page.getByRole('alert'), 'events[1].seq: expected 2, found 3');
  expect(await download(page, 'Export')).toBe(saved);
});

it('names the fault in damaged stored data, and keeps it until it is discarded', async () => {
  const page = await visit('tennis');
  await page.evaluate(() => localStorage.setItem('games:save:tennis', '{"format":'));
  await page.reload();
  await expectText(page.getByRole('alert'), /could not be opened.*Download it to keep a copy.*JSON/);
  await expectUsable(page);
  await score(page, '2');
  await page.reload();
  expect(await download(page, 'Download it')).toBe('{"format":');
  await press(page, 'Discard it');
  await page.reload();
  expect([await page.getByRole('alert').count(), await points(page)]).toEqual([0, ['Love', '15']]);
});

it('follows a second tab instead of overwriting it', async () => {
  const page = await visit('tennis');
  const other = await secondTab(page);
  await field(page, 'First player').fill('Cy');
  await page.getByText('Penalty or award').click();
  await field(page, 'Note for the log').fill('Late');
  await score(other, '2');
  await expectText(umpire(page), 'Love-fifteen');
  for (const [label, text] of Object.entries({ 'First player': 'Cy', 'Note for the log': 'Late' })) {
    expect(await field(page, label).inputValue()).toBe(text);
  }
  await score(page, '1');
  await expect.poll(() => points(other)).toEqual(['15', '15']);
});

it('keeps a serve percentage with its player, on either side and in an export', async () => {
  const page = await visit('tennis');
  const percents = () => page.locator('.serve-chance').allTextContents();
  await field(page, /^Ana wins/).fill('85');
  await field(page, 'First player').fill('Cy');
  await field(page, 'Second player').fill('Ana');
  await press(page, 'Start a new game');
  const expected = ['Cy wins 60% of points on serve', 'Ana wins 85% of points on serve'];
  expect(await percents()).toEqual(expected);
  const saved = await download(page, 'Export');
  await field(page, /^Ana wins/).fill('40');
  await dropFile(page, 'game.json', saved);
  await expect.poll(percents).toEqual(expected);
});

it('restores a struck point to its place', async () => {
  const page = await visit('tennis');
  await score(page, '1112');
  await press(page, 'Amend #1');
  await press(page, 'Strike it');
  await score(page, '12');
  await press(page, 'Amend #1');
  await press(page, 'Restore it to Ana');
  await expectText(page.getByRole('alert'), 'Ana would have won before point #7');
  await press(page, 'Undo');
  await press(page, 'Undo');
  await press(page, 'Restore it to Ana');
  expect(await points(page)).toEqual(['40', '15']);
  await expectText(field(page, 'Events'), 'Correction: #1 is restored to Ana');
});

it('puts right a server who was out of turn, and goes on from there in the next game', async () => {
  const page = await visit('tennis');
  await field(page, 'Length').selectOption('Best of 3 sets');
  await press(page, 'Start a new match');
  await score(page, '1');
  await page.getByText('wrong server').click();
  await press(page, 'Bo should be serving');
  await expectText(umpire(page), /Love-fifteen.*Bo serves to the ad court/);
  await press(page, 'Undo');
  await expectText(umpire(page), 'Ana serves');
  await press(page, 'Redo');
  await score(page, '111');
  await expectText(umpire(page), /Game Ana.*Ana serves/);
});
