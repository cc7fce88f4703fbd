import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { cosmoFly, cosmoTraceCases } from '@games/testkit';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { generateLevel, shouldBounce } from '../src';
import { run } from '../src/cli/main';
import { fitted, named } from './levels';

const folder = mkdtempSync(join(tmpdir(), 'cosmo-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, contents) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof contents === 'string' || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents));
  return path;
}

async function cosmo(args, { input = '', isTTY = false, writeError = undefined } = {}) {
  const text = { out: '', err: '' };
  const sink = (name, error) => new Writable({ write: (chunk, _, done) => done(error ?? void (text[name] += chunk)) });
  const io = {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: sink('out', writeError),
    stderr: Object.assign(sink('err'), { isTTY }),
  };
  const code = await run(args, io);
  const [out, err] = [text.out, text.err].map((written) => written.replaceAll(join(folder, '/'), ''));
  return { code, out, err, rows: () => text.out.trim().split('\n').map(JSON.parse) };
}

const [touching, blocked] = [named('touches-both-edges'), named('gap-smaller-than-hitbox')];
const [touchingFile, blockedFile] = [file('touching.json', touching), file('blocked.json', blocked)];

describe('cosmo solve', () => {
  it('prints a line a level', async () => {
    const { code, out } = await cosmo([
      'solve',
      file('list.json', [touching, blocked, named('touches-a-fatal-ceiling')]),
    ]);
    expect(out.split('\n')).toEqual([
      expect.stringMatching(
        /^list.json\[0] touches-both-edges: passable, best margin 0 px, tightest in frame \d+ at the \w+ of pipe 0's gap$/,
      ),
      'list.json[1] gap-smaller-than-hitbox: impassable, blocked in frame 68 by pipe 1, short by 10.501 px',
      'list.json[2] touches-a-fatal-ceiling: impassable, blocked in frame 0 by the floor or the ceiling, and no wider gap would help',
      '',
    ]);
    expect(code).toBe(1);
  });

  it('reads UTF-16 from standard input, and gives the plan as JSON', async () => {
    const { code, rows } = await cosmo(['solve', '-', '--json', '--fast'], {
      input: Buffer.from(`\uFEFF${JSON.stringify(touching)}`, 'utf16le'),
    });
    expect([code, rows()]).toMatchObject([0, [{ file: '-', index: 0, passable: true, safest: false }]]);
    expect(cosmoFly(touching, rows()[0].bounces).status).toBe('passed');
  });

  it('lets no bad file or level hide the others', async () => {
    const files = [
      join(folder, 'missing.json'),
      file('cut.json', '{'),
      file('none.json', []),
      file('mixed.json', [{ ...touching, pipeSpeed: '3' }, blocked]),
    ];
    const { code, err, rows } = await cosmo(['solve', '--json', ...files]);
    expect(err.split('\n')).toEqual([
      'cosmo: missing.json: cannot be read: no such file or directory',
      expect.stringMatching(/^cosmo: cut.json: expected JSON, .* line 1, column 2$/),
      'cosmo: none.json: expected at least one level, found an empty list',
      'cosmo: mixed.json[0]: pipeSpeed: expected a number, found "3"',
      '',
    ]);
    expect([code, rows().map((row) => [row.index, 'error' in row])]).toEqual([
      2,
      [
        [null, true],
        [null, true],
        [null, true],
        [0, true],
        [1, false],
      ],
    ]);
  });

  it.each([
    ['--min-margin', '1'],
    ['--min-interval', '60'],
  ])('fails a level under %s %s', async (...flag) => {
    expect(await cosmo(['solve', touchingFile, ...flag])).toMatchObject({
      code: 1,
      out: expect.stringContaining('though passable without'),
    });
  });

  it('says undecided when time runs out, and keeps a verdict that it had in time', async () => {
    expect(await cosmo(['solve', touchingFile, '--time-limit', '0'])).toMatchObject({
      code: 3,
      out: expect.stringContaining('undecided, out of time'),
    });
    let reads = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (++reads > 5 ? 2000 : 0));
    const late = await cosmo(['solve', file('easy.json', fitted(1, 1, 9)), '--time-limit', '1']);
    clock.mockRestore();
    expect(late).toMatchObject({
      code: 3,
      out: expect.stringMatching(/passable, margin .* out of time for the best margin/),
    });
  });

  it('writes a picture and a proof for each level, though their names are the same', async () => {
    const out = join(folder, 'out');
    const result = await cosmo(
      [
        'solve',
        blockedFile,
        file('other/Blocked.json', named('next-gap-out-of-reach')),
        '-',
        '--svg',
        out,
        '--proof',
        out,
      ],
      { input: JSON.stringify(touching) },
    );
    expect(readdirSync(out).sort()).toEqual([
      'Blocked~2.proof.json',
      'Blocked~2.svg',
      'blocked.proof.json',
      'blocked.svg',
      'stdin.svg',
    ]);
    expect(readFileSync(join(out, 'blocked.svg'), 'utf8')).toContain('blocked in frame 68');
    expect(result.out).toContain('wrote out/blocked.svg and out/blocked.proof.json');
    expect(await cosmo(['verify', blockedFile, join(out, 'blocked.proof.json')])).toMatchObject({
      code: 0,
      out: expect.stringMatching(/^valid/),
    });
    expect(await cosmo(['verify', touchingFile, join(out, 'blocked.proof.json')])).toMatchObject({
      code: 1,
      out: expect.stringMatching(/^invalid/),
    });
  });

  it('still gives the verdict when a picture cannot be written', async () => {
    const out = dirname(dirname(file('taken/touching.svg/inside', '')));
    expect(await cosmo(['solve', touchingFile, '--svg', out])).toMatchObject({
      code: 2,
      out: expect.stringContaining('passable'),
      err: expect.stringContaining('cannot be written'),
    });
    expect(readdirSync(out)).toEqual(['touching.svg']);
  });

  it('writes a picture whose name is as long as a name may be', async () => {
    const result = await cosmo(['solve', file(`${'a'.repeat(250)}.json`, touching), '--svg', join(folder, 'long')]);
    expect([result.code, readdirSync(join(folder, 'long'))]).toEqual([0, [`${'a'.repeat(250)}.svg`]]);
  });

  it('warns of skipped pipes and of levels that outlast the game', async () => {
    const thin = named('thin-pipe-is-skipped');
    const many = {
      ...thin,
      rules: { touching: 'fatal' },
      pipes: [0, 1, 2, 3, 4, 5, 6].map((index) => ({ ...thin.pipes[0], position: 120 + 40 * index })),
    };
    const { code, err } = await cosmo(['solve', '--fast', file('odd.json', [thin, many, fitted(1, 500, 9)])]);
    expect(err).toMatch(
      /\[0].*skips pipe 0:.*\n.*\[1].*skips pipes 0, 1, 2, 3, 4 and 2 more:.*\n.*\[2].*stops after 10000\n$/,
    );
    expect(code).toBe(0);
  });

  it('keeps control characters in a name off the terminal', async () => {
    expect((await cosmo(['solve', file('name.json', { ...touching, mapName: 'a\n\u001b[2J' })])).out).toContain(
      'a\uFFFD\uFFFD[2J: passable',
    );
  });

  it('shows progress on a terminal only, and erases it', async () => {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 40));
    const [terminal, pipe] = [
      await cosmo(['solve', blockedFile], { isTTY: true }),
      await cosmo(['solve', blockedFile]),
    ];
    clock.mockRestore();
    expect(terminal.err).toContain('searching');
    expect([terminal.err.endsWith('\r\u001b[K'), pipe.err]).toEqual([true, '']);
  });

  it.each([
    ['EPIPE', 1, ''],
    ['ENOSPC', 2, 'cosmo: the output cannot be written: no space\n'],
  ])('ends cleanly on %s', async (code, exit, err) => {
    const writeError = Object.assign(new Error(`${code}: no space, write`), { code, syscall: 'write' });
    expect(await cosmo(['solve', blockedFile, 'never-read.json'], { writeError })).toMatchObject({ code: exit, err });
  });
});

