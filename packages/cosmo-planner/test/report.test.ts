import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sampleLevel } from '@games/cosmo-physics';
import { games } from '@games/cosmo-physics/games';
import { describe, expect, it } from 'vitest';
import { solve } from '../src';
import { judgeEndless } from '../src/endless';
import { forecast } from '../src/people';
import { checkGame } from '../src/report';
import { cosmo, file, folder } from './command';
import { withEndless, withRules, zigzag } from './endless-games';
import { quickGame, withDraws } from './people-model';

const steep = withDraws({ spacing: 22, gap: 15, topHeight: { min: 5, max: 50, step: 5 } });
const check = (game, ...flags) => cosmo(['check', '-', ...flags], { input: JSON.stringify(game) });

describe('checkGame', () => {
  it('gives a safe game its forecasts, and the command the same JSON', async () => {
    const report = checkGame(quickGame);
    expect(report).toMatchObject({ verdict: 'safe', dependsOn: [], cures: [], unfinished: [] });
    expect(report.scores.regulars).toEqual(forecast(quickGame, { audience: 'regulars' }));
    expect(Object.keys(report.scores)).toEqual(['newcomers', 'regulars', 'experts']);
    const { code, rows } = await check(quickGame, '--json');
    expect([code, rows()]).toEqual([0, [report]]);
  });

  it('says how often an unbeatable game kills', () => {
    const { verdict, killRisk } = checkGame({ ...steep, frameTime: undefined });
    const passed = [...Array(200).keys()].filter((seed) => solve(sampleLevel(steep, { seed, pipes: 9 })).passable);
    expect([verdict, Math.abs((1 - killRisk) ** 8 - passed.length / 200) < 0.12]).toEqual(['unbeatable', true]);
  });

  it('gives cures that hold, the smallest first', () => {
    const { cures } = checkGame({ ...withDraws({ gap: 25 }, steep), frameTime: undefined });
    expect(cures.map(({ vary }) => vary).sort()).toEqual(['gap', 'maxJump', 'spacing']);
    for (const { game } of cures) expect(judgeEndless(game).verdict).toBe('safe');
    const changes = cures.map(({ vary, value }) =>
      Math.abs(Math.log(value / { gap: 25, spacing: 22, maxJump: 45 }[vary])),
    );
    expect(changes).toEqual(changes.toSorted((a, b) => a - b));
  });

  it('keeps a ramp a ramp, and a timer a timer', () => {
    const ramped = withEndless(zigzag, { spacing: undefined, every: 8, gap: 14, stages: [{ after: 6, gap: 6 }] });
    const { cures, killDetail } = checkGame(ramped);
    const cureBy = (name) => cures.find(({ vary }) => vary === name).game.endless;
    expect(cureBy('gap').gap - cureBy('gap').stages[0].gap).toBe(8);
    expect([Number.isInteger(cureBy('spacing').every), cureBy('spacing').spacing]).toEqual([true, undefined]);
    expect(killDetail.fromPipe).toBeGreaterThanOrEqual(6);
  });

  it('lists only the defaults that the file leaves open', () => {
    const { assumed } = checkGame(zigzag);
    const settled = { ceiling: 'open', touching: 'safe', unsure: ['pipeTest', 'shape'] };
    const fewer = checkGame(withRules(withEndless(zigzag, { gap: 16 }), settled)).assumed;
    const about = (sentences) =>
      [/upright box/, /top of the screen stops/, /touching/, /tested after/, /fly over/].map((words) =>
        words.test(sentences.join()),
      );
    expect([about(assumed), about(fewer)]).toEqual([
      [true, true, true, true, false],
      [false, false, false, false, true],
    ]);
  });

  it('names what it had no time for', () => {
    expect(checkGame(quickGame, { timeLimitMs: 0, audience: 'experts' })).toMatchObject({
      verdict: 'undecided',
      scores: {},
      unfinished: ['out of time for the verdict', 'out of time for the scores of experts'],
    });
  });
});

describe('cosmo check', () => {
  it('tells the verdict, the cures, the scores and the assumptions in turn, and draws the killing run', async () => {
    const svg = join(folder, 'report.svg');
    const { code, out } = await check(steep, '--svg', svg);
    expect(out).toMatch(
      /cannot always be beaten.*one pipe in \d.*Widen the gap from 15 px.*Newcomers.*Experts.*assumed/s,
    );
    expect(out).not.toMatch(/maxJump|topHeight|\de-/);
    expect([code, readFileSync(svg, 'utf8')]).toEqual([1, expect.stringContaining('a killing run')]);
  });

  it('answers for the people whose scores it is given, and draws their curve', async () => {
    const svg = join(folder, 'scores.svg');
    const { out } = await check(quickGame, '--scores', file('scores.txt', '0\n3\n1\n9\n4\n'), '--svg', svg);
    expect([out.includes('Your players: half'), out.includes('Newcomers')]).toEqual([true, false]);
    expect(readFileSync(svg, 'utf8')).toContain('your players');
  });

  it.each([
    [
      withRules(withEndless(zigzag, { gap: 8, topHeight: 4 }), { unsure: ['touching'] }),
      [],
      'depends on whether just touching',
    ],
    [
      withEndless(
        { ...games.flappybird, pipeSpeed: 12, canvasWidth: 160 },
        { firstPosition: 600, spacing: 600, topHeight: [30, 280] },
      ),
      [],
      'come onto the screen too late',
    ],
    [quickGame, ['--time-limit', '0'], 'It ran out of time for the verdict'],
  ])('says why there is no verdict (%#)', async (game, flags, words) => {
    expect(await check(game, ...flags)).toMatchObject({ code: 3, out: expect.stringContaining(words) });
  });

  it('asks for a frame rate, and still gives the verdict', async () => {
    expect(await check(zigzag)).toMatchObject({ code: 0, out: expect.stringContaining('"frameTime"') });
  });
});
