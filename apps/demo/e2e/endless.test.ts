import { parseGame, parseLevel } from '@games/cosmo-physics';
import { games, gameSources } from '@games/cosmo-physics/games';
import { solve } from '@games/cosmo-planner';
import { verifyEndless } from '@games/cosmo-planner/endless';
import { expect, it } from 'vitest';
import {
  button,
  download,
  dropFile,
  enter,
  expectInView,
  expectText,
  expectUsable,
  field,
  MARKUP,
  PHONE,
  press,
  secondTab,
  tap,
  visit,
} from './browser';
import { figures, report, silenceWorkers, stallPlanner, verdict } from './pages';

const limits = (page) => page.getByRole('group', { name: 'Gap limits' });
/** They take the longest of all searches. The timeout only stops a test that hangs. */
const limitsFound = (page) => button(page, /^Safe from/).waitFor({ timeout: 200_000 });
const cruise = (page) => page.locator('.cruise-report');
const credit = (page) => page.locator('.credit');
const valueOf = (page, label) => field(page, label).inputValue();
const exported = async (page) => parseGame(await download(page, 'Export game'));

/** For tests of the fields alone, which the searches would only slow down. */
async function visitUnjudged(device) {
  const page = await visit('', device);
  await stallPlanner(page);
  await page.goto(`${page.url()}cosmo/endless`);
  return page;
}

it('proves a real game safe, finds its gap limits, and follows the gap and the spacing', async () => {
  const page = await visit('cosmo');
  await page.getByRole('link', { name: 'Endless game' }).click();
  await expectText(verdict(page), /Safe for ever.*the next pipe never dies/);
  expect(verifyEndless(await exported(page), await download(page, 'Export proof'))).toBe(true);
  await expectText(figures(page), /Tap window\d+ ms.*Fewest taps\d+ For 20 pipes/);
  await limitsFound(page);
  await expectText(limits(page), /Unbeatable up to 68 px.*Safe from 69 px/);

  await press(page, 'Unbeatable up to 68 px');
  await expectText(verdict(page), 'Unbeatable');
  await expectText(page.getByRole('region', { name: 'How hard for a thumb' }), /thumbThere is no tap window[^\d]*$/);
  expect(solve(parseLevel(await download(page, 'Export run'))).passable).toBe(false);
  await enter(page, 'Gap', '80 to 100 by 10');
  await expectText(verdict(page), 'Safe for ever');
  expect((await exported(page)).endless.gap).toEqual({ min: 80, max: 100, step: 10 });
  await enter(page, 'Spacing', '60');
  await expectText(verdict(page), 'Unbeatable');

  await press(page, 'Undo');
  await stallPlanner(page, `postMessage({ type: 'progress', text: '3 s, seeking a proof' });`);
  await page.reload();
  await expectText(limits(page), /Unbeatable up to 68 px.*Safe from 69 px/);
  await enter(page, 'Spacing', '70');
  await expectText(limits(page), 'Finding the gap limits… 3 s, seeking a proof');
});

it('says when the fall cap of the game that one began with leaves it undecided', async () => {
  const page = await visit('');
  // A stand-in, as a better search may settle any real game.
  await stallPlanner(
    page,
    `const { name, input } = event.data;
    const result = input.rules?.maxFallSpeed ? { verdict: 'undecided', tried: [] } : { verdict: 'safe', sight: 1 };
    if (name === 'judge') postMessage({ type: 'done', result });`,
  );
  await page.goto(`${page.url()}cosmo/endless`);
  await expectText(
    page.locator('.warnings'),
    /Without its fall cap of 10 px a frame, this game is safe.*comes from flappy-bird-gym/,
  );
  await press(page, 'Remove the cap');
  await expectText(verdict(page), 'Safe for ever');
});

