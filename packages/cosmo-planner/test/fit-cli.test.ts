import { fileURLToPath } from 'node:url';
import { parseLevel, simulate } from '@games/cosmo-physics';
import { describe, expect, it } from 'vitest';
import { cosmo, file } from './command';

const sizes = { cosmo: { x: 60, width: 30, height: 24 }, pipeWidth: 50, canvasHeight: 600, groundHeight: 0 };
const settings = {
  ...sizes,
  cosmo: { ...sizes.cosmo, y: 200, velocity: 0, gravity: 1000 / 3600, bouncePower: -350 / 60 },
  pipeSpeed: 3,
  rules: { bounce: 'immediate', ceiling: 'slide', touching: 'safe', maxFallSpeed: 9 },
};
const endless = { firstPosition: 400, spacing: 250, topHeight: [100, 200], gap: 150 };
const game = { ...settings, endless };

function record(changes = {}, restsFor = 0) {
  const level = parseLevel({ ...settings, ...changes, pipes: [{ position: 1200, topHeight: 0, gap: 999 }] });
  const player = ({ frameNumber: frame, cosmo: { y } }) =>
    frame > restsFor && (frame > 100 && frame < 240 ? frame % 9 === 0 : y > 480);
  return simulate(level, player, { trace: true }).trace;
}
const csv = (rows, log = (y) => y) => rows.map(({ y, bounce }) => `${log(y)},${Number(bounce)}\n`).join('');
const rows = record();
const missedTap = rows.map((row) => (row === rows.find(({ bounce }) => bounce) ? { ...row, bounce: false } : row));
const [exact, whole] = [file('exact.csv', csv(rows)), file('whole.csv', csv(rows, Math.floor))];

