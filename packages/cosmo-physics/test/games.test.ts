import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { levelWarnings, MAX_PIPES, parseGame, parseLevel, simulate } from '../src';
import { games, gameSources, sampleLevel } from '../src/games';

const read = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));
const sample = JSON.parse(read('game-v1.json'));
const drawing = (changes) => ({ ...sample, endless: { ...sample.endless, ...changes } });

describe('parseGame', () => {
  it('opens the saved sample whole and frozen', () => {
    const game = parseGame(read('game-v1.json'));
    expect(game).toStrictEqual(sample);
    expect([game, game.endless, ...Object.values(game.endless)].every(Object.isFrozen)).toBe(true);
    expect(parseGame(game)).toBe(game);
  });

  it('takes null for absent', () => {
    expect(parseGame({ ...drawing({ gap: { min: 100, max: 110, step: null } }), pipes: null })).toStrictEqual(sample);
  });

  it.each([
    ['', [sample]],
    ['pipes', { ...sample, pipes: [{ position: 1, topHeight: 1, gap: 1 }] }],
    ['endless', { ...sample, endless: undefined }],
    ['Endless', { ...sample, Endless: 1 }],
    ['pipeSpeed', { ...sample, pipeSpeed: 0 }],
    ['endless.gap', drawing({ gap: '100' })],
    ['endless.gap', drawing({ gap: [] })],
    ['endless.gaps', drawing({ gaps: 1 })],
    ['endless.spacing', drawing({ spacing: 0 })],
    ['endless.spacing[1]', drawing({ spacing: [1, -1] })],
    ['endless.spacing.min', drawing({ spacing: { min: 0, max: 9 } })],
    ['endless.topHeight.max', drawing({ topHeight: { min: 9, max: 8 } })],
    ['endless.topHeight.step', drawing({ topHeight: { min: 1, max: 8, step: 0 } })],
    ['endless.topHeight.step', drawing({ topHeight: { min: 1, max: 8, step: 1e-300 } })],
  ])('refuses a fault at "%s"', (path, input) => {
    expect(() => parseGame(input)).toThrow(expect.objectContaining({ code: 'invalid-game', path }));
  });

  it.each([{ firstPosition: 9e8 }, { spacing: { min: 1, max: 9e8 } }, { gap: new Array(1e6) }])(
    'refuses what is past a limit: %#',
    (changes) => {
      const path = `endless.${Object.keys(changes)[0]}`;
      expect(() => parseGame(drawing(changes))).toThrow(expect.objectContaining({ code: 'limit-exceeded', path }));
    },
  );

  it('refuses bytes that are not UTF-8', () => {
    expect(() => parseGame(Buffer.from(JSON.stringify({ ...sample, mapName: 'Zoë' }), 'latin1'))).toThrow('UTF-8');
  });

  it('is not taken for a level', () => {
    expect(() => parseLevel(sample)).toThrow('pipes: expected a list, found an endless game');
  });
});

describe('sampleLevel', () => {
  it('draws every value of a choice, and no other', () => {
    const { pipes } = sampleLevel(drawing({ topHeight: { min: 0, max: 0.3, step: 0.1 } }), { seed: -1, pipes: 200 });
    const spacings = pipes.slice(1).map(({ position }, index) => position - pipes[index].position);
    const gaps = pipes.map(({ gap }) => gap);
    expect([pipes[0].position, new Set(spacings)]).toEqual([288, new Set([144, 164])]);
    expect(new Set(pipes.map(({ topHeight }) => topHeight))).toEqual(new Set([0, 0.1, 0.2, 3 * 0.1]));
    expect([Math.floor(Math.min(...gaps)), Math.ceil(Math.max(...gaps)), new Set(gaps).size]).toEqual([100, 110, 200]);
  });

  it("keeps the game's constants, and a seed's first pipes", () => {
    const [short, long, other] = [
      [1, 3],
      [1, 9],
      [2, 3],
    ].map(([seed, pipes]) => sampleLevel(sample, { seed, pipes }));
    expect(short).toStrictEqual(parseLevel({ ...sample, pipes: long.pipes.slice(0, 3) }));
    expect(other.pipes).not.toEqual(short.pipes);
  });

  it.each([
    ['seed', { pipes: 1 }],
    ['seed', { seed: '1', pipes: 1 }],
    ['pipes', { seed: 1, pipes: MAX_PIPES + 1 }],
    ['pipes', { seed: 1, pipes: 100 }],
  ])('refuses a bad %s', (path, options) => {
    expect(() => sampleLevel(drawing({ spacing: 1e6 }), options)).toThrow(expect.objectContaining({ path }));
  });
});

describe('games', () => {
  // Each run was recorded from the code of its game, which `gameSources` credits. `heights` is y after each frame survived.
  const runs = JSON.parse(read('recorded-runs.json'));

  it.each(runs)('fly run %# as $game did', ({ game, pipes, bounces, heights, crashes }) => {
    const level = parseLevel({ ...games[game], pipes: [...pipes, { position: 1e4, topHeight: 0, gap: 0 }] });
    const flown = simulate(level, bounces, { trace: true })
      .trace.slice(1)
      .map(({ y }) => y + 0);
    const isExact = gameSources[game].fit === 'exact';
    const survived = isExact ? heights.length : Math.min(heights.length, flown.length);
    expect(flown.slice(0, crashes ? undefined : survived)).toEqual(heights.slice(0, survived));
    expect(survived).toBeGreaterThan(10);
  });

  it.each(Object.keys(games))('hold %s, with runs and nothing to warn of', (name) => {
    expect(runs.some(({ game }) => game === name)).toBe(true);
    expect(levelWarnings(sampleLevel(games[name], { seed: 1, pipes: 500 }))).toEqual([]);
  });
});
