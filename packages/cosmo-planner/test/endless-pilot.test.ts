import { paramsAt, simulate } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { cosmoMotionTables, cosmoPlayEndless, cosmoSmallGame, cosmoStart } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { createEndlessPilot, judgeEndless } from '../src/endless';
import { scaled, withCosmo, withEndless, withRules, zigzag } from './endless-games';

const play = (game, pilot, options) => cosmoPlayEndless(game, pilot, { seed: 1, pipes: 100, sight: 1, ...options });
const narrow = withEndless(zigzag, { gap: 9 });

describe('createEndlessPilot', () => {
  it.each([1, 1.3, Math.SQRT2])('never dies under random mixes of all rules, at a scale of %d', (factor) => {
    let flown = 0;
    for (let seed = 200; seed < 245; seed++) {
      const game = scaled(cosmoSmallGame(seed), factor);
      const { proof, sight } = judgeEndless(game, { maxSight: 2 });
      if (!sight) continue;
      flown++;
      for (const scrolls of [true, false]) {
        expect(play(game, createEndlessPilot(game, { proof }), { seed, sight, scrolls }), `seed ${seed}`).toBe(100);
      }
    }
    expect(flown).toBeGreaterThan(5);
  });

  it.each(Object.keys(games).filter((name) => name !== 'coding-train'))('flies %s', (name) => {
    expect(play(games[name], createEndlessPilot(games[name]))).toBe(100);
  });

  it('flies a whole level as a strategy, with its pipes in any order', () => {
    const level = sampleLevel(narrow, { seed: 3, pipes: 40 });
    const pilot = createEndlessPilot(narrow);
    expect(simulate(level, (params) => pilot({ ...params, pipes: params.pipes.toReversed() })).state.status).toBe(
      'passed',
    );
  });

  it('keeps to whole strides when rounding moves a pipe across a frame', () => {
    const game = withEndless(zigzag, { firstPosition: 25 - 2 ** -9, gap: 13 });
    const pilot = createEndlessPilot(game);
    let frame = 0;
    const jittered = (params) => {
      const error = frame++ % 3 ? 1e-7 : -1e-7;
      return pilot({ ...params, pipes: params.pipes.map((pipe) => ({ ...pipe, position: pipe.position + error })) });
    };
    expect(play(game, jittered, { pipes: 300, sight: 3 })).toBe(300);
  });

  it('may be asked twice in a frame, and used for one game after another', () => {
    const pilot = createEndlessPilot(narrow);
    const twice = (params) => [pilot(params), pilot(params)][1];
    for (const seed of [1, 2, 3]) expect(play(narrow, twice, { seed, sight: 2 })).toBe(100);
  });

  it('follows the rows of a table by itself when it is told no phase', () => {
    const game = withRules(withEndless(zigzag, { gap: 20, spacing: 24 }), { motion: cosmoMotionTables.lag });
    const pilot = createEndlessPilot(game);
    const unphased = ({ cosmo, pipes }) => pilot({ cosmo: { ...cosmo, phase: undefined }, pipes });
    expect(play(game, unphased, { sight: 3 })).toBe(100);
  });

  it('starts in the row that the game names, whatever its velocity', () => {
    const rows = [
      { velocity: 0, fall: 3, bounce: 3 },
      { velocity: 1, fall: 1, bounce: 2 },
      { velocity: -1, fall: 1, bounce: 2 },
      { velocity: 99, fall: 3, bounce: 3 },
    ];
    const game = withRules(
      withCosmo(withEndless(zigzag, { topHeight: 14, gap: 4, firstPosition: 0.5 }), { y: 15, phase: 1 }),
      { motion: rows, ceiling: 'fatal' },
    );
    const pilot = createEndlessPilot(game);
    expect([1, 2].map((seed) => play(game, pilot, { seed, pipes: 5 }))).toEqual([5, 5]);
  });

  it('does its best with fewer pipes than its sight', () => {
    const game = games['flappy-bird-gymnasium'];
    const pilot = createEndlessPilot(game);
    const onScreen = (params) => pilot({ ...params, pipes: params.pipes.filter(({ position }) => position < 170) });
    expect(play(game, onScreen)).toBe(100);
    const passed = [1, 2, 3, 4].map((seed) => play(narrow, createEndlessPilot(narrow), { seed }));
    expect(Math.min(...passed)).toBeGreaterThan(0);
  });

  it('does its best with readings that are a little off', () => {
    const game = games.flappybird;
    const pilot = createEndlessPilot(game);
    let frame = 0;
    const noisy = ({ cosmo, pipes }) => {
      const error = Math.sin(frame++);
      return pilot({ cosmo: { ...cosmo, y: cosmo.y + error, velocity: cosmo.velocity + error / 10 }, pipes });
    };
    expect(play(game, noisy)).toBe(100);
  });

  it('refuses a game that is not shown safe, and a proof that does not hold', () => {
    expect(() => createEndlessPilot(withEndless(zigzag, { gap: 6 }))).toThrow('a safe game, found an unbeatable one');
    expect(() => createEndlessPilot(narrow, { maxSight: 1 })).toThrow('found an undecided one');
    expect(() => createEndlessPilot(narrow, { proof: judgeEndless(zigzag).proof })).toThrow(/^proof: /);
    expect(() => createEndlessPilot(narrow, { proof: {} })).toThrow(expect.objectContaining({ code: 'invalid-proof' }));
  });

  const level = sampleLevel(zigzag, { seed: 1, pipes: 2 });
  const params = paramsAt(level, cosmoStart(level));
  it.each([
    [null, 'cosmo.y'],
    [{ ...params, cosmo: { ...params.cosmo, y: '14' } }, 'cosmo.y'],
    [{ cosmo: params.cosmo }, 'pipes'],
    [{ ...params, pipes: [params.pipes[0], null] }, 'pipes[1].position'],
    [{ ...params, pipes: [{ ...params.pipes[0], gap: NaN }] }, 'pipes[0].gap'],
  ])('names the fault in bad params %#', (bad, path) => {
    expect(() => createEndlessPilot(zigzag)(bad)).toThrow(expect.objectContaining({ path }));
  });
});
