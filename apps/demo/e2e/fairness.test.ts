import { simulate } from '@games/cosmo-physics';
import { solve, tapWindow } from '@games/cosmo-planner';
import { expect, it } from 'vitest';
import { EXAMPLES } from '../src/cosmo/level/examples';
import { statesOf } from '../src/cosmo/flight/states';
import { SEARCH_MS } from '../src/cosmo/planner/searching';
import { download, dropFile, enter, expectText, expectUsable, field, MARKUP, press, visit } from './browser';
import { figures, report, silenceWorkers, verdict } from './pages';

const level = EXAMPLES.easy;
const hint = (page) => page.locator('.move-hint');

it('names and marks the pipe that limits the level', async () => {
  const page = await visit('cosmo');
  await field(page, 'Easy').check();
  await enter(page, 'Pipe', '6');
  await enter(page, 'Gap', '30');
  await expectText(verdict(page), /Passable.*limited by pipe 6\./);
  const marker = page.locator('.marker', { hasText: 'The limit' });
  expect(await marker.getAttribute('transform')).toContain(
    `translate(${level.pipes[5].position + level.pipeWidth / 2} `,
  );
});

it('gives the tap window and the fewest taps, flies them, and drops them at an edit', async () => {
  const page = await visit('cosmo');
  await field(page, 'Easy').check();
  const fewest = solve(level, { objective: 'fewest' }).bounces.length;
  await expectText(figures(page), new RegExp(`Tap window${tapWindow(level).frames * 16} ms.*Fewest taps${fewest} `));
  await field(page, 'Fewest taps').check();
  await expectText(report(page), 'This flight keeps');
  expect(JSON.parse(await download(page, 'Export plan'))).toHaveLength(fewest);

  await silenceWorkers(page);
  await enter(page, 'Gap', '40');
  await expectText(figures(page), /^Tap window… Fewest taps… $/);
});

it("shows a file's warnings as text, and not for the next level", async () => {
  const page = await visit('cosmo');
  await dropFile(page, 'map.json', JSON.stringify({ ...level, frameTime: 0.016, [`radius ${MARKUP}`]: 9 }));
  await expectText(page.locator('.warnings'), /radius <img.* has no effect.*frameTime.* looks like seconds/);
  await enter(page, 'Gap', '100');
  await expectText(page.locator('.warnings'), 'radius');
  await expectUsable(page);
  await field(page, 'Narrow').check();
  expect(await page.locator('.warnings').count()).toBe(0);
});

it('hints at the safe move if asked, and after a crash names the frame that lost the flight', async () => {
  const page = await visit('cosmo');
  await field(page, 'Easy').check();
  await press(page, 'Fly it yourself');
  expect(await hint(page).count()).toBe(0);
  await field(page, 'Hint at safe moves when I fly').check();
  await page.reload();
  await press(page, 'Fly it yourself');
  await expectText(hint(page), 'Either move is safe');
  await expectUsable(page);

  const lost = statesOf(level, new Set()).findLastIndex((from) => solve(level, { from }).passable);
  expect(await page.locator('.hint-dot.good').count()).toBe(lost + 1);
  for (let frame = 0; frame < lost; frame++) await page.keyboard.press('ArrowRight');
  await expectText(hint(page), 'Bounce now');
  await field(page, 'Bounce in this frame').check();
  await press(page, 'Step forward');
  await expectText(hint(page), 'Either move is safe');
  await press(page, 'Step back');
  await field(page, 'Bounce in this frame').uncheck();
  await press(page, 'Step forward');
  await expectText(hint(page), 'No move is safe');
  await press(page, 'Play');
  await expectText(report(page), `lost in frame ${lost}, when it could still have been saved by a bounce`);
});

it('shows the best flight so far when a search runs out of time, and searches on if asked', async () => {
  const page = await visit('cosmo');
  await field(page, 'Easy').check();
  // In new workers the clock stands still, but for a leap past the limit whenever a search reports.
  await page.context().route('**/planner-worker*', async (route) => {
    const response = await route.fetch();
    const clock = `{ let now = 0; const post = postMessage; performance.now = () => now;
      self.postMessage = (message) => { now += ${SEARCH_MS}; post(message); }; }`;
    await route.fulfill({ response, body: `${clock}${await response.text()}` });
  });
  await page.reload();
  await expectText(verdict(page), /Passable Best margin at least .* cut short/);
  await expectText(report(page), 'the best that was found in time');
  await expectText(figures(page), /Unknown.*At most \d+/);
  expect(simulate(level, JSON.parse(await download(page, 'Export plan'))).state.status).toBe('passed');

  await press(page, 'Search without a limit');
  await expectText(verdict(page), 'Best margin 28 px');
  await expectText(report(page), /keeps a margin of [\d.]+ px\.$/);
  await expectText(figures(page), ' ms');
});
