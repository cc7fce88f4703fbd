import { fileURLToPath } from 'node:url';
import { button } from './browser';

// The parts of the three pages that more than one test file reads.

export const verdict = (page) => page.locator('.verdict');
export const report = (page) => page.locator('.flight-report');
export const figures = (page) => page.locator('.figures');
/** Screen pixels to a pixel of the level. */
export const scaleOf = (page) => page.locator('.stage svg').evaluate((svg) => svg.getScreenCTM().a);

/** New workers never answer. That stands in for a hard level, which a faster planner or machine would make easy. */
export async function stallPlanner(page, work = '') {
  const body = `onmessage = (event) => { ${work} };`;
  await page
    .context()
    .route('**/{planner,endless,people}-worker*', (route) => route.fulfill({ contentType: 'text/javascript', body }));
}

/** No worker answers from now on, old or new. One that the page ends meanwhile is silent too. */
export async function silenceWorkers(page) {
  await stallPlanner(page);
  for (const worker of page.workers()) await worker.evaluate(() => void (self.postMessage = () => {})).catch(() => {});
}

export const examplePath = (name) =>
  fileURLToPath(new URL(`../../../packages/cosmo-planner/examples/${name}`, import.meta.url));

export const TALL_LEVEL = {
  mapName: 'Tall',
  cosmo: { x: 57, y: 244, velocity: 0, gravity: 1, bouncePower: -9, width: 34, height: 24 },
  pipes: [
    { position: 288, topHeight: 120, gap: 150, width: 80, offsets: [0, 2, 4, 2] },
    { position: 500, topHeight: 150, gap: 120 },
  ],
  pipeSpeed: 4,
  pipeWidth: 52,
  canvasWidth: 288,
  canvasHeight: 512,
  groundHeight: 109,
  rules: { bounce: 'instant', pipes: 'individual', ceilingY: 40, hitboxOffset: { x: -17, y: -12 } },
};

export const duelStatus = (page) => page.locator('.duel-status');
export const duelMessage = (page) => page.locator('.duel-message');
/** The name of a cell's button. */
export const cell = (name) => new RegExp(`^${name}(,|$)`);
export const moveCount = (page) => page.locator('.move-list li').count();

export const umpire = (page) => page.locator('.umpire');
export const points = (page) => page.locator('.points').allTextContents();

/** `1` is a point for the first player and `2` for the second. By keyboard, which needs no pause between points. */
export async function score(page, winners) {
  for (const winner of winners)
    await button(page, /^Point to/)
      .nth(winner - 1)
      .press('Enter');
}
