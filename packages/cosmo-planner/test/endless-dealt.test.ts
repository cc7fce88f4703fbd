// Games with jumps, stages and speeds, at the narrowest gaps that are still called safe: there an unsound step would show.
import { parseGame } from '@games/cosmo-physics';
import {
  cosmoCanDeal,
  cosmoDealtCases,
  cosmoDealtGame,
  cosmoExhaust,
  cosmoPlayEndless,
  cosmoSurvivesForever,
} from '@games/testkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { verifyProof } from '../src';
import { createEndlessAdvisor, createEndlessPilot, judgeEndless, verifyEndless } from '../src/endless';
import { tightest, widened, withEndless, withRules } from './endless-games';

const demands = fc.constantFrom({}, {}, { minMargin: 1 }, { minBounceInterval: 3 });
const MAX_STATES = 60_000;

/** Games that differ in one way, which may make them harder. */
function neighboursOf(game) {
  const { maxJump = 0, stages = [] } = game.endless;
  const { speeds = [] } = game.rules;
  const later = (steps) => steps.map((step) => ({ ...step, after: step.after + 1 }));
  const lastStages = [{ gap: 6 }, { maxJump: 30 }, { spacing: 9 }, { topHeight: [0, 14] }];
  return [
    widened(game, -1),
    withEndless(game, { maxJump: maxJump + 4 }),
    withEndless(game, { stages: later(stages) }),
    ...lastStages.map((stage) => withEndless(game, { stages: [...stages, { after: 6, ...stage }] })),
    withRules(game, { speeds: later(speeds) }),
    ...[1.5, 4].map((pipeSpeed) => withRules(game, { speeds: [...speeds, { after: 6, pipeSpeed }] })),
  ].filter((other) => JSON.stringify(parseGame(other)) !== JSON.stringify(parseGame(game)));
}

it.each(cosmoDealtCases)('$name', ({ game, expected }) => {
  expect(judgeEndless(game).verdict).toBe(expected.verdict);
});

it('gives only killing runs that the game can deal and no flight passes', () => {
  const property = fc.property(fc.nat().map(cosmoDealtGame), demands, (game, options) => {
    const { verdict, level, proof } = judgeEndless(game, { maxSight: 1, ...options });
    fc.pre(verdict === 'unbeatable');
    expect(cosmoCanDeal(game, level.pipes)).toBe(true);
    expect(cosmoExhaust({ ...game, pipes: level.pipes }, options).passable).toBe(false);
    expect(verifyProof(level, proof)).toBe(Object.keys(options).length === 0);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it('accepts a proof only for games that brute force survives', () => {
  const property = fc.property(fc.nat(), demands, (seed, options) => {
    const { game, proof, sight } = tightest(cosmoDealtGame(seed), options);
    for (const safe of [game, ...neighboursOf(game).filter((other) => verifyEndless(other, proof, options))]) {
      expect(cosmoSurvivesForever(safe, sight, { ...options, maxStates: MAX_STATES })).not.toBe(false);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 8 });
});

it('keeps the pilot and a shielded agent alive, at their pace, without being told which pipe is next', () => {
  const property = fc.property(fc.nat(), demands, fc.boolean(), (seed, options, scrolls) => {
    const { game, proof, sight } = tightest(cosmoDealtGame(seed), options);
    const advise = createEndlessAdvisor(game, { ...options, proof });
    const shielded = (reading, frame) => {
      const { wait, bounce } = advise(reading);
      expect(wait || bounce).toBe(true);
      return bounce && (!wait || (frame * 0.618) % 1 < 0.4);
    };
    for (const pilot of [createEndlessPilot(game, { ...options, proof }), shielded]) {
      let [frame, lastTap] = [0, -Infinity];
      const paced = ({ cosmo, pipes }) => {
        if (!pilot({ cosmo, pipes }, ++frame)) return false;
        expect(frame - lastTap).toBeGreaterThanOrEqual(options.minBounceInterval ?? 1);
        lastTap = frame;
        return true;
      };
      expect(cosmoPlayEndless(game, paced, { seed, pipes: 40, sight, scrolls })).toBe(40);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 12 });
});
