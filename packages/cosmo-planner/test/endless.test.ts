import { CosmoError } from '@games/cosmo-physics';
import { games } from '@games/cosmo-physics/games';
import { cosmoEndlessCases, cosmoExhaust, cosmoKillingRun, cosmoSmallGame, cosmoSurvivesForever } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { verifyProof } from '../src';
import { gapLimits, judgeEndless, limitsOf, verifyEndless } from '../src/endless';
import { describeJudgement, describeLimits } from '../src/endless/describe';
import { Effort } from '../src/endless/effort';
import { findKillingRun, QUICK } from '../src/endless/killing-run';
import { findSafeStates } from '../src/endless/prove-safe';
import { Budget } from '../src/input/budget';
import { readGame } from '../src/input/read';
import { compileGame } from '../src/model/endless/endless-game';
import { renderEndlessSvg } from '../src/svg';
import { resonant, scaled, withCosmo, withEndless, withRules, zigzag } from './endless-games';

const outcomes = (game, options) => judgeEndless(game, options).tried.map(({ outcome }) => outcome);

function expectDrawnBy({ endless }, { pipes }) {
  const valuesOf = (choice) =>
    choice.step
      ? [0, 1, 2, 3].map((steps) => choice.min + steps * choice.step).filter((value) => value <= choice.max)
      : [choice].flat();
  pipes.forEach(({ position, topHeight, gap }, index) => {
    if (index === 0) expect(position).toBe(endless.firstPosition);
    else expect(valuesOf(endless.spacing)).toContain(position - pipes[index - 1].position);
    expect(valuesOf(endless.topHeight)).toContain(topHeight);
    expect(valuesOf(endless.gap)).toContain(gap);
  });
}

