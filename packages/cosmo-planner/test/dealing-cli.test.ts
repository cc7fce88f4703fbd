import { games } from '@games/cosmo-physics/games';
import { cosmoCanDeal, cosmoDealtCases, cosmoPlayEndless, cosmoSurvivesForever } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { MAX_ENVIRONMENTS } from '../src/cli/environments';
import { createEndlessAdvisor, createEndlessPilot } from '../src/endless';
import { cosmo, file } from './command';
import { withEndless, zigzag } from './endless-games';
import { seeds } from './levels';

const roomy = withEndless(zigzag, { gap: 14 });
const jumpy = cosmoDealtCases.find(({ name }) => name === 'a far jump kills').game;
const [roomyFile, jumpyFile] = [file('roomy.json', roomy), file('jumpy.json', jumpy)];
const linesOf = (values) => ({ input: values.map((value) => JSON.stringify(value)).join('\n') });

describe('cosmo endless', () => {
  it('judges at a margin and a pace, which cosmo verify holds a proof to', async () => {
    const [proof, demands] = [file('proof.json', ''), ['--min-margin', '1', '--min-interval', '2']];
    const words = 'safe with a margin of 1 units and bounces 2 frames apart';
    expect((await cosmo(['endless', roomyFile, ...demands, '--proof', proof])).out).toMatch(`roomy.json: ${words}: `);
    expect(await cosmo(['verify', roomyFile, proof, ...demands])).toMatchObject({
      code: 0,
      out: `valid: the game is ${words}\n`,
    });
    for (const more of [
      ['--min-margin', '5'],
      ['--min-interval', '9'],
    ]) {
      expect((await cosmo(['verify', roomyFile, proof, ...more])).code).toBe(1);
    }
  });

  it('writes no proof for a run that kills only at the margin asked for', async () => {
    const { code, out, err } = await cosmo(['endless', roomyFile, '--min-margin', '6', '--proof', file('no.json', '')]);
    expect([code, err]).toEqual([1, 'cosmo: no.json: not written, since there is no proof\n']);
    expect(out).toMatch(/^roomy.json: unbeatable with a margin of 6 /);
  });

  it('suggests the maxJump that makes an unbeatable game safe', async () => {
    const { code, rows } = await cosmo(['endless', jumpyFile, '--json']);
    const [{ maxJump, level }] = rows();
    expect([code, cosmoCanDeal(jumpy, level.pipes)]).toEqual([1, true]);
    expect(maxJump).toBeGreaterThanOrEqual(6);
    expect(cosmoSurvivesForever(withEndless(jumpy, { maxJump }), 3)).toBe(true);
    expect((await cosmo(['endless', jumpyFile])).out).toContain(`of the last: "maxJump": ${maxJump}\n`);
    expect((await cosmo(['endless', jumpyFile, '--no-suggestion'])).out).not.toContain('maxJump');
  });

  it.each([[[0, 24]], [{ min: 0, max: 24, step: 24 }]])(
    'suggests no limit that would pin a top from %j',
    async (topHeight) => {
      const pinned = file('pinned.json', withEndless(jumpy, { topHeight }));
      expect((await cosmo(['endless', pinned, '--json'])).rows()).toMatchObject([
        { verdict: 'unbeatable', maxJump: null },
      ]);
    },
  );

  it('says that the suggestion replaces the limits of stages', async () => {
    const staged = file('lifted.json', withEndless(jumpy, { maxJump: 6, stages: [{ after: 2, maxJump: 24 }] }));
    expect((await cosmo(['endless', staged])).out).toMatch(/"maxJump": [\d.]+, in each stage too\n$/);
  });

  it('gives each limit that is asked for', async () => {
    const args = ['endless', jumpyFile, '--limit', 'maxJump', '--limit', 'spacing'];
    const [{ limits, maxJump }] = (await cosmo([...args, '--json'])).rows();
    expect([Object.keys(limits), limits.maxJump.safeAt >= maxJump]).toEqual([['maxJump', 'spacing'], true]);
    expect((await cosmo(args)).out).toContain(`safe with a spacing of ${limits.spacing.safeAt}`);
    expect(await cosmo(['endless', jumpyFile, '--limit', 'top'])).toMatchObject({
      code: 2,
      err: expect.stringContaining('Allowed choices are gap, spacing, maxJump'),
    });
  });

  it('blames no pipe for a start inside the ground', async () => {
    const buried = file('buried.json', { ...zigzag, cosmo: { ...zigzag.cosmo, y: 50 } });
    expect(await cosmo(['endless', buried])).toMatchObject({
      code: 1,
      out: 'buried.json: unbeatable: blocked in frame 0 by the floor or the ceiling\n',
      err: expect.stringContaining('cosmo.y starts inside the ground'),
    });
  });
});