it('credits each real game, and says what carries over to it', async () => {
  const page = await visitUnjudged();
  for (const [name, { url, fit }] of Object.entries(gameSources)) {
    await field(page, 'Game').selectOption(name);
    await expect.poll(() => credit(page).getByRole('link').getAttribute('href')).toBe(url);
    await expectText(credit(page), fit === 'exact' ? 'every verdict carries over' : '“impassable” may not');
    expect(await valueOf(page, 'Gap')).toBe(String(games[name].endless.gap));
  }
  await enter(page, 'Gap', '50');
  await expectText(credit(page), /Changed from.*not about that game/);
});

it('plays the pilot on past the pipes that were first drawn', async () => {
  const page = await visit('cosmo/endless');
  await expectText(cruise(page), '0 pipes passed');
  await field(page, 'Speed').selectOption('4');
  await press(page, 'Play');
  // A scene of this game ends at about its 40th pipe.
  await expect
    .poll(async () => Number.parseInt(await cruise(page).textContent()), { timeout: 200_000 })
    .toBeGreaterThan(42);
  await press(page, 'Pause');
  const passed = Number.parseInt(await cruise(page).textContent());
  expect(await page.locator('.pipe-number').allTextContents()).toContain(String(passed + 1));
});

it('plays the killing run, and hands it to a person without losing an edited level', async () => {
  const page = await visit('cosmo');
  await enter(page, 'Gap', '60');
  await page.getByRole('link', { name: 'Endless game' }).click();
  await field(page, 'Game').selectOption('coding-train');
  await expectText(cruise(page), 'The killing run');
  await field(page, 'Speed').selectOption('4');
  await press(page, 'Play');
  await expectText(cruise(page), /Crashed into .* No flight lasts longer/);
  await expectText(page.locator('.marker.bad'), 'Nobody gets past');

  await press(page, 'Fly it yourself');
  await expectText(report(page), 'You have the controls');
  await expectText(verdict(page), 'Impassable');
  await press(page, 'Bring it back');
  expect(await valueOf(page, 'Gap')).toBe('60');
});

it('takes constants in pixels a second, and warns of ones typed in the wrong unit', async () => {
  const page = await visit('cosmo/endless');
  await field(page, 'Game').selectOption('Start your own');
  await enter(page, 'Gravity', '900');
  await expectText(page.locator('.warnings'), /“Gravity”: .* choose “Pixels a second”/);
  await expectText(verdict(page), 'Not judged');
  await field(page, 'Pixels a second').check();
  await enter(page, 'Gravity', '900');
  await enter(page, 'Bounce speed', '-300');
  await enter(page, 'Frames a second', '30');
  await enter(page, 'Top of the gap', '100 to 160 by 30');
  await page.getByText('Rules of a frame').click();
  await field(page, 'The ceiling').selectOption('Kills');
  await expectText(verdict(page), 'Safe for ever');
  expect(await page.locator('.warnings').count()).toBe(0);
  expect(await exported(page)).toMatchObject({
    cosmo: { gravity: 1, bouncePower: -10 },
    pipeSpeed: 3,
    rules: { ceiling: 'fatal' },
    endless: { topHeight: { min: 100, max: 160, step: 30 } },
  });

  await page.reload();
  expect(await valueOf(page, 'Gravity')).toBe('900');
  await field(page, 'Pixels a frame').check();
  expect(await valueOf(page, 'Gravity')).toBe('1');
});

