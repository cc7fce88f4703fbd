import { parseLevel, simulate } from '@games/cosmo-physics';
import { Duel } from '@games/grid-duel';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../src/cosmo/level/examples';
import { pixels } from '../src/cosmo/wording';
import {
  button,
  centreOf,
  download,
  dropFile,
  enter,
  expectInView,
  expectText,
  field,
  PHONE,
  press,
  visit,
} from './browser';
import { points, report, score, silenceWorkers, stallPlanner, verdict } from './pages';

describe('Cosmo', () => {
  it('shows no verdict of another level, or of this one before an edit, while it solves', async () => {
    const page = await visit('cosmo');
    await expectText(verdict(page), 'Best margin 2 px');
    await expectText(report(page), 'This flight keeps');
    await silenceWorkers(page);
    await enter(page, 'Gap', '5');
    expect(await verdict(page).textContent()).toBe('Solving…');
    await field(page, 'Impassable').check();
    const { x, y } = await centreOf(page.locator('[data-pipe="1"] [data-grip="top"]'));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y + 10);
    await page.locator('.pipe.selected').waitFor();
    expect([await verdict(page).textContent(), await page.locator('.marker').count()]).toEqual(['Solving…', 0]);
  });

  it('keeps Cancel in view on a phone, and shows no old flight after it', async () => {
    const page = await visit('cosmo', PHONE);
    await expectText(report(page), 'This flight keeps');
    await silenceWorkers(page);
    await field(page, 'Gap').evaluate((input) => input.scrollIntoView({ block: 'end' }));
    await enter(page, 'Gap', '5');
    await expectInView(button(page, 'Cancel'));
    await expectInView(field(page, 'Gap'));
    await press(page, 'Cancel');
    await expectText(page.locator('.scrubber'), '0 / 0');
    expect([await page.locator('.bounce').count(), await button(page, 'Step forward').isEnabled()]).toEqual([0, false]);
  });

  it('plays after Cancel', async () => {
    const page = await visit('cosmo', { reducedMotion: 'no-preference' });
    await field(page, 'Speed').selectOption('4');
    await stallPlanner(page);
    await page.reload();
    await press(page, 'Cancel');
    await expectText(report(page), 'It has no plan yet');
    await page.context().unrouteAll();
    await press(page, 'Play');
    await expectText(report(page), 'Passed');
  });

  it('marks the export of a plan that crashes, and rescues a pilot who sees few pipes', async () => {
    const page = await visit('cosmo');
    await field(page, 'Speed').selectOption('4');
    await field(page, 'No slack').check();
    await field(page, 'Few pipes').check();
    await enter(page, 'Pipes in sight', '1');
    await expectText(report(page), 'caught out');
    const crashing = JSON.parse(await download(page, 'Export the plan that crashes'));
    expect(simulate(EXAMPLES.noSlack, crashing).state.status).toBe('crashed');
    await press(page, 'Let the autopilot save it');
    await expectText(report(page), /Passed.*shown every pipe/);
  });

  it('gives the margin of the whole flight after the autopilot has taken over', async () => {
    const page = await visit('cosmo');
    await field(page, 'Easy').check();
    await field(page, 'Any plan').check();
    await expectText(report(page), 'This flight keeps');
    await field(page, 'Frame').fill(String((await field(page, 'Frame').getAttribute('max')) - 3));
    await field(page, 'Flight view').press('a');
    await expectText(report(page), 'Passed');
    const level = parseLevel(await download(page, 'Export level'));
    const { margin } = simulate(level, JSON.parse(await download(page, 'Export plan')));
    await expectText(report(page), `margin of ${pixels(margin)}`);
  });
});

describe('tennis', () => {
  it('changes ends on the court, and carries no unsent ruling into the next game', async () => {
    const page = await visit('tennis');
    const anaIsLeft = async () => Number(await page.locator('.court .side-1').getAttribute('x')) < 0;
    await page.getByText('Penalty or award').click();
    await page.getByRole('group', { name: 'In favour of' }).getByLabel('Bo').check();
    await field(page, 'Note for the log').fill('Unsent');
    await field(page, 'Scoring').selectOption('Coman tie-break');
    await press(page, 'Start a new game');
    expect([await field(page, 'Note for the log').inputValue(), await anaIsLeft()]).toEqual(['', true]);
    await press(page, 'Penalty point');
    expect([await points(page), await anaIsLeft()]).toEqual([['1', '0'], false]);
    await score(page, '2222');
    expect(await anaIsLeft()).toBe(true);
  });

  it('keeps the score in order beside a right-to-left name, and names an export after its game', async () => {
    const page = await visit('tennis');
    await field(page, 'First player').fill('דנה');
    await field(page, 'Second player').fill('يوسف');
    await press(page, 'Start a new game');
    await score(page, '112');
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
    expect(file.suggestedFilename()).toMatch(/^דנה-v-يوسف-tennis-\d{4}-\d\d-\d\d-\d{6}\.json$/);
    await press(page, 'Start a new game');
    const lefts = await page.locator('.earlier p').evaluate(({ firstChild: text }) =>
      ['דנה', 'v', 'يوسف', '30', '15'].map((word) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(word));
        range.setEnd(text, text.data.indexOf(word) + word.length);
        return range.getBoundingClientRect().left;
      }),
    );
    expect(lefts).toEqual(lefts.toSorted((one, other) => one - other));
  });

  it('shows an award on the buttons and the chart, blames it for a refusal, and marks what is undone', async () => {
    const page = await visit('tennis');
    await score(page, '1112');
    await page.getByText('Penalty or award').click();
    await page.getByRole('group', { name: 'In favour of' }).getByLabel('Bo').check();
    await press(page, 'Award the game');
    expect(await points(page)).toEqual(['–', 'Game']);
    await expectText(page.locator('.odds'), /Ana 0%.*Bo 100%.*Award/);

    await press(page, 'Amend #4');
    await press(page, 'Give it to Ana');
    await expectText(page.getByRole('alert'), 'before the game was awarded. Undo the award first.');
    await press(page, 'Undo');
    await press(page, 'Strike it');
    await press(page, 'Undo');
    await expectText(field(page, 'Events'), /Undo of #7.*#4 is struck undone.*Undo of #5.*awarded to Bo undone/);
  });

  it("logs a tie-break in the board's order, and is never certain while it is live", async () => {
    const page = await visit('tennis');
    await field(page, 'Scoring').selectOption('Match tie-break to 10');
    await page.getByRole('radio', { name: 'Bo' }).check();
    await press(page, 'Start a new game');
    await score(page, '111111111');
    expect(await points(page)).toEqual(['9', '0']);
    await expectText(page.locator('.audit-log li').first(), '· 9-0');
    await expectText(page.locator('.odds'), /Ana >99%.*Bo <1%/);
    await score(page, '1');
    await expectText(page.locator('.odds'), /Ana 100%.*Bo 0%/);
  });
});

it.each([
  ['cosmo', new Duel({ width: 4 }), 'It is a saved duel, not a Cosmo level. Load it on the Duel page.'],
  ['duel', EXAMPLES.easy, 'It is a Cosmo level, not a saved duel. Open it on the Cosmo page, under “One level”.'],
  ['tennis', { name: 'demo' }, 'It holds data of another kind. Choose a saved tennis game'],
])('says on the %s page, and in view, what a wrong file is and what to do', async (name, content, words) => {
  const page = await visit(name, PHONE);
  await dropFile(page, 'wrong.json', JSON.stringify(content));
  await expectText(page.getByRole('alert'), words);
  await expectInView(page.getByRole('alert'));
});
