import { cosmoCanDeal, cosmoDealtGame } from '@games/testkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { levelWarnings, MAX_STAGES, parseGame, parseLevel, simulate } from '../src';
import { games, sampleLevel } from '../src/games';

const base = games['flappy-bird-gymnasium'];
const drawing = (changes) => ({ ...base, endless: { ...base.endless, ...changes } });
const speeding = (speeds) => ({ ...base, rules: { ...base.rules, speeds } });
const ramp = (length, fields) => Array.from({ length }, (_, index) => ({ after: index + 1, ...fields }));
const topsOf = (changes, pipes = 400, seed = 1) =>
  sampleLevel(drawing(changes), { seed, pipes }).pipes.map(({ topHeight }) => topHeight);
const pairsOf = (tops) => [...new Set(tops.slice(1).map((top, index) => `${tops[index]}>${top}`))].sort();

describe('reading how a game deals', () => {
  it('keeps jumps, stages and speeds, frozen', () => {
    const stages = [
      { after: 2, gap: [90, 95] },
      { after: 5, spacing: 120, topHeight: { min: 1, max: 2 }, maxJump: 0 },
    ];
    const input = { ...speeding([{ after: 1, pipeSpeed: 5 }]), endless: { ...base.endless, maxJump: 20, stages } };
    const game = parseGame(JSON.stringify(input));
    expect(game).toStrictEqual(input);
    const { rules, endless } = game;
    expect([rules.speeds, rules.speeds[0], endless.stages, ...endless.stages].every(Object.isFrozen)).toBe(true);
  });

  it('leaves out what is null or empty', () => {
    expect(parseGame({ ...speeding([]), endless: { ...base.endless, maxJump: null, stages: [] } })).toStrictEqual(base);
    expect(parseGame(drawing({ stages: [{ after: 1, gap: null }] })).endless.stages).toStrictEqual([{ after: 1 }]);
  });

  it.each([
    ['endless.gap', drawing({ gap: null })],
    ['endless.maxJump', drawing({ maxJump: -1 })],
    ['endless.maxJump', drawing({ maxJump: [1] })],
    ['endless.stages', drawing({ stages: { after: 1 } })],
    ['endless.stages[0]', drawing({ stages: [null] })],
    ['endless.stages[0].after', drawing({ stages: [{ gap: 1 }] })],
    ['endless.stages[0].after', drawing({ stages: [{ after: 0 }] })],
    ['endless.stages[0].after', drawing({ stages: [{ after: 1.5 }] })],
    ['endless.stages[1].after', drawing({ stages: [{ after: 2 }, { after: 2 }] })],
    ['endless.stages[0].gaps', drawing({ stages: [{ after: 1, gaps: 1 }] })],
    ['endless.stages[0].pipeSpeed', drawing({ stages: [{ after: 1, pipeSpeed: 1 }] })],
    ['endless.stages[0].spacing[1]', drawing({ stages: [{ after: 1, spacing: [1, 0] }] })],
    ['endless.stages[0].topHeight.max', drawing({ stages: [{ after: 1, topHeight: { min: 2, max: 1 } }] })],
    ['rules.speeds', speeding(5)],
    ['rules.speeds[0].pipeSpeed', speeding([{ after: 1, pipeSpeed: 0 }])],
    ['rules.speeds[1].after', speeding([...ramp(1, { pipeSpeed: 2 }), { after: 1, pipeSpeed: 3 }])],
  ])('refuses a fault at %s', (path, input) => {
    expect(() => parseGame(input)).toThrow(expect.objectContaining({ code: 'invalid-game', path }));
  });

  it.each([
    ['endless.stages', drawing({ stages: ramp(MAX_STAGES + 1, { gap: 90 }) })],
    ['endless.stages[0].spacing', drawing({ stages: [{ after: 1, spacing: 9e8 }] })],
    ['rules.speeds', speeding(ramp(MAX_STAGES + 1, { pipeSpeed: 5 }))],
    ['rules.speeds[0].pipeSpeed', speeding(ramp(1, { pipeSpeed: 1e-6 }))],
    ['rules.speeds[0].pipeSpeed', speeding(ramp(1, { pipeSpeed: 1e-20 }))],
  ])('refuses %s past its limit', (path, input) => {
    expect(() => parseGame(input)).toThrow(expect.objectContaining({ code: 'limit-exceeded', path }));
  });

  it("counts a level's frames at each speed", () => {
    const pipes = [100, 9e7].map((position) => ({ position, topHeight: 0, gap: 400 }));
    expect(parseLevel({ ...speeding(ramp(1, { pipeSpeed: 20 })), pipes }).pipes).toHaveLength(2);
    expect(() => parseLevel({ ...speeding(ramp(1, { pipeSpeed: 10 })), pipes })).toThrow('pipes[1].position');
  });

  it.each([
    [{ maxJump: 20 }, 'it belongs in endless'],
    [{ max_jump: 20 }, 'did you mean maxJump, in endless?'],
    [{ stages: [] }, 'it belongs in endless'],
    [{ speeds: [] }, 'it belongs in rules'],
    [{ speedIncrease: 0.1 }, 'notes of your own go in meta'],
  ])('warns of a stray %j', (stray, advice) => {
    expect(levelWarnings({ ...base, ...stray }).map(({ message }) => message)).toEqual([
      expect.stringContaining(advice),
    ]);
  });

  it.each([
    [5, ['endless.maxJump']],
    [0, []],
    [10, []],
  ])('warns of a maxJump of %d if it pins the top by mistake', (maxJump, paths) => {
    expect(levelWarnings(drawing({ maxJump })).map(({ path }) => path)).toEqual(paths);
  });

  it.each([
    [379, {}, []],
    [380, {}, ['inside the ground: the hitbox reaches down to 404, and canvasHeight - groundHeight is 403']],
    [380, { hitboxOffset: { x: 0, y: -1 } }, []],
    [-1, { ceiling: 'fatal' }, ['above the fatal ceiling at 0']],
    [-1, {}, []],
  ])('warns of a start at %d under %j if it is out of bounds', (y, rules, texts) => {
    const game = { ...base, cosmo: { ...base.cosmo, y }, rules };
    for (const input of [game, sampleLevel(game, { seed: 1, pipes: 1 })]) {
      expect(levelWarnings(input).map(({ message }) => message)).toEqual(texts.map((text) => `cosmo.y starts ${text}`));
    }
  });

  it('takes the stages of a level for a tag', () => {
    expect(levelWarnings({ ...sampleLevel(base, { seed: 1, pipes: 2 }), stages: 3 })).toEqual([]);
  });
});

