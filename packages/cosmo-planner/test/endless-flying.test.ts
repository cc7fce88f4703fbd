import { initialState, step } from '@games/cosmo-physics';
import { games, sampleLevel } from '@games/cosmo-physics/games';
import { cosmoMotionTables, cosmoPlayEndless } from '@games/testkit';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createEndlessAdvisor, createEndlessPilot, judgeEndless, verifyEndless } from '../src/endless';
import { withCosmo, withEndless, withRules, zigzag } from './endless-games';

const gymnasium = games['flappy-bird-gymnasium'];
const play = (game, pilot, options) => cosmoPlayEndless(game, pilot, { seed: 1, pipes: 30, sight: 1, ...options });
const CLOSED = { wait: false, bounce: false };

function reporting(game, options) {
  const reports = [];
  return { reports, pilot: createEndlessPilot(game, { ...options, onPlan: (report) => reports.push(report) }) };
}
const causesOf = (reports) => [...new Set(reports.map(({ cause }) => cause))];

describe('the endless pilot', () => {
  it('keeps the room that it reports, with about a tap for each hop', () => {
    const { pilot, reports } = reporting(gymnasium);
    let [least, taps, frames] = [Infinity, 0, 0];
    const watched = ({ cosmo: { x, y, velocity }, pipes }) => {
      const [{ position, topHeight, gap } = {}] = pipes;
      if (position < x + 34 && position + 52 > x) least = Math.min(least, y - topHeight, topHeight + gap - y - 24);
      const bounces = pilot({ cosmo: { y, velocity }, pipes });
      [taps, frames] = [taps + bounces, frames + 1];
      return bounces;
    };
    expect(play(gymnasium, watched, { pipes: 100 })).toBe(100);
    expect(reports).toEqual([{ cause: 'start', passable: true, margin: expect.any(Number) }]);
    // The game is safe with 31 px less of a gap, and a hop takes 19 frames.
    expect(reports[0].margin).toBeGreaterThan(31 / 4);
    expect(least).toBeGreaterThanOrEqual(reports[0].margin);
    expect(taps).toBeLessThan((1.3 * frames) / 19);
  });

  it('reports a game whose bounce is weaker than it was told, and survives it', () => {
    const { pilot, reports } = reporting(gymnasium);
    const bare = ({ cosmo: { y, velocity }, pipes }) => pilot({ cosmo: { y, velocity }, pipes });
    expect(play(withCosmo(gymnasium, { bouncePower: -8.7 }), bare)).toBe(30);
    expect(causesOf(reports)).toEqual(['start', 'drift']);
  });

  it('makes up for a game that rounds y down in each frame of a long hop', () => {
    const game = {
      cosmo: { x: 60, y: 480, velocity: 0, gravity: 0.25, bouncePower: -12, width: 60, height: 48 },
      pipeSpeed: 5,
      pipeWidth: 100,
      canvasHeight: 900,
      groundHeight: 0,
      rules: { bounce: 'immediate', ceiling: 'fatal', ceilingY: -100 },
      endless: { firstPosition: 1301, spacing: 720, topHeight: [100, 300, 500], gap: 300 },
    };
    const level = sampleLevel(game, { seed: 1, pipes: 10 });
    const pilot = createEndlessPilot(game);
    let state = initialState(level);
    while (state.status === 'flying') {
      state = step(level, state, pilot({ cosmo: state, pipes: level.pipes }));
      state = { ...state, y: Math.floor(state.y) };
    }
    expect(state.status).toBe('passed');
  });

  it('takes readings within its tolerance for no drift', () => {
    const { pilot, reports } = reporting(gymnasium, { tolerance: 0.5 });
    let frame = 0;
    const noisy = ({ cosmo, pipes }) => {
      const error = Math.sin(frame++) / 2;
      const misread = pipes.map((pipe) => ({
        ...pipe,
        position: pipe.position - error,
        topHeight: pipe.topHeight + error,
      }));
      return pilot({ cosmo: { ...cosmo, y: cosmo.y + error }, pipes: misread });
    };
    expect(play(gymnasium, noisy)).toBe(30);
    expect(causesOf(reports)).toEqual(['start']);
  });

  it.each([
    ['gravity', withCosmo(gymnasium, { gravity: 1.5 })],
    ['speed', { ...gymnasium, pipeSpeed: 3 }],
    ['rules', withRules(gymnasium, { bounce: 'delayed' })],
    ['tops', withEndless(gymnasium, { topHeight: [200, 220] })],
    ['gaps', withEndless(gymnasium, { gap: 90 })],
    ['spacing', withEndless(gymnasium, { spacing: 200 })],
  ])('reports a game with other %s, and flies it all the same', (_, other) => {
    const { pilot, reports } = reporting(gymnasium);
    expect(play(other, pilot, { pipes: 6, sight: 2 })).toBe(6);
    expect(causesOf(reports)).toContain('map');
  });

  it('flies a game that is safe only by its limit on jumps, in a range without a step', () => {
    const game = withEndless(zigzag, { topHeight: { min: 2, max: 22 }, maxJump: 3.5, gap: 12 });
    const { proof, sight } = judgeEndless(game);
    expect(play(game, createEndlessPilot(game, { proof }), { pipes: 500, sight })).toBe(500);
    const free = withEndless(game, { maxJump: 20 });
    expect([verifyEndless(free, proof), judgeEndless(free, { maxSight: 1 }).verdict === 'safe']).toEqual([
      false,
      false,
    ]);
  });

  it('flies by a saved proof of version 1, and refuses a game by the proof that it is unbeatable', () => {
    const narrow = withEndless(zigzag, { gap: 9 });
    const proof = readFileSync(new URL('samples/endless-proof-v1.json', import.meta.url));
    expect(play(narrow, createEndlessPilot(narrow, { proof, maxSight: 1 }), { sight: 2 })).toBe(30);
    const shut = withEndless(zigzag, { gap: 6 });
    expect(() => createEndlessPilot(shut, { proof: judgeEndless(shut).proof })).toThrow('found an unbeatable one');
  });

  it('does without room when time runs out after the verdict', () => {
    const stall = ({ stage }) => {
      for (const end = performance.now() + 1000; stage === 'margin' && performance.now() < end;);
    };
    const { pilot, reports } = reporting(games.flappybird, { timeLimitMs: 1000, onProgress: stall });
    expect(play(games.flappybird, pilot)).toBe(30);
    expect(reports[0].margin).toBe(0);
  });
});