describe('judgeEndless', () => {
  it.each(cosmoEndlessCases)('$name', ({ game, expected }) => {
    const { verdict, sight, level } = judgeEndless(game);
    expect({ verdict, sight, pipes: level?.pipes.length }).toEqual(expected);
  });

  it('agrees with brute force under random mixes of all rules', () => {
    const counts = { safe: 0, unbeatable: 0, undecided: 0 };
    for (let seed = 0; seed < 70; seed++) {
      const game = cosmoSmallGame(seed);
      const { verdict, sight, level } = judgeEndless(game, { maxSight: 2 });
      counts[verdict]++;
      if (verdict === 'safe') expect(cosmoSurvivesForever(game, sight), `seed ${seed}`).toBe(true);
      else if (verdict === 'undecided') expect(cosmoKillingRun(game, 2), `seed ${seed}`).toBeNull();
      else {
        expectDrawnBy(game, level);
        expect(cosmoExhaust(level).passable, `seed ${seed}`).toBe(false);
      }
    }
    expect(counts.safe).toBeGreaterThan(15);
    expect(counts.undecided).toBeLessThan(10);
  });

  it('decides the seven real games', () => {
    const plain = Object.entries(games).filter(([, game]) => !game.endless.maxJump);
    const verdicts = plain.map(([name, game]) => [name, judgeEndless(game).sight ?? judgeEndless(game).verdict]);
    expect(verdicts).toEqual(plain.map(([name]) => [name, name === 'coding-train' ? 'unbeatable' : 1]));
  });

  it('does not let a delayed bounce be decided on a pipe that is not yet in sight', () => {
    for (const spacing of [12, 14]) {
      for (let gap = 8; gap <= 12; gap++) {
        const game = withRules(withEndless(zigzag, { spacing, gap }), { bounce: 'delayed' });
        expect(judgeEndless(game, { maxSight: 1 }).verdict === 'safe').toBe(cosmoSurvivesForever(game, 1));
      }
    }
  });

  it('counts a pipe whose edge ties with the hitbox as beside it', () => {
    const tied = withEndless(zigzag, { firstPosition: 25 });
    expect(cosmoSurvivesForever(tied, 1)).toBe(true);
    expect(judgeEndless(tied, { maxSight: 1 }).verdict).toBe('undecided');
  });

  it('lets a spacing slip a frame unless its sums are exact', () => {
    const wide = withEndless(zigzag, { gap: 16 });
    expect(judgeEndless(wide).proof.strides).toEqual([8]);
    expect(judgeEndless(scaled(wide, 0.3)).proof.strides).toEqual([7, 8, 9]);
    expect(judgeEndless(withEndless(wide, { spacing: [16, 21] })).proof.strides).toEqual([8, 10, 11]);
  });

  it.each([
    [
      'a range without a step',
      { topHeight: { min: 4, max: 16 }, gap: { min: 13, max: 20 }, spacing: { min: 18, max: 30 } },
    ],
    [
      'steps too fine to list',
      { topHeight: { min: 4, max: 16, step: 1e-12 }, gap: 13, spacing: { min: 18, max: 30, step: 1e-9 } },
    ],
    ['ranges of one value', { topHeight: { min: 4, max: 4 }, spacing: { min: 16, max: 16 } }],
    ['a first pipe that is far off', { firstPosition: 1_000_000.5 }],
  ])('handles %s', (_, endless) => {
    const game = withEndless(zigzag, endless);
    expect(verifyEndless(game, JSON.stringify(judgeEndless(game).proof))).toBe(true);
    expect(judgeEndless(withEndless(game, { gap: 4, firstPosition: 24.5 })).verdict).toBe('unbeatable');
  });

  it('proves a killing run, unless it is a margin or a pace that kills', () => {
    const { level, proof } = judgeEndless(withEndless(zigzag, { gap: 6 }));
    expect(verifyProof(level, JSON.stringify(proof))).toBe(true);
    for (const options of [{ minMargin: 2 }, { minBounceInterval: 9 }, { minBounceInterval: 1e6 }]) {
      const judgement = judgeEndless(zigzag, options);
      expect(judgement).toEqual({ verdict: 'unbeatable', level: expect.anything() });
      expect(cosmoExhaust(judgement.level).passable).toBe(true);
      expect(renderEndlessSvg(zigzag, judgement)).toContain('denies the margin or pace');
    }
  });

  it('finds the stage that kills, however late', () => {
    const stages = [
      { after: 200, gap: 6 },
      { after: 210, gap: 12 },
    ];
    const { level } = judgeEndless(withEndless(zigzag, { stages }));
    expect(level.pipes.length).toBeGreaterThan(200);
    expect(judgeEndless(withEndless(zigzag, { stages: [{ after: 1e9, gap: 6 }] })).verdict).toBe('undecided');
  });

  it('finds a long run of low pipes that puts every flight out of step', () => {
    const { level } = judgeEndless({
      cosmo: { x: 80, y: 240, velocity: 0, gravity: 600 / 900, bouncePower: -410 / 30, width: 34, height: 24 },
      pipeSpeed: 130 / 30,
      pipeWidth: 52,
      canvasHeight: 540,
      groundHeight: 0,
      rules: { bounce: 'immediate' },
      endless: { firstPosition: 480, spacing: 200, topHeight: { min: 50, max: 350 }, gap: 140 },
    });
    expect(new Set(level.pipes.map(({ topHeight }) => topHeight))).toEqual(new Set([350]));
    expect(level.pipes.length).toBeGreaterThan(6);
  });

  it('finds a run of a hundred pipes where a hop takes as long as the way from pipe to pipe', () => {
    const { level, proof } = judgeEndless(resonant(90), { maxSight: 1 });
    expect(level.pipes.length).toBeGreaterThan(100);
    expect(verifyProof(level, proof)).toBe(true);
  });

  it('deals a run twice if flights get by it at a tie', () => {
    const near = { firstPosition: 340.222223, gap: 72 };
    const game = compileGame(readGame(withEndless(games.floppybird, near)), {}, new Budget());
    const { pipes } = findKillingRun(game, QUICK, new Budget());
    expect(pipes.map(({ topHeight }) => topHeight)).toEqual([80, 249, 80, 249]);
  });

  it('proves a run that kills at a tie without widening its escapes', () => {
    const { level, proof } = judgeEndless(withEndless(games['fifty-bird'], { maxJump: 155 }));
    expect([level.pipes.length, proof.unit]).toEqual([2, 0]);
  });

  it.each([
    [{ tops: [4, 16] }, 'sight 1: tops of 4, 16, at their worst timing, defeat the search'],
    [{ tops: [1, 2, 3, 4, 5, 6], certain: true }, 'sight 1: no such pilot exists, as 6 of the tops can trap each'],
  ])('describes the loss %j', (loss, text) => {
    const tried = [{ sight: 1, outcome: 'lost', ...loss }];
    expect(describeJudgement({ verdict: 'undecided', tried })).toContain(text);
  });

  it('says what it tried when it cannot decide', () => {
    expect(judgeEndless(withEndless(zigzag, { gap: 9 }), { maxSight: 1 })).toEqual({
      verdict: 'undecided',
      tried: [{ sight: 1, bands: 0, outcome: 'lost', tops: [4, 16] }],
    });
    const open = withEndless(zigzag, { topHeight: -50, gap: 200 });
    for (const game of [
      withEndless(open, { spacing: 1 }),
      withEndless(open, { firstPosition: -20 }),
      withEndless(open, { spacing: { min: 16, max: 30_000 } }),
      withRules(withCosmo(open, { height: 40 }), { floor: 'stop' }),
      withEndless(withCosmo(open, { x: 1e8 }), { firstPosition: 1e8 + 20 }),
    ]) {
      expect(outcomes(game, { maxSight: 1 })).toEqual(['unsupported']);
    }
  });

  it('gives up on a search that would take too many steps, but not in place of the time limit', () => {
    const varied = compileGame(
      readGame(withEndless(zigzag, { gap: 16, spacing: { min: 16, max: 400 } })),
      {},
      new Budget(),
    );
    expect(findSafeStates(varied, 4, new Budget())).toEqual({ sight: 4, bands: 0, outcome: 'too-large' });
    const spending = (effort) => effort.attempt(() => effort.spend(1e6, 0) ?? 'done');
    expect([1e6, 10].map((steps) => spending(new Effort(new Budget(), steps)))).toEqual(['done', undefined]);
    expect(() => spending(new Effort(new Budget({ timeLimitMs: 0 }), 10))).toThrow(/^timeLimitMs: /);
  });

  it('refuses a bad game or option by its path', () => {
    expect(() => judgeEndless(withEndless(zigzag, { gap: { min: 5, max: 1 } }))).toThrow(/^endless\.gap\.max: /);
    expect(() => judgeEndless(withRules(zigzag, { pipes: 'individual' }))).toThrow(/^rules\.pipes: /);
    expect(() => judgeEndless(zigzag, { maxSight: 9 })).toThrow(/^maxSight: /);
    expect(() => gapLimits(zigzag, { sight: 1 })).toThrow(/^sight: /);
  });

  it('reports its stages, and throws when out of time', () => {
    const stages = new Set();
    judgeEndless(withEndless(zigzag, { gap: 9 }), { onProgress: ({ stage }) => stages.add(stage) });
    expect([...stages]).toEqual(['safety', 'killing-run', 'verify']);
    const { proof } = judgeEndless(zigzag);
    for (const search of [judgeEndless, gapLimits, (game, limits) => verifyEndless(game, proof, limits)]) {
      expect(() => search(zigzag, { timeLimitMs: 0 })).toThrow(expect.objectContaining({ code: 'time-limit' }));
    }
  });
});