it('applies no prefix, and keeps a changed game through another pick, a reload and a second tab', async () => {
  const page = await visitUnjudged();
  for (const [label, text] of [
    ['Gap', '125'],
    ['Spacing', '150, 175'],
    ['Scroll speed', '3.5'],
  ]) {
    await field(page, label).selectText();
    await page.keyboard.type(`${text}\n`);
  }
  const values = (tab) => Promise.all(['Gap', 'Spacing', 'Scroll speed'].map((label) => valueOf(tab, label)));
  for (let step = 0; step < 3; step++) await press(page, 'Undo');
  expect(await values(page)).toEqual(['100', '144, 164, 165', '4']);
  for (let step = 0; step < 3; step++) await press(page, 'Redo');

  await field(page, 'Game').selectOption('floppybird');
  await press(page, 'Bring it back');
  await page.reload();
  expect(await values(page)).toEqual(['125', '150, 175', '3.5']);
  await field(page, 'Game').selectOption('flappy-bird-gymnasium');
  const other = await secondTab(page);
  await press(other, 'Open flappy-bird-gymnasium, edited, gap 125, spacing 150, 175, scroll speed 3.5');
  await expect.poll(() => values(page)).toEqual(['125', '150, 175', '3.5']);
});

it('shows no verdict, flight, limit or figure of the game before a change', async () => {
  const page = await visit('cosmo/endless');
  await expectText(cruise(page), 'flies on without end');
  await limitsFound(page);
  await expectText(figures(page), ' ms');
  await silenceWorkers(page);
  await enter(page, 'Spacing', '60');
  await expectText(verdict(page), /^Judging…$/);
  expect(await page.locator('main').innerText()).not.toMatch(/Safe f|without end|Unbeatable|\d ms/);
  expect(await button(page, 'Export proof').isDisabled()).toBe(true);
});

it('says in plain words why a value or a file is refused, and changes nothing', async () => {
  const page = await visitUnjudged(PHONE);
  for (const [label, text, words] of [
    ['Gravity', '0', '“Gravity” was not changed. It must be a positive number.'],
    ['Scroll speed', '0.001', 'moves too slowly'],
    ['Top of the gap', '170 to 100', 'from the lower number to the higher'],
  ]) {
    await enter(page, label, text);
    await expectText(page.getByRole('alert'), words);
    await expectInView(page.getByRole('alert'));
  }
  await enter(page, 'Spacing', '165,6');
  await expectText(page.locator('.tuning'), 'Kept at 144, 164, 165. Write a number');
  expect(await valueOf(page, 'Spacing')).toBe('165,6');
  await tap(page, 'Dismiss');
  await dropFile(page, 'level.json', JSON.stringify({ cosmo: {}, pipes: [] }));
  await expectText(page.getByRole('alert'), 'It is a Cosmo level, not an endless Cosmo game.');
  expect(await exported(page)).toEqual(games['flappy-bird-gymnasium']);

  await dropFile(page, 'game.json', JSON.stringify({ ...games.flappybird, maxFallSpeed: 3 }));
  await expectText(page.getByRole('alert'), /was not opened.*maxFallSpeed.*rules/);
  await dropFile(page, 'game.json', JSON.stringify({ ...games.flappybird, mapName: MARKUP }));
  await expectText(field(page, 'Game'), MARKUP);

  await enter(page, 'Spacing', 'wide');
  await dropFile(page, 'cut.json', '{');
  await page.getByRole('alert').waitFor();
  await enter(page, 'Gravity', '0.4');
  await expect.poll(() => page.getByText(/Kept at|was not opened/).count()).toBe(0);
});

it.each([
  ['light', { ...PHONE, viewport: { width: 360, height: 640 } }],
  ['dark', {}],
])(
  'has the verdict, the stage and its controls on the first screen, and is accessible: %s',
  async (colorScheme, device) => {
    const page = await visit('cosmo/endless', { ...device, colorScheme });
    await expectText(cruise(page), 'flies on without end');
    await limitsFound(page);
    for (const place of [
      field(page, 'Gap'),
      verdict(page),
      field(page, 'Flight view'),
      button(page, 'Play'),
      button(page, 'Fly it yourself'),
    ]) {
      await expectInView(place);
    }
    await page.getByText('Rules of a frame').click();
    await expectUsable(page);
    await press(page, 'Fly it yourself');
    for (const place of [field(page, 'Flight view'), button(page, 'Hand it back')]) await expectInView(place);
  },
);
