import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { cosmoPlayEndless } from '@games/testkit';
import { afterAll, describe, expect, it } from 'vitest';
import { run } from '../src/cli/main';
import { createEndlessPilot } from '../src/endless';
import { withEndless, withRules, zigzag } from './endless-games';

const folder = mkdtempSync(join(tmpdir(), 'cosmo-endless-'));
afterAll(() => rmSync(folder, { recursive: true }));
const path = (name) => join(folder, name);

function file(name, contents) {
  writeFileSync(path(name), JSON.stringify(contents));
  return path(name);
}

async function cosmo(args, lines = []) {
  const written = ['', ''];
  const [stdout, stderr] = [0, 1].map(
    (at) => new Writable({ write: (chunk, _, done) => done(void (written[at] += chunk)) }),
  );
  const stdin = Readable.from([Buffer.from(lines.map((line) => JSON.stringify(line)).join('\n'))]);
  const code = await run(args, { stdin, stdout, stderr });
  const [out, err] = written.map((text) => text.replaceAll(path('/'), ''));
  return { code, out, err };
}

const narrow = withEndless(zigzag, { gap: 9 });
const [safeFile, narrowFile] = [file('safe.json', zigzag), file('narrow.json', narrow)];
const deadlyFile = file('deadly.json', withEndless(zigzag, { gap: 6 }));

describe('cosmo endless', () => {
  it('proves a game safe, for cosmo verify to check', async () => {
    const { code, out } = await cosmo([
      'endless',
      safeFile,
      '--gaps',
      '--proof',
      path('p.json'),
      '--svg',
      path('s.svg'),
    ]);
    expect([code, out]).toEqual([
      0,
      'safe.json: safe: a pilot who sees the next pipe, up to 25.0625 units ahead, never dies\nsafe with a gap of 9 or more, unbeatable with 7.9375 or less\n',
    ]);
    expect(readFileSync(path('s.svg'), 'utf8')).toContain('class="safe"');
    expect(await cosmo(['verify', safeFile, path('p.json')])).toEqual({
      code: 0,
      out: 'valid: the game is safe\n',
      err: '',
    });
    expect(await cosmo(['verify', 'flappybird', path('p.json')])).toMatchObject({
      code: 1,
      out: expect.stringMatching(/^invalid/),
    });
    expect(await cosmo(['verify', safeFile, path('p.json'), '--time-limit', '0'])).toMatchObject({
      code: 3,
      out: 'undecided: out of time for the proof\n',
    });
    const damaged = file('damaged.json', { ...JSON.parse(readFileSync(path('p.json'), 'utf8')), tops: [null] });
    expect(await cosmo(['verify', safeFile, damaged])).toMatchObject({
      code: 2,
      err: expect.stringContaining('damaged.json: tops[0]'),
    });
  });

  it('lists and saves the killing run, with its proof', async () => {
    const { code, out } = await cosmo(['endless', deadlyFile, '--level', path('l.json'), '--proof', path('k.json')]);
    expect(code).toBe(1);
    expect(out).toMatch(
      /^deadly.json: unbeatable: it can open with 2 pipes that no flight passes\n {2}position 24.5, /,
    );
    expect((await cosmo(['verify', path('l.json'), path('k.json')])).out).toBe('valid: the level is impassable\n');
  });

  it('prints JSON, for a game by its name', async () => {
    const { out } = await cosmo(['endless', 'flappybird', '--json']);
    expect(JSON.parse(out)).toEqual({
      source: 'flappybird',
      verdict: 'safe',
      sight: 1,
      covering: { game: 'flappybird', carriesOver: true },
    });
  });

  it('says when no gap helps', async () => {
    const { out } = await cosmo(['endless', file('buried.json', withEndless(zigzag, { topHeight: 35 })), '--gaps']);
    expect(out).toMatch(/with a pipe that[^]*no gap shown safe/);
  });

  it('exits with 3, and writes no proof, without a verdict', async () => {
    const undecided = await cosmo(['endless', narrowFile, '--max-sight', '1', '--proof', path('none.json')]);
    expect(undecided).toMatchObject({
      code: 3,
      out: expect.stringContaining('sight 1: tops of 4, 16, at their worst timing, defeat the search'),
    });
    expect([undecided.err, existsSync(path('none.json'))]).toEqual([
      'cosmo: none.json: not written, since there is no proof\n',
      false,
    ]);
    expect(await cosmo(['endless', safeFile, '--time-limit', '0'])).toMatchObject({
      code: 3,
      out: 'safe.json: undecided, out of time for the verdict\n',
    });
    const late = await cosmo(['endless', safeFile, '--time-limit', '0', '--json']);
    expect(JSON.parse(late.out)).toMatchObject({ verdict: 'undecided', unfinished: ['out of time for the verdict'] });
  });

  it.each([
    [[file('bad.json', withEndless(zigzag, { gap: -1 }))], 'bad.json: endless.gap: '],
    [[file('own.json', withRules(zigzag, { pipes: 'individual' }))], 'own.json: rules.pipes: '],
    [[safeFile, '--max-sight', '0'], 'Allowed choices are 1, 2, 3, 4, 5, 6, 7, 8'],
    [[safeFile, '--proof', path('no/p.json')], 'no/p.json: cannot be written'],
  ])('refuses bad input %#', async (args, message) => {
    expect(await cosmo(['endless', ...args])).toEqual({ code: 2, out: '', err: expect.stringContaining(message) });
  });
});

describe('cosmo pilot --game', () => {
  it('answers as the endless pilot does', async () => {
    const pilot = createEndlessPilot(narrow);
    const [lines, answers] = [[], []];
    const recording = ({ cosmo, pipes }) => {
      lines.push({ y: cosmo.y, velocity: cosmo.velocity, pipes });
      answers.push(pilot({ cosmo, pipes }));
      return answers.at(-1);
    };
    expect(cosmoPlayEndless(narrow, recording, { seed: 1, pipes: 30, sight: 2 })).toBe(30);
    const { out } = await cosmo(['pilot', '--game', narrowFile], lines);
    expect(
      out
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).shouldBounce),
    ).toEqual(answers);
  });

  it('leaves to the ordinary pilot what the proof does not cover', async () => {
    const pipes = [{ position: 20, topHeight: 4, gap: 10 }];
    const lines = [
      { y: 30, velocity: 4, pipes, canvasHeight: 500, rules: { maxFallSpeed: 3 } },
      {
        y: 14,
        velocity: 0,
        pipes: [{ position: 2, topHeight: 17, gap: 3.5 }],
        rules: { pipeTest: 'before-pipes-move' },
      },
      { y: 14, velocity: 0, pipes: [{ position: 4, topHeight: 15, gap: 9 }] },
      { y: 14, velocity: 0, pipes: [null] },
    ];
    const [plain, ordinary] = [[], ['--objective', 'safest']].map((flags) =>
      cosmo(['pilot', '--game', safeFile, ...flags], lines),
    );
    const movesOf = ({ out }) => out.match(/"(shouldBounce|passable|margin)":[^,}]*|"error":"pipes/g);
    expect(movesOf(await plain)).toEqual(movesOf(await ordinary));
    expect((await plain).out.match(/"cause":"map"/g)).toHaveLength(3);
  });

  it('warns of a game that is not safe', async () => {
    const { out, err } = await cosmo(['pilot', '--game', deadlyFile], [{ y: 14, velocity: 0, pipes: [] }]);
    expect(JSON.parse(out)).toHaveProperty('shouldBounce');
    expect(err).toContain('deadly.json: warning: the game is not shown safe');
  });
});