describe('sampleLevel', () => {
  it('deals only what the plain model can, and more pipes only add to a seed', () => {
    const property = fc.property(fc.nat().map(cosmoDealtGame), fc.nat(), (game, seed) => {
      const { pipes } = sampleLevel(game, { seed, pipes: 30 });
      expect(cosmoCanDeal(game, pipes)).toBe(true);
      expect(sampleLevel(game, { seed, pipes: 2 }).pipes).toEqual(pipes.slice(0, 2));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it.each([[[20, 0, 10]], [{ min: 0, max: 20, step: 10 }]])('makes each jump within the limit from %j', (topHeight) => {
    expect(pairsOf(topsOf({ topHeight, maxJump: 10 })).join()).toBe('0>0,0>10,10>0,10>10,10>20,20>10,20>20');
  });

  it('jumps any distance up to the limit in a range without steps', () => {
    const tops = topsOf({ topHeight: { min: 0, max: 100 }, maxJump: 30 });
    const jumps = tops.slice(1).map((top, index) => top - tops[index]);
    expect([Math.floor(Math.min(...jumps)), Math.ceil(Math.max(...jumps))]).toEqual([-30, 30]);
    expect(tops.every((top) => top > 0 && top < 100)).toBe(true);
  });

  it.each([
    [
      [0, 40, 60, 70],
      [40, 60],
    ],
    [{ min: 0, max: 20, step: 10 }, [20]],
    [{ min: 80, max: 99, step: 10 }, [80]],
    [{ min: 80, max: 99 }, [80]],
    [7, [7]],
  ])('takes a nearest of %j when none is near enough', (topHeight, nearest) => {
    const changes = { topHeight: 50, maxJump: 5, stages: [{ after: 1, topHeight }] };
    const seconds = Array.from({ length: 20 }, (_, seed) => topsOf(changes, 2, seed)[1]);
    expect(new Set(seconds)).toEqual(new Set(nearest));
  });

  it('starts each stage at its pipe, and keeps what it does not name', () => {
    const stages = [
      { after: 1, gap: 90 },
      { after: 3, spacing: 100, topHeight: 5 },
    ];
    const { pipes } = sampleLevel(drawing({ spacing: 200, topHeight: 9, stages }), { seed: 1, pipes: 5 });
    expect(pipes.map((pipe) => Object.values(pipe).join())).toEqual([
      '288,9,100',
      '488,9,90',
      '688,9,90',
      '788,5,90',
      '888,5,90',
    ]);
  });

  it('gives a seed the pipes that it always had', () => {
    expect(sampleLevel(base, { seed: 7, pipes: 4 }).pipes.map((pipe) => Object.values(pipe).join())).toEqual([
      '288,170,100',
      '432,120,100',
      '596,100,100',
      '740,170,100',
    ]);
  });
});

describe('speeds', () => {
  it('change in the first frame that starts with enough pipes wholly behind, in whatever order they are listed', () => {
    const level = parseLevel({
      cosmo: { x: 0, y: 0, velocity: 0, gravity: 0.1, bouncePower: -1, width: 1, height: 1 },
      pipes: [28.5, 3, 9].map((position) => ({ position, topHeight: 0, gap: 99 })),
      pipeSpeed: 2,
      pipeWidth: 1,
      canvasHeight: 99,
      groundHeight: 0,
      rules: { speeds: [1, 2, 9].map((after) => ({ after, pipeSpeed: 4 * after })) },
    });
    expect(simulate(level, [], { trace: true }).trace.map(({ x }) => x)).toEqual([0, 2, 4, 6, 10, 14, 22]);
    expect(levelWarnings(level)[0].message).toContain('skips pipes 0, 1, 2');
  });
});
