import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CosmoError, paramsAt, parseLevel, simulate } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { cosmoFly } from '@games/testkit';
import { afterEach, describe, expect, it, vi } from 'vitest';
import * as planner from '../src';
import { cosmo, file, folder } from './command';
import { fitted, named } from './levels';

const { createAdvisor, createPilot, generateLevel, solve, tapWindow } = planner;
afterEach(() => vi.restoreAllMocks());

const level = generateLevel({ seed: 7, pipes: 3, tapWindow: 4 });
const levelFile = file('level.json', { ...level, mapName: undefined });
const blockedFile = file('blocked.json', named('gap-smaller-than-hitbox'));
/** Its only pipe is skipped between two frames, and its floor is safe. */
const harmless = { ...named('thin-pipe-is-skipped'), frameTime: 16, rules: { floor: 'stop' } };
const asLines = (values) => values.map((value) => JSON.stringify(value)).join('\n');

/** Makes `solve` throw for an objective. */
function failing(objective, error) {
  vi.spyOn(planner, 'solve').mockImplementation((input, options) => {
    if (options.objective === objective) throw error;
    return solve(input, options);
  });
}

describe('cosmo solve', () => {
  it.each([
    ['any', { safest: false }],
    ['safest', { safest: true }],
    ['fewest', { safest: false, fewest: true }],
  ])('takes the objective %s', async (objective, marks) => {
    const { code, rows } = await cosmo(['solve', levelFile, '--objective', objective, '--json']);
    const rest = { file: levelFile, index: 0, warnings: [], unfinished: [] };
    expect([code, rows()]).toEqual([0, [{ ...solve(level, { objective }), ...marks, ...rest }]]);
  });

  it('words the fewest bounces and the tap window', async () => {
    const { bounces } = solve(level, { objective: 'fewest' });
    const { out } = await cosmo(['solve', levelFile, '--objective', 'fewest', '--window']);
    expect(out).toContain(
      `, ${bounces.length} bounces at the fewest; tap window 4 frames (64 ms), limited by pipe ${tapWindow(level).pipeIndex}\n`,
    );
    const others = file('others.json', [
      { ...level, frameTime: undefined },
      named('gap-smaller-than-hitbox'),
      harmless,
    ]);
    expect((await cosmo(['solve', others, '--window'])).out).toMatch(
      /tap window 4 frames, limited .*\n.*impassable.*; no tap window\n.*with nothing to hit; no tap is needed\n$/,
    );
  });

  it("gives the window as JSON, and draws each tap's", async () => {
    const [row] = (await cosmo(['solve', levelFile, '--window', '--json', '--svg', join(folder, 'windows')])).rows();
    expect(row.window).toEqual({ ...tapWindow(level), milliseconds: 64 });
    expect(readFileSync(row.svg, 'utf8')).toContain('class="windows"');
  });

  it('writes an infinite margin or window as a word', async () => {
    expect((await cosmo(['solve', file('harmless.json', harmless), '--window', '--json'])).rows()).toMatchObject([
      { margin: 'Infinity', window: { frames: 'Infinity', milliseconds: 'Infinity' } },
    ]);
  });

  it('prints and draws the best flight so far when time runs out', async () => {
    const best = { ...solve(level, { objective: 'safest' }), limitedBy: undefined };
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    vi.spyOn(planner, 'solve').mockImplementation((input, options) => {
      if (options.objective !== 'safest') return solve(input, options);
      now = 2000;
      throw Object.assign(new CosmoError('time-limit', '', 'an answer', 'none'), { best });
    });
    const { code, rows } = await cosmo([
      'solve',
      levelFile,
      '--json',
      '--time-limit',
      '1',
      '--svg',
      join(folder, 'late'),
    ]);
    const unfinished = ['out of time for the best margin', "out of time for the picture's shading"];
    expect([code, rows()]).toMatchObject([3, [{ bounces: best.bounces, safest: false, unfinished }]]);
    expect(best.bounces).not.toEqual(solve(level).bounces);
    expect(readFileSync(rows()[0].svg, 'utf8')).toContain('class="flight"');
  });

  it('says out of memory only when it is, and goes on after a level that the planner refuses', async () => {
    failing('safest', new CosmoError('out-of-memory', '', 'room', 'none'));
    expect(await cosmo(['solve', levelFile])).toMatchObject({ code: 3, out: expect.stringContaining('out of memory') });
    failing('safest', new CosmoError('unsupported-rule', 'rules.wind', 'a known rule', '3'));
    expect(await cosmo(['solve', levelFile, blockedFile])).toMatchObject({
      code: 2,
      out: expect.stringMatching(/^blocked.json .*impassable/),
      err: 'cosmo: level.json: rules.wind: expected a known rule, found 3\n',
    });
  });

  it('says what carries over from a preset that only covers the real hit test', async () => {
    const [covering, exact] = ['flappybird', 'flappy-bird-gymnasium'].map((name) =>
      sampleLevel(games[name], { seed: 1, pipes: 1 }),
    );
    const shut = { ...covering, pipes: [{ ...covering.pipes[0], gap: 5 }] };
    const list = file('presets.json', [covering, shut, exact, { ...covering, pipeSpeed: 4 }]);
    const { rows } = await cosmo(['solve', list, '--fast', '--json', '--proof', folder]);
    expect(rows().map((row) => row.covering)).toEqual([
      { game: 'flappybird', carriesOver: true },
      { game: 'flappybird', carriesOver: false },
      undefined,
      undefined,
    ]);
    expect((await cosmo(['solve', list, '--fast'])).out).toMatch(
      /real flappybird .* passing carries over.*\n.*may not carry over/,
    );
    expect((await cosmo(['verify', list, rows()[1].proof, '--index', '1'])).out).toMatch(/^valid.*may not carry over/);
  });
});

