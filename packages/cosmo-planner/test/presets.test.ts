// What the presets' notes and their guide say of the real games.
import { games } from '@games/cosmo-physics/games';
import { cosmoStart, cosmoStep } from '@games/testkit';
import { expect, it } from 'vitest';
import { judgeEndless, verifyEndless } from '../src/endless';
import { cosmo } from './command';
import { withEndless } from './endless-games';
import { seeds } from './levels';

const onScreen = Object.entries(games).filter(([name, game]) => game.canvasWidth && name !== 'coding-train');

it.each(onScreen)('%s is safe for a player who sees only the screen', (_, game) => {
  const { cosmo: start, canvasWidth, pipeWidth, endless } = game;
  const sky = { ...game, pipes: [{ position: Infinity, topHeight: 0, gap: 0 }] };
  const positionAt = ({ x }) => endless.firstPosition - (x - start.x);
  let state = cosmoStart(sky);
  while (positionAt(state) >= canvasWidth) state = cosmoStep(sky, state, state.y > start.y);
  const { y, velocity, phase, status } = state;
  const later = withEndless({ ...game, cosmo: { ...start, y, velocity, phase } }, { firstPosition: positionAt(state) });
  expect([status, judgeEndless(later, { maxSight: 1 }).verdict]).toEqual(['flying', 'safe']);
  // The next pipe shows before the one in sight is behind.
  expect(start.x - pipeWidth + Math.max(...[endless.spacing].flat())).toBeLessThan(canvasWidth);
});

it('flappybird is safe from each of its starts', () => {
  const game = games.flappybird;
  const { proof } = judgeEndless(game);
  const starts = seeds(65).map((index) => 242.5 + index / 2);
  expect(starts.filter((y) => !verifyEndless({ ...game, cosmo: { ...game.cosmo, y } }, proof))).toEqual([]);
});

it("floppybird is safe at Chrome's speed", () => {
  expect(judgeEndless({ ...games.floppybird, pipeSpeed: 2.133 }).verdict).toBe('safe');
});

it.each([
  ['velocity is answered', { velocity: 0.5 }, { shouldBounce: expect.any(Boolean) }],
  ['phase gets an error', { velocity: 0, phase: 99 }, { error: expect.stringMatching('^cosmo.phase: ') }],
])("a line that is in no row of a preset's table by its %s", async (_, state, answer) => {
  const line = { cosmo: { y: 256, ...state }, pipes: [{ position: 314, topHeight: 100, gap: 100 }] };
  const { rows } = await cosmo(['pilot', '--game', 'pygame-learning-environment'], { input: JSON.stringify(line) });
  expect(rows()).toMatchObject([answer]);
});