describe('cosmo fit', () => {
  it('completes a base that has only sizes, per second too', async () => {
    const base = file('base.json', { ...sizes, pipeSpeed: 180, endless });
    const { code, rows: printed, err } = await cosmo(['fit', whole, '--base', base, '--per-second', '60', '--json']);
    expect([code, printed()]).toEqual([
      0,
      [
        {
          ...game,
          rules: { ...game.rules, touching: undefined, unsure: ['touching', 'pipeTest'] },
          frameTime: 1000 / 60,
        },
      ],
    ]);
    expect(err).toMatch(
      /fitted \d+ frames, with y off by at most [\d.]+\n.*gravity is 1000 and bouncePower -350, with maxFallSpeed 540;.*\n.*touching, pipeTest\n$/,
    );
  });

  it('refuses a base that is per frame where it should be per second', async () => {
    const base = file('frames.json', { ...sizes, pipeSpeed: 3, endless });
    expect(await cosmo(['fit', whole, '--base', base, '--per-second', '60'])).toMatchObject({
      code: 2,
      out: '',
      err: expect.stringContaining('pipeSpeed: expected values per second, found 3'),
    });
  });

  it('without a base prints a null for each size, which the other commands name', async () => {
    const { out, err } = await cosmo(['fit', exact]);
    expect(err).toMatch(/exactly\n.*still to fill in.*cosmo.width.*endless/s);
    const fitted = file('fitted.json', out);
    expect(await cosmo(['check', fitted])).toMatchObject({
      code: 2,
      err: expect.stringMatching(/cosmo.x, .*pipeWidth, .*endless.gap.*found null/),
    });
    expect(JSON.parse((await cosmo(['fit', exact, '--base', fitted])).out)).toEqual(JSON.parse(out));
  });

  it('takes what an older draft made up for missing, and a timer in seconds', async () => {
    const base = {
      ...game,
      pipeSpeed: 180,
      endless: { ...endless, spacing: undefined, every: [1.1, 2] },
      toFillIn: ['cosmo.x', 'pipeWidth'],
    };
    const { rows: printed } = await cosmo([
      'fit',
      exact,
      '--base',
      file('older.json', base),
      '--per-second',
      '50',
      '--json',
    ]);
    expect(printed()[0]).toMatchObject({
      cosmo: { x: null, width: 30 },
      pipeWidth: null,
      pipeSpeed: 3.6,
      endless: { every: [55, 100] },
    });
    expect(printed()[0]).not.toHaveProperty('toFillIn');
  });

  it("keeps a level's pipes, and minds its floor", async () => {
    const level = {
      ...settings,
      rules: { ...settings.rules, pipeTest: 'last' },
      canvasHeight: 400,
      pipes: [{ position: 300, topHeight: 100, gap: 150 }],
    };
    const base = file('level.json', level);
    const low = await cosmo(['fit', exact, '--base', base]);
    expect([JSON.parse(low.out), low.err]).toEqual([level, expect.stringContaining('the hitbox is below the floor')]);
    const resting = csv(record({ rules: { ...settings.rules, floor: 'stop' } }, 90));
    const { out, err } = await cosmo(['fit', '-', '--base', base], { input: resting });
    expect(JSON.parse(out)).toMatchObject({ canvasHeight: 600, rules: { floor: 'stop' } });
    expect(err).toContain('the floor is moved to 600');
  });

  it('suspects a centred y from where the ceiling is', async () => {
    const input = csv(record({ rules: { ...settings.rules, ceilingY: 12 } }));
    const { err } = await cosmo(['fit', '-', '--base', file('game.json', game)], { input });
    expect(err).toContain('set rules.hitboxOffset to {"x":-15,"y":-12}');
  });

  it('says that a fit is poor, prints no game, and exits with 1', async () => {
    const { code, out, err } = await cosmo(['fit', '-'], { input: csv(missedTap) });
    expect([code, out, err]).toEqual([1, '', expect.stringMatching(/POOR FIT.*off by at most.*\n.*breaks in row/)]);
  });

  it('names the option that mends a log', async () => {
    const input = `t,h,flap\n${rows.map(({ y, bounce }) => `7,${(300 - y) / 64},${bounce ? 'jump' : 'wait'}\n`).join('')}`;
    const args = ['fit', '-'];
    for (const [advice, ...flags] of [
      ['found the columns "t", "h", "flap"; give each', '--column', 'y=h', '--column', 'bounce=flap'],
      ['with --tap WORD', '--tap', 'jump'],
      ['with --y-up TOP', '--y-up', String(300 / 64)],
    ]) {
      expect(await cosmo(args, { input })).toMatchObject({ out: '', err: expect.stringContaining(advice) });
      args.push(...flags);
    }
    expect(JSON.parse((await cosmo(args, { input })).out).cosmo.gravity).toBeCloseTo(settings.cosmo.gravity / 64, 12);
    expect((await cosmo(['fit', exact, '--column', 'height'])).err).toContain('expected FIELD=NAME');
    expect((await cosmo(['fit', exact, '--base', file('seven.json', '7')])).err).toContain('a game or a level');
  });
});

