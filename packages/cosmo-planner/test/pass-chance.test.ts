import { sampleLevel, simulate } from '@games/cosmo-physics';
import { cosmoMotionTables, cosmoVariedLevel } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { solve } from '../src';
import * as people from '../src/people';
import { bruteChance, quickGame, withDraws } from './people-model';

/** These tests are about one player. */
const forOne = (ask) => (input, options) => ask(input, { precisionMs: 48, ...options });
const [createPlayer, passChance] = [people.createPlayer, people.passChance].map(forOne);

const seeds = (count) => [...Array(count).keys()];
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const level = sampleLevel(quickGame, { seed: 1, pipes: 6 });
const shutAt = (index, base = level) => ({
  ...base,
  pipes: base.pipes.map((pipe, at) => (at === index ? { ...pipe, gap: 3 } : pipe)),
});

describe('passChance', () => {
  it.each(['tap', 'hold'])('agrees with brute force under every rule, for a %s', (control) => {
    const errors = seeds(72).flatMap((seed) => {
      const varied = { ...cosmoVariedLevel(seed), frameTime: 16 };
      const player = { precisionMs: [0, 8, 15, 30][seed % 4], control };
      const { chance } = passChance(varied, player);
      if (!solve(varied).passable) return (expect(chance).toBe(0), []);
      if (player.precisionMs === 0) return (expect(chance).toBe(1), []);
      const truth = bruteChance(varied, player);
      return truth === undefined ? [] : [Math.abs(chance - truth)];
    });
    expect(errors.length).toBeGreaterThan(20);
    expect(mean(errors)).toBeLessThan(0.005);
    expect(errors.filter((error) => error > 0.02)).toEqual([]);
  });

  it('gives the chance for each pipe in the order in which the level lists them', () => {
    const { chance, byPipe } = passChance(level);
    expect(byPipe).toEqual([...byPipe].sort((a, b) => b - a));
    expect([byPipe[0] > chance, byPipe.at(-1)]).toEqual([true, chance]);
    expect(passChance({ ...level, pipes: [...level.pipes].reverse() }).byPipe).toEqual([...byPipe].reverse());
  });

  it('gets as far as it can in an impassable level', () => {
    const open = passChance({ ...level, pipes: level.pipes.slice(0, 3) });
    const { byPipe } = passChance(shutAt(3));
    expect(byPipe[2]).toBeCloseTo(open.chance, 1);
    expect(byPipe.slice(3)).toEqual([0, 0, 0]);
    expect(passChance(shutAt(3), { precisionMs: 0 })).toMatchObject({ chance: 0, byPipe: [1, 1, 1, 0, 0, 0] });
  });

  it('keeps a small chance over a level of many legs', () => {
    const long = sampleLevel(withDraws({ topHeight: 25, gap: 19 }), { seed: 1, pipes: 300 });
    const { byPipe } = passChance(long);
    const hazard = (from) => Math.log(byPipe[from] / byPipe[from + 100]);
    expect(byPipe[290]).toBeLessThan(1e-6);
    expect(hazard(190) / hazard(10)).toBeCloseTo(1, 1);
  });

  it('gives the same chance in any unit of length', () => {
    const shrunk = JSON.parse(JSON.stringify(level), (key, part) =>
      typeof part === 'number' && key !== 'frameTime' ? part / 70 : part,
    );
    const apart = (one) => ({ ...one, cosmo: { ...one.cosmo, gravity: 0.9731 * one.cosmo.gravity, x: 0.001 } });
    expect(passChance(apart(shrunk)).chance).toBeCloseTo(passChance(apart(level)).chance, 1);
  });

  it('finds a jetpack easier to hold than to tap', () => {
    const jetpack = {
      ...sampleLevel(withDraws({ gap: 35, spacing: 60 }), { seed: 1, pipes: 3 }),
      rules: { motion: cosmoMotionTables.held },
    };
    expect(passChance(jetpack, { control: 'hold' }).chance).toBeGreaterThan(passChance(jetpack).chance + 0.2);
  });

  it.each([
    [{ ...level, frameTime: undefined }, {}, 'invalid-level', 'frameTime'],
    [{ ...level, frameTime: 0.016 }, {}, 'limit-exceeded', 'precisionMs'],
    [level, { precisionMs: -1 }, 'invalid-option', 'precisionMs'],
    [level, { precision: 48 }, 'invalid-option', 'precision'],
    [level, { control: 'swipe' }, 'invalid-option', 'control'],
    [level, { timeLimitMs: 0 }, 'time-limit', 'timeLimitMs'],
  ])('refuses bad input, as createPlayer does (%#)', (input, options, code, path) => {
    for (const ask of [passChance, createPlayer]) {
      expect(() => ask(input, options)).toThrow(expect.objectContaining({ code, path }));
    }
  });
});

describe('createPlayer', () => {
  it.each([
    ['instant bounces', level, 'tap'],
    ['delayed bounces', { ...level, rules: {} }, 'tap'],
    ['a held button', { ...level, rules: { motion: cosmoMotionTables.held } }, 'hold'],
    ['a held button under gravity', { ...level, rules: { noBounceAbove: 20 } }, 'hold'],
  ])('passes as often as passChance says, with %s', (_, played, control) => {
    const attempt = createPlayer(played, { control });
    const passes = seeds(1000).map((seed) => Number(simulate(played, attempt(seed)).state.status === 'passed'));
    expect(Math.abs(mean(passes) - passChance(played, { control }).chance)).toBeLessThan(0.05);
  });

  it('gives one attempt for a seed, whatever came before', () => {
    const [one, other] = [createPlayer(level), createPlayer(level)];
    expect(seeds(20).map((seed) => one(seed))).toEqual(
      seeds(20)
        .reverse()
        .map((seed) => other(seed))
        .reverse(),
    );
    expect(one(1)).not.toEqual(one(2));
    expect(() => one(0.5)).toThrow(expect.objectContaining({ path: 'seed' }));
  });

  it('is perfect at 0 ms', () => {
    expect(simulate(level, createPlayer(level, { precisionMs: 0 })(1)).state.status).toBe('passed');
    expect(simulate(shutAt(3), createPlayer(shutAt(3), { precisionMs: 0 })(1)).state.crash.pipeIndex).toBe(3);
  });
});
