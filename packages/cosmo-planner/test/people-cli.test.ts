import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sampleLevel } from '@games/cosmo-physics';
import { describe, expect, it } from 'vitest';
import { forecast, passChance } from '../src/people';
import { formatChance } from '../src/people/describe';
import { renderForecastSvg, renderSvg } from '../src/svg';
import { cosmo, file, folder } from './command';
import { quickGame, withDraws } from './people-model';

const game = file('game.json', quickGame);
const easy = file('easy.json', withDraws({ topHeight: 0, gap: 80 }));
const level = sampleLevel(quickGame, { seed: 1, pipes: 4 });
const result = forecast(quickGame);

it.each([
  [0, '0%'],
  [1e-9, 'under 0.001%'],
  [0.0215, '2.1%'],
  [0.999, 'over 99%'],
  [1, '100%'],
])('shows a chance of %d as %s', (chance, text) => expect(formatChance(chance)).toBe(text));

describe('cosmo forecast', () => {
  it('prints the forecast and draws it', async () => {
    const svg = join(folder, 'curve.svg');
    const { code, out } = await cosmo(['forecast', game, '--svg', svg]);
    expect([code, out]).toEqual([
      0,
      expect.stringContaining(`game.json for newcomers: median score ${result.medianScore}`),
    ]);
    expect(readFileSync(svg, 'utf8')).toContain('class="survival"');
    expect((await cosmo(['forecast', game, '--json'])).rows()).toMatchObject([{ ...result, audience: 'newcomers' }]);
  });

  it('says that the risk is that of the last stage', async () => {
    const staged = file('staged.json', withDraws({ stages: [{ after: 3, gap: 21 }] }));
    expect((await cosmo(['forecast', staged, '--precision', '48'])).out).toMatch(/risk .* from pipe 3 on\n$/);
  });

  it('gives a bound for an easy game', async () => {
    expect((await cosmo(['forecast', easy, '--precision', '0', '--control', 'hold'])).out).toBe(
      'easy.json at 0 ms with a held button: median score over 10,000, risk under 0.007% a pipe\n',
    );
  });
});

describe('cosmo tune', () => {
  it('writes a game as hard as another', async () => {
    const [wider, out] = [file('wider.json', withDraws({ gap: 25 })), join(folder, 'tuned.json')];
    const run = await cosmo(['tune', game, '--like', wider, '--precision', '48', '--out', out]);
    expect([run.code, run.out]).toEqual([0, expect.stringContaining('in place of 22: median score')]);
    expect(Math.abs(JSON.parse(readFileSync(out, 'utf8')).endless.gap - 25)).toBeLessThan(1);
  });

  it('gives the nearest, and writes nothing, for a goal out of reach', async () => {
    const out = join(folder, 'missed.json');
    const run = await cosmo([
      'tune',
      file('flat.json', withDraws({ topHeight: 25 })),
      '--vary',
      'maxJump',
      '--score',
      '5000',
      '--out',
      out,
    ]);
    expect([run.code, existsSync(out)]).toEqual([1, false]);
    expect(run.out).toMatch(
      /no maxJump gives a median score of 5,000 .*; the nearest is maxJump [\d.]+ in place of none/,
    );
  });

  it('speaks per second to a game that does', async () => {
    const fps = 12.5;
    const perSecond = {
      ...withDraws({ topHeight: 25 }),
      pipeSpeed: 2 * fps,
      cosmo: { ...quickGame.cosmo, gravity: fps ** 2, bouncePower: -5 * fps },
    };
    const args = [
      'tune',
      file('seconds.json', perSecond),
      '--per-second',
      `${fps}`,
      '--vary',
      'pipeSpeed',
      '--score',
      '3',
    ];
    expect((await cosmo(args)).out).toContain('in place of 25, with the same distance between pipes:');
  });
});

describe('cosmo solve --chance', () => {
  it('prints the chance, and draws where players die', async () => {
    const path = file('level.json', level);
    const [row] = (await cosmo(['solve', path, '--chance', '--json', '--svg', join(folder, 'pictures')])).rows();
    expect(row).toMatchObject({ passable: true, audience: 'newcomers', ...passChance(level) });
    expect(readFileSync(row.svg, 'utf8')).toMatch(/class="deaths"[^>]* d="M/);
    expect((await cosmo(['solve', path, '--precision', '60'])).out).toMatch(
      /; \d+% of attempts pass at 60 ms, and pipe \d/,
    );
  });
});

it.each([
  [['forecast', game, '--scored-in', game], 2, '--scored-in needs --scores'],
  [['forecast', game, '--audience', 'experts', '--precision', '40'], 2, 'cannot be used with'],
  [['forecast', game, '--precision', '5000'], 2, '--precision: expected at most'],
  [['forecast', game, '--control', 'swipe'], 2, 'Allowed choices are tap, hold'],
  [['forecast', file('timeless.json', { ...quickGame, frameTime: undefined })], 2, 'timeless.json: frameTime'],
  [['solve', file('untimed.json', { ...level, frameTime: undefined }), '--chance'], 2, 'untimed.json: frameTime'],
  [['tune', game], 2, 'expected a goal'],
  [['tune', game, '--score', '5', '--vary', 'colour'], 2, 'Allowed choices are gap'],
  [['tune', game, '--like', file('shut.json', withDraws({ gap: 3 }))], 2, 'median score of 0'],
])('fails clearly (%#)', async (args, code, message) => {
  expect(await cosmo(args)).toMatchObject({ code, err: expect.stringContaining(message) });
});

it.each([[['forecast']], [['tune', '--score', '5']]])('%j names what it had no time for', async (args) => {
  const out = expect.stringMatching(/out of time for the (forecast|tuning)/);
  expect(await cosmo([...args, game, '--time-limit', '0'])).toMatchObject({ code: 3, out });
});

describe('pictures', () => {
  it('keep a title as text, and refuse what is no forecast', () => {
    expect(renderForecastSvg(result, { title: '<b>' })).toContain('&lt;b&gt;');
    for (const bad of [null, {}, { ...result, survival: [1, '"/>'] }]) {
      expect(() => renderForecastSvg(bad)).toThrow(/a result of forecast/);
    }
  });

  it('draw a long curve with few points, and no median beyond it', () => {
    const svg = renderForecastSvg(forecast(withDraws({ topHeight: 0, gap: 80 }), { precisionMs: 0 }));
    expect([svg.length < 30_000, svg.includes('>median<')]).toEqual([true, false]);
  });

  it('label each pipe with the attempts that end at it', () => {
    const [first] = passChance(level).endsAt;
    expect(renderSvg(level, { deaths: {}, safeHeights: false })).toContain(`>${formatChance(first)}<`);
  });
});