describe('the endless advisor', () => {
  const advise = createEndlessAdvisor(gymnasium);
  const pipes = [{ position: 60, topHeight: 150, gap: 100 }];
  const cosmo = { y: 220, velocity: 8 };
  const shielded = (advisor, prefers) => (params) => {
    const { wait, bounce } = advisor(params);
    expect(wait || bounce).toBe(true);
    return wait && bounce ? prefers : bounce;
  };

  it('advises on a state by itself', () => {
    expect(advise({ cosmo, pipes })).toEqual({ wait: false, bounce: true });
    expect(advise({ cosmo: { y: 160, velocity: 0 }, pipes })).toEqual({ wait: true, bounce: false });
  });

  it.each([
    ['other constants', { cosmo: { ...cosmo, gravity: 2 }, pipes }],
    ['a velocity that the game never has', { cosmo: { ...cosmo, velocity: 8.5 }, pipes }],
    ['a gap that is too narrow', { cosmo, pipes: [{ ...pipes[0], gap: 99 }] }],
  ])('opens no move for %s', (_, params) => {
    expect(advise(params)).toEqual(CLOSED);
  });

  it.each([true, false])('keeps an agent alive that sees only the screen, and would answer %s', (prefers) => {
    const agent = shielded(advise, prefers);
    const onScreen = (params) => agent({ ...params, pipes: params.pipes.filter(({ position }) => position < 280) });
    expect([1, 2].map((seed) => play(gymnasium, onScreen, { seed }))).toEqual([30, 30]);
  });

  it('goes by firstPipeIndex in a game with stages', () => {
    const staged = createEndlessAdvisor(withEndless(gymnasium, { gap: 130, stages: [{ after: 9, gap: 100 }] }));
    expect([3, 9].map((firstPipeIndex) => staged({ cosmo, pipes, firstPipeIndex }).bounce)).toEqual([false, true]);
    expect(() => staged({ cosmo, pipes, firstPipeIndex: -1 })).toThrow(/^firstPipeIndex: /);
  });

  it('asks for the row of a table where a reading does not tell which move was made', () => {
    const game = withRules(withEndless(zigzag, { gap: 20, spacing: 24 }), { motion: cosmoMotionTables.lag });
    const agent = shielded(createEndlessAdvisor(game, { maxSight: 1 }), false);
    expect(play(game, agent)).toBe(30);
    const unphased = ({ cosmo: { y, velocity }, pipes: seen }) => agent({ cosmo: { y, velocity }, pipes: seen });
    expect(() => play(game, unphased)).toThrow(/^bounced: /);
  });
});
