// One kind of reading serves both pilots, the shield and the commands.
import { parseGame } from '@games/cosmo-physics';
import { games } from '@games/cosmo-physics/games';
import { cosmoPlayEndless } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { createPilot } from '../src';
import { createEndlessAdvisor, createEndlessPilot } from '../src/endless';
import { Budget } from '../src/input/budget';
import { compileGame } from '../src/model/endless/endless-game';
import { pilotOfGame } from '../src/pilot/pilot';
import { GameTracker } from '../src/pilot/game-tracker';
import { cosmo } from './command';
import { ramp, withEndless, withRules, zigzag } from './endless-games';

const compiled = (game) => compileGame(parseGame(game), {}, new Budget());
const play = (game, pilot, options) => cosmoPlayEndless(game, pilot, { seed: 1, pipes: 12, sight: 2, ...options });
const delayed = withRules(withEndless(zigzag, { gap: 14 }), { bounce: 'delayed' });
const table = games['pygame-learning-environment'];

describe.each([
  ['no velocity', () => undefined],
  ['a velocity of its own', ({ velocity }) => 0.5 - 30 * velocity],
])('a game that gives %s', (_, velocityOf) => {
  const told = ({ cosmo, pipes }, frame) => ({
    cosmo: { y: cosmo.y, velocity: frame > 0 ? velocityOf(cosmo) : undefined },
    pipes,
  });

  it.each([
    ['a table', table],
    ['gravity', games.flappybird],
    ['a delayed bounce', delayed],
  ])('is flown under %s, by both pilots', (_, game) => {
    const causes = new Set();
    const endless = createEndlessPilot(game, { onPlan: ({ cause }) => causes.add(cause) });
    for (const pilot of [endless, pilotOfGame(compiled(game), { partialMap: true })]) {
      let frame = 0;
      expect(play(game, (params) => pilot(told(params, frame++)))).toBe(12);
    }
    expect([...causes]).toEqual(['start']);
  });
});

it('follows the row of a table where rows share a velocity', () => {
  const tracker = new GameTracker(compiled(table));
  const phases = { real: [], followed: [] };
  play(table, ({ cosmo: { y, phase } }) => {
    const reading = { cosmo: { y }, pipes: [] };
    tracker.follow(reading);
    phases.real.push(phase);
    phases.followed.push(tracker.paramsOf(reading).cosmo.phase);
    return tracker.answered([2, 3, 10].includes(phases.real.length));
  });
  expect(phases.followed).toEqual(phases.real);
  expect(phases.real.slice(0, 4)).toEqual([20, 0, 9, 0]);
});

it('lets a shield go by the tap that was made, and asks for it where y does not tell', () => {
  const shielded = (tells) => {
    const advise = createEndlessAdvisor(delayed);
    let [frame, bounced] = [0, false];
    return ({ cosmo: { y }, pipes }) => {
      const { wait, bounce } = advise({ cosmo: { y }, pipes, ...(tells && { bounced }) });
      return (bounced = bounce && (!wait || (++frame * 0.618) % 1 < 0.4));
    };
  };
  expect(play(delayed, shielded(true), { pipes: 50 })).toBe(50);
  expect(() => play(delayed, shielded(false))).toThrow(/^bounced: /);
});

it.each([true, false])(
  'counts the pipes that the speed goes by, in one run after another (scrolling: %s)',
  (scrolls) => {
    const [counting, told] = [createPilot({ partialMap: true }), createPilot({ partialMap: true })];
    const both = ({ firstPipeIndex, ...params }) => {
      const bounce = told({ ...params, firstPipeIndex });
      expect(counting(params)).toBe(bounce);
      return bounce;
    };
    for (const seed of [1, 2]) expect(play(ramp, both, { seed, scrolls })).toBe(12);
  },
);

it.each([[[]], [['--partial-map']]])("cosmo pilot %j answers a velocity that is no row's", async (flags) => {
  const input = JSON.stringify({ y: 244, velocity: -8.5, pipes: [{ position: 288, topHeight: 130, gap: 100 }] });
  const { rows } = await cosmo(['pilot', '--game', 'pygame-learning-environment', ...flags], { input });
  expect(rows()).toMatchObject([{ shouldBounce: expect.any(Boolean) }]);
});
