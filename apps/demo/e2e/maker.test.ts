import { parseGame, simulate } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { solve } from '@games/cosmo-planner';
import { forecast } from '@games/cosmo-planner/people';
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
  PHONE,
  press,
  visit,
} from './browser';
import { stallPlanner, verdict } from './pages';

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

it('gives one score, and a step away three players beside a known game', async () => {
  const page = await visitWithout('endless', PHONE);
  await expectText(page.locator('.score strong'), new RegExp(`^${forecast(gymnasium).medianScore}$`));
  await open(page, 'Three players');
  await expect.poll(() => page.locator('.plot polyline').count()).toBe(4);
  const careful = [gymnasium, games.flappybird].map((game) =>
    forecast(game, { precisionMs: 36 }).medianScore.toLocaleString('en'),
  );
  expect(await page.locator('.medians tbody tr:first-child td').allTextContents()).toEqual(careful);
  await expectUsable(page);
});

it('shows a player fly and die', async () => {
  const page = await visitWithout('endless');
  await field(page, 'Speed').selectOption('4');
  await press(page, 'Hasty');
  await expectText(page.locator('.cruise-report'), /Hasty player: \d+ pipes? passed. Crashed into/);
  await expectInView(field(page, 'Flight view'));
  await press(page, 'Stop watching');
  await expectText(page.locator('.cruise-report'), 'Some pipes');
});

it('finds the gap for a score, and can be cancelled', async () => {
  const page = await visitWithout('endless');
  await open(page, 'Make it this hard');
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
  const page = await visitWithout('people');
  const endless = { ...gymnasium.endless, spacing: 100, topHeight: { min: 20, max: 280, step: 20 } };
  await dropFile(page, 'steep.json', JSON.stringify({ ...gymnasium, endless }));
  await expectText(verdict(page), 'Unbeatable');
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

it('fits a recording, and goes on with that game', async () => {
  const page = await visitUnjudged();
  const cosmo = { ...gymnasium.cosmo, gravity: 0.75, bouncePower: -7.5 };
  const level = sampleLevel({ ...gymnasium, cosmo }, { seed: 1, pipes: 6 });
  const { trace } = simulate(level, solve(level, { objective: 'safest' }).bounces, { trace: true });

  await dropFile(page, 'run.csv', ['height;bounce', ...trace.map(({ y, bounce }) => `${y};${bounce}`)].join('\r\n'));
  await expectText(page.getByRole('alert'), /not fitted.*height/);
  await enter(page, 'Column of y', 'height');
  await expectText(page.locator('.fit'), /Close fit.*Gravity is 0.75/);
  const [recorded, fitted] = await page
    .locator('.fit polyline')
    .evaluateAll((all) => all.map((line) => line.getAttribute('points')));
  expect(fitted).toBe(recorded);

  await dropFile(
    page,
    'noise.json',
    JSON.stringify(trace.map(({ y, bounce }, row) => ({ y: y + ((row * row) % 37), bounce }))),
  );
  await expectText(page.locator('.fit'), /noise.json.*(Poor fit|not fitted)/);
  expect(await button(page, 'Go on with this game').count()).toBe(0);

  await dropFile(page, 'run.json', JSON.stringify(trace));
  await press(page, 'Go on with this game');
  expect((await exported(page)).cosmo).toEqual(cosmo);
});

it('shares a game by a link, and a damaged link replaces nothing', async () => {
  const page = await visitUnjudged();
  await enter(page, 'Gap', '123');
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
  await press(other, 'Bring it back');
  expect(await field(other, 'Gap').inputValue()).toBe('77');
  await button(other, /^Open .*gap 123/).waitFor();
});

it('gives a level’s chance to pass, and where players die', async () => {
  const page = await visit('cosmo');
  const card = page.getByRole('region', { name: 'Chance to pass' });
  await expectText(card, /\d% of an average player’s attempts pass. Pipe \d+ ends the most/);
  await open(page, 'Where players die');
  await expect.poll(() => card.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await enter(page, 'Gap', '10');
  await expectText(card.locator('.score'), /^0% of.*Pipe 1 ends the most attempts: 100%/);
});
