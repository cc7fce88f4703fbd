import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseLevel, simulate } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { cosmoFly, cosmoTraceCases } from '@games/testkit';
import { describe, expect, it, vi } from 'vitest';
import { generateLevel, shouldBounce } from '../src';
import { cosmo, file, folder } from './command';
import { fitted, named } from './levels';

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
        /^list.json\[0] touches-both-edges: passable, best margin 0 px, tightest in frame \d+ at the \w+ of pipe 0's gap, limited by pipe \d$/,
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
      expect.stringMatching(/^cosmo: cut.json: expected JSON, .* position 1/),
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

  it('warns of keys that have no effect, on the terminal and in the JSON', async () => {
    const input = Buffer.from(JSON.stringify([{ ...touching, mapName: 'Zoë', radius: 8 }]));
    const { code, err, rows } = await cosmo(['solve', '-', '--json', '--fast'], { input });
    expect(err).toMatch(/^cosmo: stdin\[0] Zoë: warning: radius has no effect.*\n$/);
    expect([code, rows()[0].warnings.length]).toEqual([0, 1]);
  });

  it('leaves out the shortfall if asked to', async () => {
    const { code, out } = await cosmo(['solve', blockedFile, '--no-shortfall']);
    expect([code, out]).toEqual([1, expect.stringMatching(/blocked in frame 68 by pipe 1\n$/)]);
  });

  it('leaves a list that holds no levels, but not one with many bad levels among the good', async () => {
    const junk = await cosmo(['solve', '-'], { input: JSON.stringify(new Array(1e6).fill(0)) });
    expect([junk.code, junk.err.split('\n').slice(20)]).toEqual([
      2,
      ['cosmo: stdin: 20 bad levels in a row; the last 999980 were not read', ''],
    ]);
    const mixed = await cosmo(['solve', '-', '--fast'], {
      input: JSON.stringify(new Array(30).fill([0, touching]).flat()),
    });
    expect(mixed.out.match(/passable/g)).toHaveLength(30);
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

  it('compare names the rule that would explain a trace, or suspects rounding', async () => {
    const level = { ...touching, cosmo: { ...touching.cosmo, gravity: 1 / 3 } };
    const { trace } = simulate(parseLevel({ ...level, rules: { bounce: 'instant' } }), [2], { trace: true });
    const hintFor = async (rules, rows) => {
      const input = rows
        .slice(0, 9)
        .map((row) => JSON.stringify(row))
        .join('\n');
      const { code, out } = await cosmo(['compare', file('guess.json', { ...level, rules }), '-'], { input });
      return [code, out.split('\n')[1]];
    };
    expect(await hintFor({}, trace)).toEqual([1, 'hint: the whole trace agrees with rules.bounce set to "instant"']);
    expect((await hintFor({ bounce: 'instant', noBounceAbove: 999 }, trace))[1]).toContain(
      'without rules.noBounceAbove',
    );
    const rounded = trace.map(({ y, bounce }) => ({ y: Number(y.toFixed(2)), bounce }));
    expect((await hintFor({ bounce: 'instant' }, rounded))[1]).toContain('rounding');
  });

  it('compare holds the motion alone against a game', async () => {
    const { trace, state } = simulate(
      sampleLevel(games.flappybird, { seed: 1, pipes: 2 }),
      ({ cosmo }) => cosmo.y > 350,
      { trace: true },
    );
    const recording = file('flappybird.json', { trace, end: state });
    expect(await cosmo(['compare', 'flappybird', recording])).toMatchObject({
      code: 0,
      out: expect.stringMatching(/no pipes .* ends as "crashed"/),
    });
    expect((await cosmo(['compare', 'floppybird', recording])).code).toBe(1);
  });

  it('compare tests a game against the pipes that a recording lists', async () => {
    const level = sampleLevel(games.flappybird, { seed: 1, pipes: 2 });
    const { trace, state } = simulate(level, ({ cosmo }) => cosmo.y > 350, { trace: true });
    const against = (pipes) => cosmo(['compare', 'flappybird', file('piped.json', { pipes, trace, end: state })]);
    expect((await against(level.pipes)).out).toBe('identical: the model and the recorded run agree in every frame\n');
    expect((await against(level.pipes.slice(1))).code).toBe(1);
    expect((await against([])).out).toContain('no pipes');
    expect((await against([{}])).err).toContain('piped.json: pipes[0].position');
    const input = trace.map((row) => JSON.stringify(row)).join('\n');
    expect((await cosmo(['compare', 'flappybird', '-'], { input })).code).toBe(0);
  });

  it('games lists the games with their credit, prints one, and draws a level from its name or file', async () => {
    expect((await cosmo(['games'])).out).toMatch(/^flappybird +covering +https:\S+FlapPyBird$/m);
    expect((await cosmo(['games', '--json'])).rows().map(({ name }) => name)).toEqual(Object.keys(games));
    const { out } = await cosmo(['games', 'flappybird']);
    expect(JSON.parse(out)).toEqual(games.flappybird);
    expect((await cosmo(['games', file('mine.json', out), '--seed', '-5', '--json'])).rows()).toEqual([
      sampleLevel(games.flappybird, { seed: -5, pipes: 10 }),
    ]);
  });

  it("generate takes a game's constants, and a negative seed", async () => {
    const { out } = await cosmo(['generate', '--game', 'flappybird', '--seed', '-5', '--pipes', '2']);
    expect(JSON.parse(out)).toEqual(generateLevel({ seed: -5, pipes: 2, margin: 5, base: games.flappybird }));
  });

  it('pilot needs only the live state and the pipes of a game', async () => {
    const pipes = [{ position: 200, topHeight: 100, gap: 120, width: 9 }];
    const lines = [
      { cosmo: { y: 372, velocity: 10 }, pipes },
      { y: 372, velocity: 10, x: null },
      { cosmo: { y: 372, velocity: 10 }, pipes, rules: { noBounceAbove: 'all' } },
      { cosmo: { velocity: 10 }, pipes },
      [],
    ];
    const { code, err, rows } = await cosmo(
      ['pilot', '--game', file('immediate.json', { ...games.flappybird, rules: { bounce: 'immediate' } })],
      { input: lines.map((line) => JSON.stringify(line)).join('\n') },
    );
    const errors = [/^rules.noBounceAbove/, /^cosmo.y/, /^expected an object/].map((text) => ({
      error: expect.stringMatching(text),
    }));
    expect([code, rows()]).toMatchObject([0, [{ shouldBounce: true }, { shouldBounce: true }, ...errors]]);
    expect(err).toMatch(/^cosmo: stdin: warning: pipes\[0].width has no effect.*\n$/);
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
    const plan = { cause: 'start', passable: true, margin: 0 };
    expect([code, rows()]).toEqual([0, [{ ...answer, ...plan }, error, error, error, answer]]);
  });
});