describe('gapLimits', () => {
  it('gives gaps that judgeEndless decides that way', () => {
    const { unbeatableAt, safeAt } = gapLimits(zigzag);
    const verdicts = [unbeatableAt, unbeatableAt + 1, safeAt - 1, safeAt].map(
      (gap) => judgeEndless(withEndless(zigzag, { gap })).verdict,
    );
    expect(verdicts.map((verdict) => verdict === 'unbeatable')).toEqual([true, false, expect.anything(), false]);
    expect(verdicts.map((verdict) => verdict === 'safe')).toEqual([false, expect.anything(), false, true]);
    expect(gapLimits(zigzag, { maxSight: 1 }).safeAt).toBe(10);
  });

  it('gives null for a side that no gap is on', () => {
    expect(gapLimits(withEndless(zigzag, { topHeight: [4, 35] }))).toEqual({ unbeatableAt: 32.0625, safeAt: null });
    const ghost = { ...withCosmo(zigzag, { width: 0 }), pipeWidth: 0 };
    expect(gapLimits(ghost)).toEqual({ unbeatableAt: null, safeAt: 0 });
  });
});

describe('limitsOf', () => {
  // On a screen this high, the steps are whole pixels.
  const tall = { ...withEndless(zigzag, { topHeight: { min: 4, max: 28, step: 1 } }), canvasHeight: 50 };

  it.each(['gap', 'spacing', 'maxJump'])('gives values of %s that are judged so in all stages', (name) => {
    const game = withEndless(tall, { stages: [{ after: 2, gap: 12, spacing: 18, maxJump: 20 }] });
    const { safeAt, unbeatableAt } = limitsOf(game, name, { maxSight: 1 });
    const withValue = (value) =>
      withEndless(game, { [name]: value, stages: [{ ...game.endless.stages[0], [name]: value }] });
    const verdicts = [safeAt, unbeatableAt].map((value) => judgeEndless(withValue(value), { maxSight: 1 }).verdict);
    expect(verdicts).toEqual(['safe', 'unbeatable']);
    expect(safeAt < unbeatableAt).toBe(name === 'maxJump');
  });

  it('asks a margin of each value', () => {
    const [bare, roomy] = [0, 2].map((minMargin) => limitsOf(tall, 'gap', { minMargin, maxSight: 1 }).safeAt);
    expect(roomy).toBeGreaterThan(bare);
  });

  it('puts the limits so far on an error', () => {
    const onProgress = ({ stage }) => {
      if (stage === 'verify') throw new CosmoError('time-limit', 'timeLimitMs', 'an answer', 'none');
    };
    const best = { unbeatableAt: expect.any(Number), safeAt: null };
    expect(() => limitsOf(tall, 'gap', { onProgress })).toThrow(expect.objectContaining({ best }));
    expect(() => limitsOf(tall, 'speed')).toThrow(/^name: /);
  });

  it('is described on the side that each number is safe on', () => {
    expect(describeLimits('maxJump', { safeAt: 5, unbeatableAt: 7 })).toBe(
      'safe with a maxJump of 5 or less, unbeatable with 7 or more',
    );
    expect(describeLimits('spacing', { safeAt: 5, unbeatableAt: null })).toBe(
      'safe with a spacing of 5, no spacing shown unbeatable',
    );
  });
});