describe('cosmo compare', () => {
  const compare = (changes, ...args) => cosmo(['compare', file('guess.json', { ...game, ...changes }), ...args]);

  it('suggests the last digit of a log in world units', async () => {
    const cosmo = Object.fromEntries(Object.entries(game.cosmo).map(([key, value]) => [key, value / 64]));
    const world = { cosmo, canvasHeight: 600 / 64, pipeSpeed: 3 / 64, rules: { ...game.rules, maxFallSpeed: 9 / 64 } };
    for (const digits of [1, 2]) {
      const log = file(
        'world.csv',
        csv(rows, (y) => (y / 64).toFixed(digits)),
      );
      expect((await compare(world, log)).out).toContain(`agrees with --tolerance ${(0.1 ** digits).toFixed(digits)}`);
    }
  });

  it('takes a tolerance, and suggests one', async () => {
    expect((await compare({}, whole)).out).toContain('the whole trace agrees with --tolerance 1');
    expect(await compare({}, whole, '--tolerance', '1')).toMatchObject({
      code: 0,
      out: expect.stringMatching(/^within 1/),
    });
  });

  it("reads a velocity that is logged per second at the game's frame rate", async () => {
    const log = (fps) =>
      `y,bounce,velocity\n${rows.map((row) => `${row.y},${row.bounce},${row.velocity * fps}\n`).join('')}`;
    const against = (changes, fps) => compare(changes, file('speeds.csv', log(fps)), '--tolerance', '1e-9');
    const frameTime = 1000 / 60;
    expect(await against({ frameTime }, 1)).toMatchObject({ code: 0, err: '' });
    expect(await against({ frameTime }, 60)).toMatchObject({ code: 0, err: expect.stringContaining('60 fps') });
    expect(await against({ frameTime }, 50)).toMatchObject({ code: 1, out: expect.stringContaining('velocity is') });
    expect(await against({}, 60)).toMatchObject({ code: 1, err: expect.stringContaining('give the game a frameTime') });
  });

  it('hints at the change that gets furthest, and at all that a fit would change', async () => {
    const { out } = await compare({ rules: { ceilingY: -5 } }, exact);
    expect(out).toMatch(/hint: the trace agrees until frame \d+ with rules.maxFallSpeed set to 9\n/);
    expect(out).toContain('rules.bounce "immediate", rules.ceiling "slide", no rules.ceilingY, rules.maxFallSpeed 9:');
  });

  it('names a gravity that is off by the frame rate', async () => {
    const { out } = await compare({ cosmo: { ...game.cosmo, gravity: 1000 / 60 } }, whole);
    expect(out).toMatch(/fit cosmo.gravity 0.2777777778, to within.*\nhint: gravity is 60 times too large/);
  });

  it('passes on what a fit finds wrong with the log', async () => {
    const hintFor = async (text) => (await compare({}, file('bad.csv', text))).out;
    expect(await hintFor(csv(rows, (y) => 600 - y))).toMatch(/points up.*--y-up TOP/);
    expect(await hintFor(csv(missedTap))).toContain('breaks in row');
  });

  it('does not blame rounding for a run that ends otherwise, and has no hint for one too short to fit', async () => {
    const pipes = [{ position: 1200, topHeight: 0, gap: 999 }];
    const early = { pipes, trace: rows.slice(0, 50), end: { y: rows[50].y, status: 'crashed' } };
    expect((await compare({}, file('early.json', early))).out).toMatch(/^frame 50: status[^\n]*\n$/);
    expect((await compare({}, file('short.csv', '200,0\n190,0\n170,0'))).out).toMatch(/^frame 1: y[^\n]*\n$/);
  });

  it('points to a table for a game that rounds y, and doubts no table that a fit cannot follow', async () => {
    const log = fileURLToPath(new URL('../../cosmo-physics/test/samples/engines/pygame-1.csv', import.meta.url));
    expect((await compare({}, log)).out).toContain('the heights fit a motion table');
    const rules = { motion: [{ velocity: 0, fall: 0, bounce: 0 }] };
    expect((await compare({ rules }, file('twice.csv', csv(missedTap)))).out).not.toContain('breaks in row');
  });

  it('refuses an end that has no status', async () => {
    const trace = file('end.json', { trace: rows, end: { y: 1, status: 'dead' } });
    expect(await compare({}, trace)).toMatchObject({ code: 2, err: expect.stringContaining('end.status') });
  });
});

describe('a fitted game in the other commands', () => {
  it('is told from a level, with the command to use', async () => {
    const closed = file('closed.json', { ...game, endless: { ...endless, gap: 10 } });
    const [level, proof] = [file('run.json', ''), file('proof.json', '')];
    await cosmo(['endless', closed, '--no-suggestion', '--level', level, '--proof', proof]);
    for (const [advice, ...args] of [
      ['cosmo games GAME --pipes N', 'solve', closed],
      ['ask cosmo solve', 'forecast', level],
      ['cosmo endless --level FILE', 'verify', closed, proof],
      ['cosmo endless --level FILE', 'verify', 'coding-train', proof],
    ]) {
      expect(await cosmo(args)).toMatchObject({ code: 2, err: expect.stringContaining(advice) });
    }
  });

  it('gets no answer for later speeds that were left per second', async () => {
    const rules = { speeds: [{ after: 5, pipeSpeed: 240 }] };
    expect((await cosmo(['games', file('ramp.json', { ...game, rules })])).err).toContain(
      'rules.speeds[0].pipeSpeed: expected values per frame',
    );
  });
});