describe('the other commands', () => {
  it('compare holds a trace against one level of a list', async () => {
    const { level, trace } = cosmoTraceCases[0];
    const args = ['compare', file('two.json', [level, { ...level, pipeSpeed: 3 }]), file('trace.json', trace)];
    expect(await cosmo([...args, '--index', '0'])).toMatchObject({ code: 0, out: expect.stringMatching(/^identical/) });
    expect(await cosmo([...args, '--index', '1'])).toMatchObject({
      code: 1,
      out: 'frame 1: x is 21 in the model and 21.2 in the recorded run\n',
    });
    for (const index of [[], ['--index', '2']])
      expect((await cosmo([...args, ...index])).err).toContain('--index, from 0 to 1');
  });

  it('generate prints the level of the library', async () => {
    expect(JSON.parse((await cosmo(['generate'])).out)).toEqual(generateLevel({ seed: 1, pipes: 10, margin: 5 }));
    const { out } = await cosmo([
      'generate',
      '--seed=-4',
      '--pipes=2',
      '--margin=1.5',
      '--spacing=200',
      '--base',
      file('base.json', [{ ...touching, pipes: undefined }]),
    ]);
    expect(JSON.parse(out)).toEqual(generateLevel({ seed: -4, pipes: 2, margin: 1.5, spacing: 200, base: touching }));
  });

  it('pilot gives exactly one reply a line', async () => {
    const line = JSON.stringify(touching);
    const { code, rows } = await cosmo(['pilot', '--objective', 'any'], {
      input: `\uFEFF${line.replace(',', ',\r')}\r\n{\n\n{}\n${line}`,
    });
    const [answer, error] = [{ shouldBounce: shouldBounce(touching) }, { error: expect.stringContaining('expected') }];
    expect([code, rows()]).toEqual([0, [answer, error, error, error, answer]]);
  });
});