/** The lines and the answers of a flight that `answer` steers, by `choose`. */
function record(game, answer, choose, seed = 1) {
  const [lines, answers] = [[], []];
  const pilot = ({ cosmo: { y, velocity }, pipes }) => {
    lines.push({ cosmo: { y, velocity }, pipes });
    answers.push(answer(lines.at(-1)));
    return choose(answers.at(-1));
  };
  expect(cosmoPlayEndless(game, pilot, { seed, pipes: 8, sight: 2 })).toBe(8);
  return { lines, answers };
}

describe('cosmo pilot --game', () => {
  it('keeps a margin and a pace by the pilot that never dies', async () => {
    const pilot = createEndlessPilot(roomy, { minMargin: 1, minBounceInterval: 2 });
    const { lines, answers } = record(roomy, pilot, Boolean);
    const { rows } = await cosmo(
      ['pilot', '--game', roomyFile, '--min-margin', '1', '--min-interval', '2'],
      linesOf(lines),
    );
    expect(rows().map(({ shouldBounce }) => shouldBounce)).toEqual(answers);
    expect(rows().flatMap(({ cause = [] }) => cause)).toEqual(['start']);
  });

  it('reports a line that has drifted', async () => {
    const { lines } = record(roomy, createEndlessPilot(roomy), Boolean);
    const drifted = { ...lines[3], cosmo: { ...lines[3].cosmo, y: lines[3].cosmo.y + 0.5 } };
    const { rows } = await cosmo(['pilot', '--game', roomyFile], linesOf([...lines.slice(0, 3), drifted]));
    expect(rows().at(-1).cause).toBe('drift');
  });
});

describe('cosmo label --game', () => {
  const staged = withEndless(roomy, { stages: [{ after: 3, gap: 11 }] });
  const stagedFile = file('staged.json', staged);

  it('keeps environments apart, and starts one anew on request', async () => {
    const flights = [({ bounce }) => bounce, ({ wait }) => !wait].map((choose, seed) =>
      record(staged, createEndlessAdvisor(staged), choose, seed),
    );
    const mixed = seeds(flights[0].lines.length).flatMap((frame) =>
      flights.map(({ lines, answers }, index) => [
        { ...lines[frame], env: ['a', 7][index], reset: frame === 0 },
        answers[frame],
      ]),
    );
    const twice = [...mixed, ...mixed];
    const { code, rows } = await cosmo(['label', '--game', stagedFile], linesOf(twice.map(([line]) => line)));
    expect([code, rows()]).toEqual([0, twice.map(([, answer]) => answer)]);
  });

  it('answers before the first pipe is on the screen', async () => {
    const { y, velocity } = games.flappybird.cosmo;
    expect((await cosmo(['label', '--game', 'flappybird'], linesOf([{ y, velocity }]))).rows()).toEqual([
      { wait: true, bounce: true },
    ]);
  });

  it('names the fault in a bad line, and goes on', async () => {
    const good = { y: 14, velocity: 0, pipes: [{ position: 24.5, topHeight: 4, gap: 14 }] };
    const lines = [
      { ...good, env: [] },
      { ...good, reset: 1 },
      { ...good, y: '14' },
      { ...good, pipes: [{}] },
      5,
      good,
    ];
    const { code, rows } = await cosmo(['label', '--game', roomyFile], linesOf(lines));
    const paths = rows().map(({ error }) => error?.split(/:|,/)[0]);
    expect([code, paths]).toEqual([
      2,
      ['env', 'reset', 'cosmo.y', 'pipes[0].position', 'expected an object', undefined],
    ]);
  });

  it('refuses one environment too many', async () => {
    const lines = [...seeds(MAX_ENVIRONMENTS + 1), 0].map((env) => ({ env, y: 14, velocity: 0 }));
    const { rows } = await cosmo(['label', '--game', roomyFile], linesOf(lines));
    expect(rows().flatMap(({ error }, index) => (error ? [index] : []))).toEqual([MAX_ENVIRONMENTS]);
  });

  it.each([
    [['--game', jumpyFile], 1, 'jumpy.json: the game is unbeatable, so'],
    [['--game', roomyFile, '--min-margin', '6'], 1, 'unbeatable with a margin of 6'],
    [['--game', roomyFile, '--time-limit', '0'], 3, 'out of time'],
    [['--game', '-'], 2, 'the game must be a file'],
    [[roomyFile, '--game', roomyFile], 2, 'usage: '],
    [[], 2, 'usage: '],
    [[roomyFile, '--min-margin', '1'], 2, 'need --game'],
  ])('answers no line given %j', async (args, code, message) => {
    expect(await cosmo(['label', ...args], linesOf([{}]))).toMatchObject({
      code,
      out: '',
      err: expect.stringContaining(message),
    });
  });
});
