import { describe, expect, it } from 'vitest';
import { parseGame, perFrame, sampleLevel } from '../src';
import { games } from '../src/games';

const gymnasium = games['flappy-bird-gymnasium'];
const perSecond = {
  ...gymnasium,
  cosmo: { ...gymnasium.cosmo, velocity: -270, gravity: 900, bouncePower: -270 },
  pipeSpeed: 120,
  rules: { ...gymnasium.rules, maxFallSpeed: 300 },
};
const at30 = parseGame({ ...gymnasium, frameTime: 1000 / 30 });

describe('perFrame', () => {
  it('converts a game, and a level given as text', () => {
    expect(perFrame(perSecond, { fps: 30 })).toEqual(at30);
    const level = sampleLevel(at30, { seed: 1, pipes: 3 });
    expect(perFrame(JSON.stringify({ ...perSecond, pipes: level.pipes }), { fps: 30 })).toEqual(level);
  });

  it('converts later speeds', () => {
    const rules = { speeds: [{ after: 5, pipeSpeed: 150 }] };
    expect(perFrame({ ...perSecond, rules }, { fps: 30 }).rules.speeds).toEqual([{ after: 5, pipeSpeed: 5 }]);
  });

  it("converts a table's velocities, so that the start still names a row", () => {
    const motion = [0, -270].map((velocity) => ({ velocity, fall: 0, bounce: 1 }));
    const { cosmo, rules } = perFrame({ ...perSecond, rules: { motion } }, { fps: 30 });
    expect([cosmo.velocity, ...rules.motion.map(({ velocity }) => velocity)]).toEqual([-9, 0, -9]);
  });

  it.each([
    [perSecond, undefined, 'such as { fps: 60 }'],
    [perSecond, { fps: 0 }, 'fps: expected a positive number, found 0'],
    [{ ...perSecond, pipeSpeed: -120 }, { fps: 30 }, 'pipeSpeed: expected a positive number, found -120'],
    [[], { fps: 30 }, 'expected one level object'],
  ])('refuses bad input in the numbers as written (%#)', (input, options, message) => {
    expect(() => perFrame(input, options)).toThrow(message);
  });
});
