// A file says one game or is refused: no key is dropped, and no constant is read in the wrong unit.
import { describe, expect, it } from 'vitest';
import { levelWarnings, parseGame, parseLevel, perFrame, sampleLevel } from '../src';
import { games } from '../src/games';

const game = games.flappybird;
const level = sampleLevel(game, { seed: 1, pipes: 2 });
const inside = (part, changes, base = game) => ({ ...base, [part]: { ...base[part], ...changes } });
const timed = (every, base = game) => inside('endless', { spacing: undefined, every }, base);
const perSecond = {
  ...inside('cosmo', { velocity: -270, gravity: 900, bouncePower: -270 }, inside('rules', { maxFallSpeed: 300 })),
  pipeSpeed: 150,
};

describe("a game's keys", () => {
  it.each([
    [{ ...game, stages: [] }, 'stages', 'it belongs in endless'],
    [{ ...game, stage: [] }, 'stage', 'did you mean stages, in endless?'],
    [{ ...game, rule: { ceiling: 'fatal' } }, 'rule', 'did you mean rules?'],
    [{ ...game, ceiling: 'fatal' }, 'ceiling', 'it belongs in rules'],
    [{ ...game, Touching: 'fatal' }, 'Touching', 'did you mean touching, in rules?'],
    [{ ...game, unsure: ['shape'] }, 'unsure', 'it belongs in rules'],
    [{ ...game, pipeHeight: 320 }, 'pipeHeight', 'go in meta'],
    [{ ...game, wind: '2' }, 'wind', 'go in meta'],
    [{ ...game, wraps: false }, 'wraps', 'go in meta'],
    [inside('cosmo', { fallCap: 2 }), 'cosmo.fallCap', 'the keys in cosmo are'],
    [inside('cosmo', { shape: 'circle' }), 'cosmo.shape', 'rules.unsure'],
    [inside('rules', { gravity: 2 }), 'rules.gravity', 'it belongs in cosmo'],
    [inside('rules', { wind: 'strong' }), 'rules.wind', 'the keys in rules are'],
    [inside('endless', { pipeSpeed: 2 }), 'endless.pipeSpeed', 'at the top level'],
    [inside('endless', { stages: [{ after: 1, gaps: 2 }] }), 'endless.stages[0].gaps', 'after, spacing'],
  ])('are refused by name, and listed by levelWarnings (%#)', (input, path, advice) => {
    const message = expect.stringContaining(advice);
    expect(() => parseGame(input)).toThrow(expect.objectContaining({ code: 'invalid-game', path, message }));
    expect(levelWarnings(input)).toEqual([{ path, message }]);
  });

  it.each([
    { ...game, $schema: 'x', name: 'Mine', author: 'me', tags: ['hard'], meta: { gravity: 3 }, stages: null },
    inside('cosmo', { sprite: 'bird.png' }),
    inside('rules', { comment: 'as in main.py' }),
    inside('endless', { meta: { seen: 1 } }),
  ])('may be notes (%#)', (input) => {
    expect(parseGame(input)).toEqual(game);
  });

  it('count as missing where an earlier fit listed them as placeholders', () => {
    const toFillIn = ['pipeWidth', 'cosmo.x'];
    expect(() => parseGame({ ...game, toFillIn })).toThrow(/^pipeWidth, cosmo.x: .*toFillIn/);
    expect(() => parseLevel({ ...level, toFillIn })).toThrow(/^pipeWidth, cosmo.x: /);
  });
});

it.each([
  [{ ...level, maxFallSpeed: 2 }, 'maxFallSpeed'],
  [{ ...level, max_fall_speed: 2 }, 'max_fall_speed'],
  [{ ...level, ruels: {} }, 'ruels'],
  [inside('cosmo', { hitboxOffset: { x: 1 } }, level), 'cosmo.hitboxOffset'],
  [inside('rules', { unsure: ['shape'] }, level), 'rules.unsure'],
])('a level refuses a rule that is out of place (%#)', (input, path) => {
  expect(() => parseLevel(input)).toThrow(expect.objectContaining({ code: 'invalid-level', path }));
});

it.each([
  [perSecond, undefined, 'cosmo.velocity, cosmo.gravity, cosmo.bouncePower, pipeSpeed, rules.maxFallSpeed'],
  [inside('rules', { maxFallSpeed: 300 }), undefined, 'rules.maxFallSpeed'],
  [{ ...game, pipeSpeed: 60 }, undefined, 'pipeSpeed'],
  [{ ...game, frameTime: 1 / 60 }, undefined, 'frameTime'],
  [timed(1.5), undefined, 'endless.every'],
  [timed(1500), undefined, 'endless.every'],
  [game, 30, 'cosmo.gravity, cosmo.bouncePower, pipeSpeed, rules.maxFallSpeed'],
  [{ ...perSecond, pipeSpeed: 5 }, 30, 'pipeSpeed'],
  [timed(45, perSecond), 30, 'endless.every'],
])('constants in the wrong unit are refused by name (%#)', (input, fps, path) => {
  const read = () => (fps ? perFrame(input, { fps }) : parseGame(input));
  expect(read).toThrow(expect.objectContaining({ code: 'wrong-units', path }));
});

describe('a timer', () => {
  const spacingsOf = (input) =>
    sampleLevel(input, { seed: 1, pipes: 4 })
      .pipes.map(({ position }, index, pipes) => position - pipes[index - 1]?.position)
      .slice(1);

  it('moves pipes apart with the speed, and gives way to a spacing and back', () => {
    expect([spacingsOf(timed(40)), spacingsOf({ ...timed(40), pipeSpeed: 6 })]).toEqual([
      [200, 200, 200],
      [240, 240, 240],
    ]);
    const stages = [
      { after: 2, spacing: 170 },
      { after: 3, every: 30 },
    ];
    expect(spacingsOf(inside('endless', { stages }, timed(40)))).toEqual([200, 170, 150]);
  });

  it('is in seconds where the speeds are', () => {
    const seconds = inside('endless', { stages: [{ after: 1, every: [1.1] }] }, timed({ min: 1, max: 2 }, perSecond));
    expect(perFrame(seconds, { fps: 50 }).endless).toMatchObject({
      every: { min: 50, max: 100 },
      stages: [{ every: [55] }],
    });
  });

  it.each([
    [inside('endless', { every: 40 }), 'endless.every: expected a spacing or a timer'],
    [timed(undefined), 'endless.spacing'],
    [inside('rules', { speeds: [{ after: 1, pipeSpeed: 6 }] }, timed(40)), 'rules.speeds'],
  ])('is refused where it is not clear (%#)', (input, message) => {
    expect(() => parseGame(input)).toThrow(message);
  });
});
