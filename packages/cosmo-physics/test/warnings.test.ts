import { cosmoFrameCases, cosmoVariedLevel } from '@games/testkit';
import { describe, expect, it } from 'vitest';
import { initialState, levelWarnings, paramsAt, parseLevel, simulate } from '../src';
import { games } from '../src/games';

const plain = cosmoFrameCases[0].level;
const cosmo = (changes) => ({ cosmo: { ...plain.cosmo, ...changes } });
const pipe = (changes) => ({ pipes: [{ ...plain.pipes[0], ...changes }] });
const motion = [{ velocity: 0, fall: 0, bounce: 0 }];

describe('levelWarnings', () => {
  it.each([
    [{ maxFallSpeed: 8 }, 'maxFallSpeed', 'belongs in rules'],
    [{ gravity: 1 }, 'gravity', 'belongs in cosmo'],
    [{ gap: 90 }, 'gap', 'belongs in each pipe'],
    [cosmo({ pipeSpeed: 1 }), 'cosmo.pipeSpeed', 'at the top level'],
    [cosmo({ phase: 1 }), 'cosmo.phase', 'rules.motion'],
    [pipe({ width: 60 }), 'pipes[0].width', 'individual'],
    [{ rule: { floor: 'stop' } }, 'rule', 'did you mean rules?'],
    [{ ruels: {} }, 'ruels', 'did you mean rules?'],
    [{ max_fall_speed: 8 }, 'max_fall_speed', 'did you mean maxFallSpeed, in rules?'],
    [pipe({ offset: 3 }), 'pipes[0].offset', 'did you mean offsets?'],
    [cosmo({ radius: 9 }), 'cosmo.radius', 'box'],
    [cosmo({ weight: 9 }), 'cosmo.weight', 'rules.motion'],
    [cosmo({ terminalVelocity: '9' }), 'cosmo.terminalVelocity', 'rules.maxFallSpeed'],
    [pipe({ isMoving: true }), 'pipes[0].isMoving', 'offsets'],
    [{ wind: 2 }, 'wind', 'no such key'],
    [cosmo({ gravity: 1000, bouncePower: -350 }), 'cosmo.gravity', 'per second'],
    [cosmo({ bouncePower: -350 }), 'cosmo.bouncePower', 'per second'],
    [{ rules: { speeds: [{ after: 5, pipeSpeed: 240 }] } }, 'rules.speeds[0].pipeSpeed', 'per second'],
    [{ frameTime: 1 / 60 }, 'frameTime', 'milliseconds'],
    [{ rules: { ceiling: 'open', ceilingY: 5 } }, 'rules.ceilingY', 'open'],
    [{ rules: { motion, bounce: 'instant' } }, 'rules.bounce', 'replaces'],
    [{ rules: { motion, maxFallSpeed: 5 } }, 'rules.maxFallSpeed', 'replaces'],
    [{ rules: { motion }, ...cosmo({ phase: 0, velocity: 2 }) }, 'cosmo.velocity', 'cosmo.phase'],
    [{ pipeSpeed: 40, pipeWidth: 1, ...pipe({ position: 80 }) }, 'pipes[0]', 'skips pipe 0'],
    [pipe({ position: 40_000 }), 'pipes', 'takes 13334 frames'],
  ])('points out %j', (changes, path, words) => {
    expect(levelWarnings({ ...plain, ...changes })).toEqual([{ path, message: expect.stringContaining(words) }]);
  });

  it.each([
    { $schema: 'x', difficulty: 'hard', author: 'me', name: 'a', seed: 3, color: 'red', version: 2, tags: ['wind'] },
    { bounces: [1], windowSize: 3, jumpSound: 'flap.wav', gravityNote: 'low', maxFallSpeed: null, wind: 0 },
    pipe({ x: 120, id: 1, passed: false, width: plain.pipeWidth }),
    { ...pipe({ width: 60, position: 40_000 }), rules: { pipes: 'individual' } },
    paramsAt(parseLevel(plain), initialState(parseLevel(plain))),
  ])('has nothing to say of %j', (changes) => {
    expect(levelWarnings({ ...plain, ...changes })).toEqual([]);
  });

  it('stays brief however many keys and pipes are at fault', () => {
    const pipes = Array.from({ length: 500 }, (_, index) => ({ ...plain.pipes[0], width: 1, [`wind-${index}`]: 1 }));
    const warnings = levelWarnings({ ...plain, pipes });
    expect([warnings.length, warnings.filter(({ path }) => path.endsWith('.width')).length]).toEqual([20, 1]);
  });

  it('calls a pipe skipped exactly if Cosmo passes it shut', () => {
    for (let seed = 0; seed < 200; seed++) {
      const varied = cosmoVariedLevel(seed);
      const rules = { ...varied.rules, floor: 'stop', ceiling: 'open' };
      const level = { ...varied, rules, pipeSpeed: 25, pipes: [{ ...varied.pipes[0], position: 40 + seed, gap: 0 }] };
      const isSkipped = levelWarnings(level).some(({ message }) => message.includes('skips'));
      expect(isSkipped).toBe(simulate(parseLevel(level), []).state.status === 'passed');
    }
  });

  it('takes a game as bytes', () => {
    const bytes = Buffer.from(JSON.stringify({ ...games.flappybird, pipeSpeed: 150 }));
    expect(levelWarnings(bytes)).toMatchObject([{ path: 'pipeSpeed' }]);
  });

  it('throws for what is not valid', () => {
    expect(() => levelWarnings({ ...plain, pipes: [] })).toThrow('pipes: expected at least one pipe');
  });
});