describe('renderEndlessSvg', () => {
  const draw = (game, options) => renderEndlessSvg(game, judgeEndless(game, options));
  const bars = (svg, name) => svg.match(new RegExp(`class="${name}"[^>]* d="([^"]*)"`))?.[1].split('z').length - 1;

  it('draws a bar for each safe interval, and keeps the name as text', () => {
    const svg = draw({ ...zigzag, mapName: '<b>' });
    expect(bars(svg, 'safe')).toBe(judgeEndless(zigzag).proof.safe.flat(2).length / 2);
    expect(svg).toContain('<title>&lt;b&gt;. Safe: a pilot who sees the next pipe');
    expect(svg).not.toMatch(/NaN|undefined|sometimes-safe/);
  });

  it('tells apart the states that are safe only for some pipes in sight', () => {
    const svg = draw(withEndless(zigzag, { gap: 9 }));
    expect(bars(svg, 'sometimes-safe')).toBeGreaterThan(bars(svg, 'safe'));
  });

  it('draws the killing run, or says that there is no verdict', () => {
    expect(draw(withEndless(zigzag, { gap: 6 }))).toMatch(/a killing run\. Impassable: blocked in frame \d+ by pipe 2/);
    expect(draw(withEndless(zigzag, { gap: 9 }), { maxSight: 1 })).toContain('Undecided');
  });

  it.each([undefined, { verdict: 'unbeatable' }, { verdict: 'won' }])('refuses %j', (judgement) => {
    expect(() => renderEndlessSvg(zigzag, judgement)).toThrow(/^judgement: expected a result of judgeEndless/);
  });
});
