// Screens, unsure rules and timers against brute force, at the narrowest gaps that are still called safe.
import { sampleLevel, simulate } from '@games/cosmo-physics';
import { games } from '@games/cosmo-physics/games';
import {
  cosmoCanDeal,
  cosmoDealtGame,
  cosmoExhaust,
  cosmoPlayEndless,
  cosmoReadings,
  cosmoSmallGame,
  cosmoSurvivesForever,
} from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { verifyProof } from '../src';
import { createEndlessAdvisor, createEndlessPilot, judgeEndless, limitsOf, verifyEndless } from '../src/endless';
import { tightest, withEndless, withRules, zigzag } from './endless-games';

const MAX_STATES = 40_000;

/** The pilot and a shielded agent, made for `game`, survive `played`. */
function expectSurvival({ game, proof, sight }, played, seed) {
  const advise = createEndlessAdvisor(game, { proof });
  let frame = 0;
  const shielded = (reading) => {
    const { wait, bounce } = advise(reading);
    expect(wait || bounce).toBe(true);
    return bounce && (!wait || (++frame * 0.618) % 1 < 0.4);
  };
  for (const pilot of [createEndlessPilot(game, { proof }), shielded]) {
    expect(cosmoPlayEndless(played, pilot, { seed, pipes: 30, sight, scrolls: seed % 2 === 0 })).toBe(30);
  }
}

describe('a screen', () => {
  const far = withEndless(
    { ...games.flappybird, pipeSpeed: 12, canvasWidth: 160 },
    { firstPosition: 600, spacing: 600, topHeight: [30, 280] },
  );

  it('keeps "safe" from a game that it shows too late, and says what would do', () => {
    const { verdict, lookahead } = judgeEndless(far);
    expect(verdict).toBe('undecided');
    const unseen = judgeEndless({ ...far, canvasWidth: null });
    expect(unseen).toMatchObject({ verdict: 'safe', lookahead });
    expect(verifyEndless(far, unseen.proof)).toBe(false);
    expect(verifyEndless({ ...far, canvasWidth: far.cosmo.x + lookahead }, unseen.proof)).toBe(true);
  });

  it('says when it shows too few pipes for a sight', () => {
    const { tried } = judgeEndless({ ...withEndless(zigzag, { gap: 9 }), canvasWidth: 10 });
    expect(tried.map(({ outcome }) => outcome)).toEqual(['lost', 'off-screen']);
  });

  it('holds the verdict, the verifier, the pilot and the shield to what brute force can see', () => {
    const property = fc.property(fc.nat(), fc.integer({ min: 12, max: 34 }), (seed, canvasWidth) => {
      const found = tightest({ ...(seed % 2 ? cosmoDealtGame : cosmoSmallGame)(seed), canvasWidth });
      const { game, proof, sight } = found;
      const narrower = [2, 4, 8].map((less) => ({ ...game, canvasWidth: canvasWidth - less }));
      for (const safe of [game, ...narrower.filter((other) => verifyEndless(other, proof)).slice(-1)]) {
        expect(cosmoSurvivesForever(safe, sight, MAX_STATES)).not.toBe(false);
      }
      expectSurvival(found, game, seed >> 1);
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });
});

describe('unsure rules', () => {
  const doubts = fc.subarray(['ceiling', 'touching', 'pipeTest', 'shape'], { minLength: 1 });

  it('are safe only if each reading is, and the pilots survive each', () => {
    const property = fc.property(fc.nat(), doubts, (seed, unsure) => {
      const found = tightest(withRules(cosmoSmallGame(seed), { unsure, noBounceAbove: -4 }));
      const readings = cosmoReadings(found.game);
      // A proof's checkpoints go by the back of the box.
      const boxed = readings.filter(({ cosmo }) => cosmo.width === found.game.cosmo.width);
      for (const reading of boxed) expect(verifyEndless(reading, found.proof)).toBe(true);
      const reading = readings[seed % readings.length];
      expect(cosmoSurvivesForever(reading, found.sight, MAX_STATES)).not.toBe(false);
      expectSurvival(found, reading, seed);
    });
    fc.assert(property, { seed: 2, numRuns: 10 });
  });

  it('are unbeatable only if each reading has a run that brute force cannot pass', () => {
    const property = fc.property(fc.nat(), doubts, (seed, unsure) => {
      const game = withRules(withEndless(cosmoSmallGame(seed), { gap: 3 + (seed % 4) }), { unsure });
      const { verdict, level, proof, readings: runs } = judgeEndless(game, { maxSight: 1 });
      fc.pre(verdict === 'unbeatable');
      expect([cosmoCanDeal(game, level.pipes), verifyProof(level, proof)]).toEqual([true, true]);
      for (const reading of cosmoReadings(game)) {
        expect(runs.some(({ level: { pipes } }) => !cosmoExhaust({ ...reading, pipes }).passable)).toBe(true);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 15 });
  });

  it('name only the rule that the verdict hangs on', () => {
    const game = withRules(withEndless(zigzag, { gap: 11 }), { unsure: ['ceiling', 'touching'] });
    expect(judgeEndless(game, { maxSight: 1 })).toMatchObject({ verdict: 'undecided', dependsOn: ['touching'] });
  });

  it('widen the limits, and leave samples as written', () => {
    const plain = games['flappy-bird-gymnasium'];
    const doubted = withRules(plain, { unsure: ['shape', 'pipeTest'] });
    const [sure, unsure] = [zigzag, withRules(zigzag, { unsure: ['shape', 'pipeTest'] })].map((game) =>
      limitsOf(game, 'gap', { maxSight: 1 }),
    );
    expect(unsure.safeAt).toBeGreaterThan(sure.safeAt);
    expect(unsure.unbeatableAt).toBeLessThan(sure.unbeatableAt);
    const level = sampleLevel(doubted, { seed: 1, pipes: 20 });
    expect(level).toEqual(sampleLevel(plain, { seed: 1, pipes: 20 }));
    const causes = [];
    const pilot = createEndlessPilot(doubted, { onPlan: ({ cause }) => causes.push(cause) });
    expect([simulate(level, pilot).state.status, causes]).toEqual(['passed', ['start']]);
  });
});

describe('a timer', () => {
  const timed = (game, every) => withEndless(game, { spacing: undefined, every });

  it.each([7, 8, 12])('of %i frames has the verdict of its spacing', (every) => {
    const game = withEndless(zigzag, { gap: 9 });
    const { verdict, sight } = judgeEndless(withEndless(game, { spacing: every * game.pipeSpeed }));
    expect(judgeEndless(timed(game, every))).toMatchObject({ verdict, ...(sight && { sight }) });
  });

  it('with a part of a frame is safe only if rounding either way is', () => {
    const property = fc.property(fc.nat(), fc.integer({ min: 5, max: 9 }), (seed, frames) => {
      const found = tightest(timed(cosmoSmallGame(seed), frames + 0.5));
      const rounded = timed(found.game, [frames, frames + 1]);
      expect(cosmoSurvivesForever(rounded, found.sight, MAX_STATES)).not.toBe(false);
      expectSurvival(found, rounded, seed);
    });
    fc.assert(property, { seed: 4, numRuns: 5 });
  });
});
