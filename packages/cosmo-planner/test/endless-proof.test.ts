import { readFileSync } from 'node:fs';
import { cosmoMotionTables, cosmoSmallGame, cosmoSurvivesForever } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { gapLimits, judgeEndless, verifyEndless } from '../src/endless';
import { ramp, scaled, withCosmo, withEndless, withRules, zigzag } from './endless-games';

const { proof } = judgeEndless(zigzag);
const roomy = withEndless(zigzag, { topHeight: -50, gap: 200 });
const proofOf = (game) => judgeEndless(game).proof;

/** A game whose motion table has these rows, each as velocity, fall, bounce and stop, and which starts in the first. */
function tabled(rows, y, endless) {
  const motion = rows.map(([velocity, fall, bounce = fall, stop]) => ({ velocity, fall, bounce, stop }));
  return { ...withCosmo(withEndless(zigzag, endless), { y, phase: 0 }), rules: { ceiling: 'fatal', motion } };
}

/** A proof that is written out, not found. */
function claimFor({ endless, rules }, states) {
  return { ...proof, tops: [endless.topHeight], velocities: rules.motion.map((row) => row.velocity), safe: [states] };
}

describe('verifyEndless', () => {
  it('accepts the saved sample of version 1', () => {
    const sample = readFileSync(new URL('samples/endless-proof-v1.json', import.meta.url));
    expect(verifyEndless(withEndless(zigzag, { gap: 9 }), sample)).toBe(true);
    expect(verifyEndless(withEndless(zigzag, { gap: 8 }), sample)).toBe(false);
  });

  it('accepts the saved sample of version 2, for all that it covers and no more', () => {
    const sample = readFileSync(new URL('samples/endless-proof-v2.json', import.meta.url));
    const asked = { minMargin: 1, minBounceInterval: 2 };
    expect([asked, {}].map((options) => verifyEndless(ramp, sample, options))).toEqual([true, true]);
    for (const more of [{ minMargin: 3 }, { minBounceInterval: 3 }]) {
      expect(verifyEndless(ramp, sample, { ...asked, ...more })).toBe(false);
    }
    expect(verifyEndless(withEndless(ramp, { maxJump: 12 }), sample, asked)).toBe(false);
    expect(verifyEndless(withEndless(ramp, { stages: [{ after: 1e6, gap: 5 }] }), sample, asked)).toBe(false);
  });

  it('does no work for bands and strides that the game lacks', () => {
    const many = (first) => Array.from({ length: 4000 }, (_, index) => first + index);
    expect(verifyEndless(zigzag, { ...proof, tops: many(4), strides: many(2) })).toBe(true);
  });

  it('reads null as an empty list', () => {
    const padded = { ...proof, velocities: [...proof.velocities, 9], safe: [[...proof.safe[0], null]] };
    expect(verifyEndless(zigzag, padded, null)).toBe(true);
  });

  it('accepts a proof for a game that draws less, or wider', () => {
    expect(verifyEndless(withEndless(zigzag, { gap: [11, 30] }), proof)).toBe(true);
    expect(verifyEndless(zigzag, proofOf(withEndless(zigzag, { spacing: [16, 20] })))).toBe(true);
  });

  it.each([
    ['a narrower gap among others', withEndless(zigzag, { gap: [30, 9] })],
    ['a top below the last band', withEndless(zigzag, { topHeight: [4, 16, 17] })],
    ['a top above the first', withEndless(zigzag, { topHeight: [2, 4, 16] })],
    ['a top between the bands', withEndless(zigzag, { topHeight: [4, 10, 16] })],
    ['every top between them', withEndless(zigzag, { topHeight: { min: 4, max: 16 } })],
    ['a whole spacing that it lacks', withEndless(zigzag, { spacing: [16, 18] })],
    ['a spacing that slips', withEndless(zigzag, { spacing: 16.0001 })],
    ['a range of spacings', withEndless(zigzag, { spacing: { min: 16, max: 17 } })],
    ['wider pipes', { ...zigzag, pipeWidth: 7 }],
    ['a wider hitbox', withCosmo(zigzag, { width: 5 })],
    ['a taller hitbox', withCosmo(zigzag, { height: 4 })],
    ['edges that tie', withEndless(zigzag, { firstPosition: 25 })],
    ['fatal touching', withRules(zigzag, { touching: 'fatal' })],
    ['a higher floor', { ...zigzag, groundHeight: 14 }],
    ['a fatal ceiling', withRules(zigzag, { ceiling: 'fatal', ceilingY: 8 })],
    ['a ceiling that stops below a gap', withRules(zigzag, { ceilingY: 12 })],
    ['a floor that stops above a gap', withRules({ ...zigzag, groundHeight: 18 }, { floor: 'stop' })],
    ['bounces that are ignored', withRules(zigzag, { noBounceAbove: 14 })],
    ['a lower hitbox', withRules(zigzag, { hitboxOffset: { x: 0, y: 6 } })],
    ['velocities that it does not list', withCosmo(zigzag, { gravity: 0.9 })],
    ['a start velocity that it does not list', withCosmo(zigzag, { velocity: 0.5 })],
    ['a start that cannot reach the first pipe', withEndless(zigzag, { firstPosition: 4.5 })],
    ['a start in the ground', withCosmo(zigzag, { y: 40 })],
    ['another motion table', withRules(zigzag, { motion: cosmoMotionTables.held })],
  ])('rejects it for %s', (_, game) => {
    expect(verifyEndless(game, proof)).toBe(false);
  });

  it.each([
    ['a first pipe that is behind', withEndless(roomy, { firstPosition: -8.5 })],
    ['a floor above the ceiling', withRules(roomy, { floor: 'stop', ceilingY: 34 })],
    [
      'positions that round by more than the slack',
      withEndless(withCosmo(roomy, { x: 1e8 }), { firstPosition: 1e8 + 24.5 }),
    ],
  ])('shows nothing for %s', (_, game) => {
    expect(verifyEndless(roomy, proofOf(roomy))).toBe(true);
    expect(verifyEndless(game, proofOf(roomy))).toBe(false);
  });

  it('tests the start itself when pipes are tested before Cosmo moves', () => {
    const game = withRules(withEndless(zigzag, { firstPosition: 0.5, topHeight: 10, gap: 20 }), {
      pipeTest: 'before-cosmo-moves',
    });
    const [clear, inside] = [10, 9].map((y) => withCosmo(game, { y }));
    expect([clear, inside].map((other) => verifyEndless(other, proofOf(clear)))).toEqual([true, false]);
    expect(judgeEndless(inside).verdict).toBe('unbeatable');
  });

  it.each(['last', 'before-pipes-move', 'before-cosmo-moves'])(
    'knows which heights a pipe is tested against: %s',
    (pipeTest) => {
      const answers = Array.from({ length: 8 }, (_, dip) => {
        // With no choice, it dips out of the gap in one of every eight frames.
        const heightIn = (row) => (row % 8 === dip ? 30 : 14);
        const rows = Array.from({ length: 8 }, (_, row) => [heightIn(row) - heightIn(row + 7), (row + 1) % 8]);
        const game = withRules(tabled(rows, heightIn(0), { topHeight: 10 }), { pipeTest });
        const claim = claimFor(
          game,
          rows.map((_, row) => (row === 7 ? [heightIn(7), heightIn(7)] : [])),
        );
        expect(verifyEndless(game, claim), `dip ${dip}`).toBe(cosmoSurvivesForever(game, 1));
        return verifyEndless(game, claim);
      });
      expect(answers.filter(Boolean)).toHaveLength(4);
    },
  );

  it.each([1, 2])('tests the next pipe as soon as it is beside Cosmo, at a sight of %d', (sight) => {
    // It hops between two heights, each of which fits one of the gaps.
    const rows = [
      [0, 0, 1],
      [4, 2, 3],
      [0, 2, 3],
      [-4, 0, 1],
    ];
    const game = { ...tabled(rows, 4, { firstPosition: 25.5, topHeight: [4, 8], gap: 3 }), pipeWidth: 12 };
    const claim = {
      ...claimFor(game, []),
      sight,
      tops: [4, 8],
      safe: Array(sight).fill([
        [4, 4],
        [8, 8],
        [8, 8],
        [4, 4],
      ]),
    };
    expect([3, 7].map((width) => verifyEndless(withCosmo(game, { width }), claim))).toEqual([true, false]);
  });

  it('lets pipes that are out of step stay beside Cosmo for longer than the first', () => {
    const game = { ...withEndless(zigzag, { firstPosition: 25.5, spacing: [16, 18] }), pipeWidth: 4 };
    const tightest = withEndless(game, { gap: gapLimits(game, { maxSight: 1 }).safeAt });
    expect(verifyEndless(withEndless(tightest, { spacing: [16, 17] }), proofOf(tightest))).toBe(false);
  });

  it('needs the strides on either side of a whole one if the speed rounds', () => {
    const game = scaled(withEndless(zigzag, { gap: 16 }), 0.3);
    expect(verifyEndless(game, { ...proofOf(game), strides: [8] })).toBe(false);
  });

  it('lets no drift hide in the rounding', () => {
    const answers = [0, 1e-9, -1e-9].map((drift) => {
      const game = tabled([[drift, 0]], 14.1, { topHeight: 10 });
      return verifyEndless(game, claimFor(game, [[14, 15]]));
    });
    expect(answers).toEqual([true, false, false]);
  });

  it('lets Cosmo rest on the floor only within the gap, and only in a row that is safe', () => {
    const answers = [
      [26, 0],
      [20, 0],
      [26, 1],
    ].map(([topHeight, stop]) => {
      const game = withRules(
        tabled(
          [
            [1, 0, 0, stop],
            [-99, 1, 1, 1],
          ],
          33,
          { topHeight },
        ),
        { floor: 'stop' },
      );
      return verifyEndless(game, claimFor(game, [[33, 33], []]));
    });
    expect(answers).toEqual([true, false, false]);
  });

  it('follows a ceiling that stops into its own row', () => {
    const answers = ['slide', 'stop'].map((ceiling) => {
      const game = withRules(
        tabled(
          [
            [-1, 0, 0, 1],
            [99, 1, 1, 1],
          ],
          0,
          { topHeight: -2 },
        ),
        { ceiling },
      );
      return verifyEndless(game, claimFor(game, [[0, 0], []]));
    });
    expect(answers).toEqual([true, false]);
  });

  it.each([
    ['too many states', { safe: [proof.velocities.map(() => [0, 33])] }],
    ['no states', { safe: [proof.velocities.map(() => [])] }],
    ['no situations', { situations: [] }],
    ['too few phases', { safe: [proof.safe[0].slice(1)] }],
    ['half an interval', { safe: [proof.safe[0].map((list) => [...list, 99])] }],
    ['intervals out of order', { safe: [proof.safe[0].map((list) => [...list, ...list])] }],
    ['a sight of 0', { sight: 0 }],
    ['no bands', { tops: [] }],
    ['bands out of order', { tops: [16, 4, 16] }],
    ['a top out of range', { tops: [4, 1e300] }],
    ['a stride of one frame', { strides: [1, 8] }],
    ['a set that it lacks', { situations: [{ pipe: 0, known: [], safe: 1 }] }],
    ['a velocity out of range', { velocities: proof.velocities.map(() => 1e308) }],
    ['another format', { format: '@games/cosmo-planner/proof' }],
  ])('rejects a proof with %s', (_, changes) => {
    expect(verifyEndless(zigzag, { ...proof, ...changes })).toBe(false);
  });

  it('rejects the sets of one queue for another', () => {
    const game = withEndless(zigzag, { gap: 9 });
    const deep = proofOf(game);
    expect(verifyEndless(game, { ...deep, safe: deep.safe.toReversed() })).toBe(false);
  });

  it('gives false for what is no proof, and throws only for a newer one or a bad game', () => {
    for (const other of [null, '{', 7, {}]) expect(verifyEndless(zigzag, other)).toBe(false);
    expect(() => verifyEndless(zigzag, { ...proof, version: 3 })).toThrow(/upgrade/);
    expect(() => verifyEndless({ ...zigzag, endless: null }, proof)).toThrow(/^endless: /);
  });

  it('never accepts the proof of a neighbouring game for one that brute force loses', () => {
    const changes = [
      (game) => withEndless(game, { gap: game.endless.gap - 2 }),
      (game) => withEndless(game, { firstPosition: game.endless.firstPosition - 3 }),
      (game) => ({ ...game, pipeWidth: game.pipeWidth + 2 }),
      (game) => ({ ...game, groundHeight: game.groundHeight + 4 }),
      (game) => withRules(game, { noBounceAbove: 13 }),
      (game) => withRules(game, { ceiling: 'fatal', ceilingY: 5 }),
      (game) => withRules(game, { floor: game.rules.floor ? 'fatal' : 'stop' }),
      (game) => withRules(game, { pipeTest: game.rules.pipeTest ? 'last' : 'before-cosmo-moves' }),
      (game) => withRules(game, { bounce: game.rules.bounce === 'delayed' ? 'immediate' : 'delayed' }),
    ];
    const answers = [];
    for (let seed = 100; seed < 120; seed++) {
      const found = judgeEndless(cosmoSmallGame(seed), { maxSight: 1 }).proof;
      for (const game of found ? changes.map((change) => change(cosmoSmallGame(seed))) : []) {
        answers.push(verifyEndless(game, found));
        if (answers.at(-1)) expect(cosmoSurvivesForever(game, 1), `seed ${seed}`).toBe(true);
      }
    }
    expect(new Set(answers)).toEqual(new Set([true, false]));
  });

  it('accepts stops that are off the grid', () => {
    const game = scaled(
      withRules(withEndless(zigzag, { topHeight: [-2, 20], gap: 20, spacing: 30 }), { floor: 'stop', ceilingY: 1 }),
      0.3,
    );
    expect(verifyEndless(game, JSON.stringify(proofOf(game)))).toBe(true);
  });
});
