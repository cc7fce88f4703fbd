import { parseGame, simulate } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { solve } from '@games/cosmo-planner';
import { calibrate, forecast } from '@games/cosmo-planner/people';
import { checkGame } from '@games/cosmo-planner/report';
import { expect, it } from 'vitest';
import {
  button,
  centreOf,
  download,
  dropFile,
  dropFromDisk,
  enter,
  expectInView,
  expectText,
  expectUsable,
  field,
  PHONE,
  press,
  visit,
} from './browser';
import { examplePath, stallPlanner, verdict } from './pages';

const gymnasium = games['flappy-bird-gymnasium'];
const exported = async (page) => parseGame(await download(page, 'Export game'));
const open = (page, summary) => page.locator('summary', { hasText: summary }).click();

/** The named workers never answer, so that only the searches under test take time. */
async function visitWithout(worker, device) {
  const page = await visit('', device);
  await page.route(`**/${worker}-worker*`, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto(`${page.url()}cosmo/endless`);
  return page;
}

async function visitUnjudged() {
  const page = await visit('');
  await stallPlanner(page);
  await page.goto(`${page.url()}cosmo/endless`);
  return page;
}

it('gives the report’s scores and assumptions, and follows a playtest through an edit and a link', async () => {
  const page = await visitWithout('endless', PHONE);
  const { scores, assumed } = checkGame(gymnasium);
  const medians = () => page.locator('.medians tbody td:first-of-type').allTextContents();
  await expect
    .poll(medians)
    .toEqual(['newcomers', 'regulars', 'experts'].map((name) => String(scores[name].medianScore)));
  await expectText(page.locator('.score'), new RegExp(`^Newcomers’ median score: ${scores.newcomers.medianScore}$`));
  expect(await page.locator('.assumed li').allTextContents()).toEqual(assumed);
  await open(page, 'beside a game that you know');
  await expect.poll(() => page.locator('.plot polyline').count()).toBe(4);
  await open(page, 'Scores from a playtest');
  await expectUsable(page);
  await open(page, 'beside a game that you know');

  const played = [0, 2, 3, 5, 6, 8, 9, 10, 12, 12, 13, 15, 18, 20, 24, 27, 33, 41, 50, 72];
  await field(page, 'Scores').fill(played.join('\n'));
  await press(page, 'Use these scores');
  await enter(page, 'Gap', '90');
  const narrower = { ...gymnasium, endless: { ...gymnasium.endless, gap: 90 } };
  const { medianScore } = forecast(narrower, { audience: calibrate(gymnasium, played) });
  await expectText(page.locator('.score'), new RegExp(`^Your players’ median score: ${medianScore}$`));
  await press(page, 'Copy a link');
  const other = await visitUnjudged();
  await other.goto(await field(page, 'Link to this game').inputValue());
  await expectText(other.locator('main'), '20 scores taken, made before these changes: gap 90.');
});

it('shows a player fly and die', async () => {
  const page = await visitWithout('endless');
  await field(page, 'Speed').selectOption('4');
  await press(page, 'Watch newcomers');
  await expectText(page.locator('.cruise-report'), /Newcomers, one attempt: \d+ pipes? passed. Crashed into/);
  await expectInView(field(page, 'Flight view'));
  await press(page, 'Stop watching');
  await expectText(page.locator('.cruise-report'), 'Some pipes');
});

it('finds the gap for a score, and can be cancelled', async () => {
  const page = await visitWithout('endless');
  await open(page, 'Make it this hard');
  await field(page, 'Game').selectOption('pygame-learning-environment');
  await expectText(field(page, 'By changing'), /Scroll speed$/);
  await field(page, 'Game').selectOption('flappy-bird-gymnasium');
  await enter(page, 'Median score', '15');
  await press(page, 'Find the value');
  await press(page, 'Use it');
  const tuned = await exported(page);
  expect(tuned.endless.gap).toBeGreaterThan(100);
  expect(Math.abs(forecast(tuned).medianScore - 15)).toBeLessThan(5);

  const limits = page.getByRole('group', { name: 'Gap limits' });
  await limits.getByRole('button', { name: 'Cancel' }).click();
  await expectText(limits, 'was cancelled');
});

it('cures an unbeatable game with a limit on the jump, and judges it at other frame rates', async () => {
  const page = await visit('cosmo/endless');
  const endless = { ...gymnasium.endless, spacing: 100, topHeight: { min: 20, max: 280, step: 20 } };
  await dropFile(page, 'steep.json', JSON.stringify({ ...gymnasium, endless }));
  await expectText(verdict(page), 'Unbeatable');
  await expectText(page.locator('.cures'), /one pipe in [\d.]+ is impossible.*makes it safe/);
  await press(page, /^Limit the jump to/);
  await expectText(verdict(page), 'Safe for ever');
  expect(await field(page, 'Largest jump, if any').inputValue()).toMatch(/^\d+$/);

  await enter(page, 'Gap', '20');
  await open(page, 'other frame rates');
  await expectText(page.locator('.rate').last(), '144 frames a second Unbeatable');
});

it('takes a jump, stages and speeds', async () => {
  const page = await visitUnjudged();
  await enter(page, 'Largest jump, if any', '40');
  await open(page, 'Stages and speeds');
  await press(page, 'Add a stage');
  await enter(page, 'Stage 1 gap', '');
  await enter(page, 'Stage 1 spacing', '150 to 160');
  await press(page, 'Add a speed');
  await field(page, 'Pixels a second').check();
  await enter(page, 'Speed 1', '150');
  await enter(page, 'Speed 1 after', '0');
  await expectText(page.getByRole('alert'), '“Speed 1 after” was not changed');
  await page.reload();
  const { endless, rules } = await exported(page);
  expect([endless.maxJump, endless.stages, rules.speeds]).toEqual([
    40,
    [{ after: 10, spacing: { min: 150, max: 160 } }],
    [{ after: 10, pipeSpeed: 5 }],
  ]);
});

it('makes a new game of a recording and its sizes, which are really dropped', async () => {
  const page = await visitUnjudged();
  await enter(page, 'Gap', '111');
  await dropFromDisk(page, ['phaser-run.csv', 'phaser-sizes.json'].map(examplePath));
  const card = page.locator('.fit');
  await expectText(card, /Close fit.*Still to fill in: Frames a second\./);
  const [recorded, fitted] = await card
    .locator('polyline')
    .evaluateAll((all) => all.map(({ points }) => [...points].map(({ y }) => Math.round(10 * y))));
  expect(fitted).toEqual(recorded);
  expect(await button(page, 'Go on with this game').isDisabled()).toBe(true);
  await enter(card, 'Frames a second', '30');
  await expectText(card, /“Scroll speed”: .*choose “Pixels a second”/);
  await field(card, 'Pixels a second').check();
  await expectText(card, 'Gravity is 250 and the bounce speed 175, in pixels and seconds');
  await expectUsable(page);
  await press(page, 'Go on with this game');
  await enter(page, 'Frames a second', '60');
  const shown = await Promise.all(
    ['Gravity', 'Bounce speed', 'Scroll speed', 'Gap'].map((label) => field(page, label).inputValue()),
  );
  expect(shown).toEqual(['1000', '350', '200', '130']);
  await expectText(field(page, 'Game'), 'phaser-run.csv');
  expect(await page.locator('.credit a').count()).toBe(0);
  await button(page, /^Open .*gap 111/).waitFor();
});

it('asks how to read a recording, and for its sizes, and takes no poor fit', async () => {
  const page = await visitUnjudged();
  const cosmo = { ...gymnasium.cosmo, gravity: 0.75, bouncePower: -7.5 };
  const level = sampleLevel({ ...gymnasium, cosmo }, { seed: 1, pipes: 6 });
  const { trace } = simulate(level, solve(level, { objective: 'safest' }).bounces, { trace: true });
  const card = page.locator('.fit');

  await dropFile(
    page,
    'run.csv',
    ['level;speed;bounce', ...trace.map(({ y, velocity, bounce }) => `${y};${velocity};${bounce}`)].join('\r\n'),
  );
  await expectText(page.getByRole('alert'), /not fitted.*level/);
  await enter(page, 'Column of y', 'level');
  await expectText(card, /Close fit.*Gravity is 0.75.*Still to fill in: Frames a second, Scroll speed, Hitbox width/);
  await press(page, 'Copy the sizes of the game above');
  await enter(card, 'Frames a second', '30');

  await dropFile(
    page,
    'noise.json',
    JSON.stringify(trace.map(({ y, bounce }, row) => ({ y: y + ((row * row) % 37), bounce }))),
  );
  await expectText(card, /noise.json.*(Poor fit|not fitted)/);
  expect(await button(page, 'Go on with this game').isDisabled()).toBe(true);

  await page.reload();
  await dropFile(page, 'run.json', JSON.stringify(trace));
  await press(page, 'Go on with this game');
  const game = await exported(page);
  expect([game.cosmo, game.endless, game.frameTime]).toEqual([cosmo, gymnasium.endless, 1000 / 30]);
});

it('takes a timer in seconds, and rules that the maker is not sure of', async () => {
  const page = await visitUnjudged();
  await field(page, 'Game').selectOption('Start your own');
  await field(page, 'Pipes come').selectOption('On a timer');
  expect(await field(page, 'Timer, frames').inputValue()).toBe('70');
  await field(page, 'Pixels a second').check();
  await enter(page, 'Timer, seconds', '1.5');
  await enter(page, 'Frames a second', '30');
  await open(page, 'Rules of a frame');
  for (const rule of ['ceiling', 'shape']) await field(page, new RegExp(`^Not sure.*${rule}`)).check();
  const { endless, rules } = await exported(page);
  expect([endless.every, endless.spacing, rules.unsure]).toEqual([45, undefined, ['ceiling', 'shape']]);
});

it('shares a game by a link, and a damaged link replaces nothing', async () => {
  const page = await visitUnjudged();
  await enter(page, 'Gap', '123');
  await field(page, 'Players hold').check();
  await press(page, 'Copy a link');
  const link = await field(page, 'Link to this game').inputValue();

  const other = await visitUnjudged();
  await enter(other, 'Gap', '77');
  await other.goto(link.slice(0, -9));
  await expectText(other.getByRole('alert'), 'cut short or damaged');
  expect(await field(other, 'Gap').inputValue()).toBe('77');
  await other.goto(link);
  await expect.poll(() => other.url()).toMatch(/endless$/);
  expect(await exported(other)).toEqual(await exported(page));
  expect(await field(other, 'Players hold').isChecked()).toBe(true);
  await press(other, 'Bring it back');
  expect(await field(other, 'Gap').inputValue()).toBe('77');
  await button(other, /^Open .*gap 123/).waitFor();
});

it('gives a level’s chance to pass, and where players die', async () => {
  const page = await visit('cosmo', { withChances: true });
  const card = page.getByRole('region', { name: 'Chance to pass' });
  await expectText(card, /\d% of newcomers’ attempts pass. Pipe \d+ ends the most/);
  await open(page, 'Where players die');
  await expect.poll(() => card.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await card.locator('img').evaluate((image) => getComputedStyle(image).filter)).toContain('invert');

  const picture = field(page, 'Picture of the deaths');
  await picture.evaluate((box) => box.scrollTo(200, 0));
  await field(page, 'Gap').fill('10');
  const before = await centreOf(button(page, 'Export level'));
  expect(JSON.parse(await download(page, 'Export level')).pipes[0].gap).toBe(10);
  await expect.poll(() => picture.getAttribute('class')).toBe('');
  expect([await centreOf(button(page, 'Export level')), await picture.evaluate((box) => box.scrollLeft)]).toEqual([
    before,
    200,
  ]);
  await expectText(card.locator('.score'), /^0% of.*Pipe 1 ends the most attempts: \d\d%/);
});
