import { Duel } from '@games/grid-duel';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../src/cosmo/level/examples';
import { button, dropFile, enter, expectInView, expectText, expectUsable, field, PHONE, tap, visit } from './browser';
import { duelMessage, duelStatus, report, score, stallPlanner, umpire } from './pages';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

describe('tennis', () => {
  it.each([
    ['Alex', 'Alex', ['Alex (1)', 'Alex (2)']],
    [
      'Riverside Lawn Tennis and Croquet Club A',
      'Riverside Lawn Tennis and Croquet Club B',
      ['Riverside Lawn T… Croquet Club A', 'Riverside Lawn T… Croquet Club B'],
    ],
  ])('tells %s from %s', async (one, two, shown) => {
    const page = await visit('tennis', PHONE);
    await field(page, 'First player').fill(one);
    await field(page, 'Second player').fill(two);
    await tap(page, 'Start a new game');
    const names = page.locator('.point-buttons .name');
    expect(await names.allTextContents()).toEqual(shown.map((name) => `Point to ${name}`));
    expect(await names.evaluateAll((all) => all.filter((name) => name.scrollWidth > name.clientWidth).length)).toBe(0);
    await score(page, '2222');
    await expectText(umpire(page), `Game ${shown[1]}`);
  });

  it('keeps the court and the buttons as they are, whatever the names and the call', async () => {
    const page = await visit('tennis', SMALL_PHONE);
    const court = await page.locator('.court').boundingBox();
    await field(page, 'First player').fill('W'.repeat(40));
    await field(page, 'Scoring').selectOption('Silver point');
    await tap(page, 'Start a new game');
    const boxes = () => Promise.all(['.court', '.point-buttons'].map((part) => page.locator(part).boundingBox()));
    const [, buttons] = await boxes();
    for (const winner of '12121212') {
      await score(page, winner);
      expect(await boxes()).toEqual([court, buttons]);
    }
    await expectText(umpire(page), 'Deciding point');
  });

  it('opens an amendment, and its refusal, in view', async () => {
    const page = await visit('tennis', SMALL_PHONE);
    await score(page, '21112212');
    await button(page, 'Amend #1').evaluate((element) => element.scrollIntoView({ block: 'end' }));
    await tap(page, 'Amend #1');
    await expectInView(button(page, 'Strike it'));
    await tap(page, 'Give it to Ana');
    await expectInView(page.getByRole('alert'));
  });

  it('shows that a penalty has landed, however far the log is scrolled', async () => {
    const page = await visit('tennis', SMALL_PHONE);
    await score(page, '12121212');
    await page.getByText('Penalty or award').tap();
    await field(page, 'Events').evaluate((log) => log.scrollTo(0, log.scrollHeight));
    await tap(page, 'Penalty point');
    await expectInView(page.getByText('Penalty point to Ana. Advantage Ana.'));
    expect(await field(page, 'Events').evaluate(({ scrollTop }) => scrollTop)).toBe(0);
  });

  it('covers no button when a point comes after the game', async () => {
    const page = await visit('tennis', SMALL_PHONE);
    await score(page, '11111');
    await expectText(umpire(page), 'The game is over');
    await expectInView(button(page, 'Undo'));
  });
});

it.each([
  ['a phone', SMALL_PHONE],
  ['a desktop', {}],
])('keeps the piece to move and a refusal in view on a large board, on %s', async (_name, device) => {
  const page = await visit('duel', device);
  await dropFile(page, 'large.json', JSON.stringify(new Duel({ width: 40, height: 40 })));
  await expectInView(button(page, 'A1, player 1, legal move'));
  await page.locator('[aria-label^="B1,"]').click();
  const second = page.locator('[aria-label^="AN40,"]');
  await expectInView(second);
  for (const label of ['across', 'down']) await expectInView(page.locator(`.ruler.${label} > :last-child`));
  await page.keyboard.press('ArrowDown');
  await expectText(duelMessage(page), 'would leave the board');
  await expectInView(page.locator('.refusal'));
  await expectInView(second);
});

it('keeps the status of a duel and the reply of the solver on the screen of a phone', async () => {
  const page = await visit('duel', SMALL_PHONE);
  await tap(page, 'Edit the board and rules');
  for (const label of ['Width', 'Height (1 is a line)']) await enter(page, label, '16');
  await field(page, 'Places player 2').check();
  await tap(page, /^P16/);
  await tap(page, 'Play on this board');
  await expectInView(duelStatus(page));
  await tap(page, /^B1,/);
  await expectText(duelMessage(page), /The solver steps .* \([OP]1[56]\)/);
  for (const place of [duelStatus(page), duelMessage(page), button(page, /^B1,/)]) await expectInView(place);
  await tap(page, /^Show [OP]1[56]/);
  await expectInView(button(page, /player 2/));
});

it.each([
  ['upright', SMALL_PHONE],
  ['on its side', { ...PHONE, viewport: { width: 740, height: 360 } }],
])('fits the stage and the controls of a flight on a phone that is %s', async (_name, device) => {
  const page = await visit('cosmo', device);
  await tap(page, 'Fly it yourself');
  const expectCockpit = async (...names) => {
    await expectInView(field(page, 'Flight view'));
    for (const name of ['Play', ...names]) await expectInView(button(page, name));
  };
  await expectCockpit('Hand it back');
  await field(page, 'Flight view').tap();
  await expectText(report(page), 'could still have been saved');
  await expectCockpit('Fly it yourself', 'Let the autopilot save it');
});

it('opens every page with its play area on the screen of a phone on its side', async () => {
  const page = await visit('', { ...PHONE, viewport: { width: 740, height: 340 } });
  await stallPlanner(page);
  const home = page.url();
  for (const [name, area] of [
    ['tennis', '.point-buttons .side-2'],
    ['duel', '.board'],
    ['cosmo', '.stage'],
    ['cosmo/endless', '.stage.watched'],
  ]) {
    await page.goto(home + name);
    const { y, height } = await page.locator(area).boundingBox();
    expect(y + height, name).toBeLessThanOrEqual(340);
  }
});

it('leaves room for a long count of frames', async () => {
  const page = await visit('cosmo', SMALL_PHONE);
  await dropFile(page, 'slow.json', JSON.stringify({ ...EXAMPLES.easy, pipeSpeed: 0.1 }));
  const count = page.locator('.scrubber code');
  await expectText(count, /0 \/ \d{5}/);
  await field(page, 'Frame').press('End');
  await expectText(count, /\d{5} \/ \d{5}/);
  const textEnd = await count.evaluate((code) => code.getBoundingClientRect().left + code.scrollWidth);
  expect(textEnd).toBeLessThan((await button(page, 'Fly it yourself').boundingBox()).x);
});

it.each(['', 'cosmo', 'cosmo/endless', 'duel', 'tennis'])(
  'holds text half as large again on a phone: #/%s',
  async (name) => {
    const page = await visit(name, PHONE);
    const session = await page.context().newCDPSession(page);
    await session.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
    await expect.poll(() => page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe('24px');
    const expectNoOverflow = async () => {
      await expectUsable(page);
      const spilling = (all) =>
        all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent);
      expect(await page.locator('.card, .card button, .choices label, td, th').evaluateAll(spilling)).toEqual([]);
    };
    await expectNoOverflow();
    if (name !== 'duel') return;
    await field(page, 'Show win, draw or loss').check();
    await expectText(duelMessage(page), 'With best play');
    await expectNoOverflow();
    await tap(page, 'Edit the board and rules');
    await expectNoOverflow();
  },
);