describe('cosmo label', () => {
  const states = simulate(level, solve(level).bounces, { trace: true }).trace.map(({ y, velocity }, frameNumber) => ({
    frameNumber,
    y,
    velocity,
  }));

  it('answers each state as the advisor does', async () => {
    const { code, err, rows } = await cosmo(['label', levelFile], { input: `\uFEFF${asLines(states)}\r\n` });
    expect([code, err, rows()]).toEqual([0, '', states.map(createAdvisor(level))]);
    expect(new Set(rows().map(JSON.stringify)).size).toBeGreaterThan(1);
  });

  it('answers a bad line with an error, and goes on', async () => {
    const input = `${asLines([states[0], { ...states[0], frameNumber: 1e6 }, { y: 1 }, null])}\n{\n\n${asLines([states[0]])}`;
    const { code, err, rows } = await cosmo(['label', levelFile], { input });
    const errors = [/^frameNumber/, /^velocity/, /a state object/, /JSON/, /JSON/].map((text) => ({
      error: expect.stringMatching(text),
    }));
    const advice = createAdvisor(level)(states[0]);
    expect([code, rows()]).toEqual([2, [advice, ...errors, advice]]);
    expect(err).toMatch(/^cosmo: stdin, line 2: frameNumber.*\n$/);
  });

  it('exits as cosmo solve does', async () => {
    const input = asLines([states[0]]);
    expect(await cosmo(['label', blockedFile], { input })).toMatchObject({
      code: 1,
      out: '{"wait":false,"bounce":false}\n',
    });
    expect(await cosmo(['label', levelFile, '--time-limit', '0'], { input })).toMatchObject({
      code: 3,
      out: '',
      err: 'cosmo: out of time\n',
    });
  });
});

describe('cosmo generate', () => {
  it('takes a window and a time limit', async () => {
    expect((await cosmo(['generate', '--seed', '7', '--pipes', '3', '--window', '4', '--json'])).rows()).toEqual([
      level,
    ]);
    expect(await cosmo(['generate', '--time-limit', '0'])).toMatchObject({ code: 3, out: '' });
  });
});

describe('cosmo pilot', () => {
  it.each([
    ['--min-margin', 'minMargin', 11],
    ['--min-interval', 'minBounceInterval', 12],
    ['--tolerance', 'tolerance', 4],
  ])('flies as the library does with %s', async (flag, option, value) => {
    const map = parseLevel(fitted(4, 3, 12));
    const [lines, replies] = [[], []];
    let report;
    const pilot = createPilot({ [option]: value, onPlan: (plan) => (report = plan) });
    cosmoFly(map, (state) => {
      report = undefined;
      lines.push(paramsAt(map, state));
      replies.push({ shouldBounce: pilot(lines.at(-1)), ...report });
      return replies.at(-1).shouldBounce;
    });
    const input = asLines(lines);
    expect((await cosmo(['pilot', flag, `${value}`], { input })).rows()).toEqual(replies);
    expect((await cosmo(['pilot'], { input })).rows()).not.toEqual(replies);
  });

  it('reports each new plan on its line only', async () => {
    const lines = [harmless, harmless, named('gap-smaller-than-hitbox')].map((map) => ({ ...map, frameNumber: 0 }));
    expect((await cosmo(['pilot'], { input: asLines(lines) })).rows()).toEqual([
      { shouldBounce: false, cause: 'start', passable: true, margin: 'Infinity' },
      { shouldBounce: false },
      { shouldBounce: expect.any(Boolean), cause: 'map', passable: false, margin: null },
    ]);
  });
});