describe('the command line', () => {
  it.each([
    [['--help'], 'cosmo verify LEVEL PROOF'],
    [['solve', '-h'], '--min-margin PX'],
    [['generate', '--help'], '--seed N'],
    [['--version'], '.'],
  ])('answers %j', async (args, text) => {
    expect(await cosmo(args)).toMatchObject({ code: 0, out: expect.stringContaining(text) });
  });

  it.each([
    [[], 'Usage: cosmo COMMAND'],
    [['fly'], 'unknown command "fly"'],
    [['solve'], 'usage: cosmo solve FILE...'],
    [['verify', touchingFile], 'usage: cosmo verify LEVEL PROOF'],
    [['verify', touchingFile, touchingFile], 'touching.json: format: expected a whole proof'],
    [['solve', touchingFile, '--quick'], "Unknown option '--quick'\n"],
    [['solve', touchingFile, '--min-margin='], '--min-margin: expected a number'],
    [['solve', touchingFile, '--min-interval', '1.5'], '--min-interval: expected a whole number'],
    [['solve', touchingFile, '--svg', touchingFile], 'cannot be made a folder'],
    [['generate', '--seed', 'x'], '--seed: expected a whole number'],
    [['generate', '--spacing', '1e9'], 'spacing: expected a level of at most'],
    [['generate', '--margin', '500'], 'margin: expected a margin that some flight can keep'],
    [['pilot', '--objective', 'best'], 'objective: expected "any" or "safest"'],
  ])('refuses %j', async (args, message) => {
    expect(await cosmo(args)).toMatchObject({ code: 2, out: '', err: expect.stringContaining(message) });
  });
});
