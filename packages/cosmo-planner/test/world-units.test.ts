import { levelWarnings, sampleLevel, simulate } from '@games/cosmo-physics';
import { games } from '@games/cosmo-physics/games';
import { describe, expect, it } from 'vitest';
import { createPilot, generateLevel, shortfall, solve } from '../src';
import { pixelOf } from '../src/model/pixel';
import { renderSvg } from '../src/svg';
import { cosmo, file } from './command';

/** Dividing by a power of two adds no rounding, so every answer must scale exactly. */
const SHRINK = 64;
const shrunk = (value) =>
  JSON.parse(JSON.stringify(value), (key, part) =>
    typeof part === 'number' && key !== 'frameTime' ? part / SHRINK : part,
  );
const gymnasium = games['flappy-bird-gymnasium'];
const game = { ...gymnasium, cosmo: { ...gymnasium.cosmo, gravity: 0.87, bouncePower: -8.31 } };
const level = sampleLevel(game, { seed: 3, pipes: 4 });
const shut = { ...level, pipes: [{ position: 288, topHeight: 150, gap: 30 }] };

describe('a screen in world units', () => {
  it.each([
    [640, 1],
    [50, 1],
    [10, 1 / 64],
    [1, 1 / 512],
  ])('%d high has a pixel of %d', (canvasHeight, pixel) => expect(pixelOf({ canvasHeight })).toBe(pixel));

  it('gets its margin and its shortfall as finely as one in pixels', () => {
    const best = (input) => solve(input, { objective: 'safest' }).margin;
    expect(Math.abs(best(shrunk(level)) * SHRINK - best(level))).toBeLessThan(0.001);
    expect(Math.abs(shortfall(shrunk(shut)) * SHRINK - shortfall(shut))).toBeLessThan(0.001);
  });

  it('gets the same flight from a pilot who sees two narrow pipes', () => {
    const narrow = generateLevel({ seed: 3, pipes: 6, margin: 2, base: game });
    const taps = (input) => {
      const [pilot, decisions] = [createPilot({ partialMap: true }), []];
      simulate(input, (params) => {
        const nearest = params.pipes.findIndex(({ position }) => position === params.currentPipe.position);
        decisions.push(pilot({ ...params, pipes: params.pipes.slice(nearest, nearest + 2) }));
        return decisions.at(-1);
      });
      return decisions;
    };
    expect(taps(narrow)).toContain(true);
    expect(taps(shrunk(narrow))).toEqual(taps(narrow));
  });

  it('gets the same picture', () => {
    const pipes = level.pipes.map((pipe) => ({ ...pipe, offsets: [0, 2, 4] }));
    const rules = { ...level.rules, pipes: 'individual', ceiling: 'fatal', ceilingY: -20, noBounceAbove: 10 };
    const rich = { ...level, pipes, rules };
    const solution = solve(rich);
    const draw = (input) => renderSvg(input, { solution, tapWindows: true }).replace(/.*Margin.*/g, '');
    expect(draw(shrunk(rich))).toBe(draw(rich));
  });

  it('generates by default, to the same share of the screen', async () => {
    const { rows } = await cosmo(['generate', '--game', file('small.json', shrunk(game)), '--pipes', '3', '--json']);
    expect(Math.floor(2 * SHRINK * solve(rows()[0], { objective: 'safest' }).margin)).toBe(10);
    const forWindow = (base) => generateLevel({ seed: 1, pipes: 2, tapWindow: 3, base }).pipes;
    expect(forWindow(shrunk(game))).toEqual(shrunk(forWindow(game)));
  });

  it('prints more digits, and calls them units', async () => {
    const { out } = await cosmo(['solve', file('units.json', shrunk([level, shut]))]);
    expect(out).toMatch(/best margin 0\.\d{4,5} units.*\n.*short by 0\.\d{4,5} units/);
  });

  it('draws the warning for a scroll speed per second', () => {
    expect(levelWarnings({ ...shrunk(game), pipeSpeed: 2 })).toMatchObject([{ path: 'pipeSpeed' }]);
  });
});