describe('the command line', () => {
  it.each([
    [['--help'], 'verify [options] <LEVEL> <PROOF>'],
    [['solve', '-h'], '--min-margin <PX>'],
    [['generate', '--help'], '--seed <N>'],
    [['help'], 'games [options] [NAME]'],
    [['--version'], '.'],
  ])('answers %j', async (args, text) => {
    expect(await cosmo(args)).toMatchObject({ code: 0, out: expect.stringContaining(text) });
  });

  it.each([
    [[], 'Usage: cosmo [options] [command]'],
    [['fly'], "unknown command 'fly'; see cosmo --help"],
    [['--fly'], "unknown option '--fly'; see cosmo --help"],
    [['solve', touchingFile, '--svg', '--json'], '--svg: expected a value'],
    [['solve', touchingFile, '--min-margin'], 'argument missing'],
    [['solve', touchingFile, '--min-margin', '-1'], '--min-margin: expected a number from 0 up'],
    [['pilot', '--game', 'constructor'], 'the games are flappy-bird-gymnasium'],
    [['generate', '--game', 'flappybird', '--base', touchingFile], 'cannot be used with'],
    [['games', touchingFile], 'touching.json: expected an endless game, found a level: ask cosmo solve'],
    [['games', '--pipes', '3'], 'name the game'],
    [['solve'], "missing required argument 'FILE'; see cosmo solve --help"],
    [['verify', touchingFile], "missing required argument 'PROOF'; see cosmo verify --help"],
    [['verify', touchingFile, touchingFile], 'touching.json: format: expected a whole proof'],
    [['solve', touchingFile, '--quick'], "unknown option '--quick'; see cosmo solve --help\n"],
    [['solve', touchingFile, '--min-margin='], '--min-margin: expected a number'],
    [['solve', touchingFile, '--min-interval', '1.5'], '--min-interval: expected a whole number'],
    [['solve', touchingFile, '--svg', touchingFile], 'cannot be made a folder'],
    [['generate', '--seed', 'x'], '--seed: expected a whole number'],
    [['generate', '--spacing', '1e9'], 'spacing: expected a level of at most'],
    [['generate', '--margin', '500'], 'margin: expected a margin that a level can have'],
    [['generate', '--margin', '5', '--window', '3'], 'cannot be used with'],
    [['generate', '--window', '0'], 'tapWindow: expected an integer from 1 to 1000'],
    [['solve', touchingFile, '--fast', '--objective', 'safest'], 'cannot be used with'],
    [['solve', touchingFile, '--objective', 'best'], 'Allowed choices are any, safest, fewest'],
    [['label', '-'], 'standard input holds the states'],
    [['pilot', '--tolerance', '-1'], '--tolerance: expected a number from 0 up'],
    [['pilot', '--objective', 'best'], 'Allowed choices are any, safest, fewest'],
  ])('refuses %j', async (args, message) => {
    expect(await cosmo(args)).toMatchObject({ code: 2, out: '', err: expect.stringContaining(message) });
  });
});
