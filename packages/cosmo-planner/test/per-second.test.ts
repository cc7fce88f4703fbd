import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { perFrame, sampleLevel } from '@games/cosmo-physics';
import { games } from '@games/cosmo-physics/games';
import { describe, expect, it } from 'vitest';
import { cosmo, file, folder } from './command';

const gymnasium = games['flappy-bird-gymnasium'];
const game = {
  ...gymnasium,
  cosmo: { ...gymnasium.cosmo, velocity: -270, gravity: 900, bouncePower: -270 },
  pipeSpeed: 120,
  rules: { ...gymnasium.rules, maxFallSpeed: 300 },
};
const level = { ...game, endless: undefined, pipes: sampleLevel(gymnasium, { seed: 1, pipes: 2 }).pipes };
const [gameFile, levelFile] = [file('game.json', game), file('level.json', level)];

describe('--per-second', () => {
  it('gives the answer for each rate that the converted level gets, from standard input too', async () => {
    const { rows, err } = await cosmo(['solve', '-', '--json', '--per-second', '30,60'], {
      input: JSON.stringify(level),
    });
    const alone = async (fps) => {
      const input = JSON.stringify(perFrame(level, { fps }));
      return { fps, ...(await cosmo(['solve', '-', '--json'], { input })).rows()[0] };
    };
    expect([rows(), err]).toEqual([[await alone(30), await alone(60)], '']);
  });

  it('labels lines, warns once, keeps the gravest exit code and writes apart', async () => {
    const tight = { ...level, radius: 3, pipes: [{ position: 288, topHeight: 150, gap: 40 }] };
    const args = ['solve', file('tight.json', tight), '--per-second', '30,10', '--svg', join(folder, 'out')];
    const { code, out, err } = await cosmo(args);
    expect(out).toMatch(/^30 fps: tight.json: impassable.*out\/30fps\/tight.svg\n10 fps: tight.json: /);
    expect([code, err.match(/radius has no effect/g).length]).toEqual([1, 1]);
    await cosmo(['endless', gameFile, '--per-second', '20,30', '--proof', join(folder, 'out', 'proof.json')]);
    expect(readdirSync(join(folder, 'out')).sort()).toEqual(['10fps', '30fps', 'proof-20fps.json', 'proof-30fps.json']);
  });

  it('prints a game per frame', async () => {
    const { rows } = await cosmo(['games', gameFile, '--json', '--per-second', '30']);
    expect(rows()).toEqual([{ ...gymnasium, frameTime: 1000 / 30 }]);
  });

  it('reads live velocities per second', async () => {
    const input = JSON.stringify({ frameNumber: 0, y: 244, velocity: -270 });
    expect((await cosmo(['label', levelFile, '--per-second', '30'], { input })).rows()).toEqual([
      { wait: true, bounce: true },
    ]);
  });

  it.each([
    ['games', gymnasium, ['--per-second', '30'], 'cosmo.gravity, cosmo.bouncePower, pipeSpeed, rules.maxFallSpeed'],
    ['endless', { ...game, pipeSpeed: 4 }, ['--per-second', '30'], 'pipeSpeed: expected values per second'],
    ['forecast', game, [], 'cosmo.bouncePower, pipeSpeed, rules.maxFallSpeed: expected values per frame'],
    ['solve', level, [], 'cosmo.gravity'],
    ['solve', { ...level, pipeSpeed: 4 }, ['--per-second', '30'], 'pipeSpeed: expected values per second'],
  ])('gives no answer in cosmo %s for constants in another unit (%#)', async (command, input, flags, message) => {
    const result = await cosmo([command, '-', ...flags], { input: JSON.stringify(input) });
    expect(result).toMatchObject({ code: 2, out: '', err: expect.stringContaining(message) });
  });

  const table = { ...level, rules: { motion: [0, -270].map((velocity) => ({ velocity, fall: 0, bounce: 1 })) } };
  const moving = { ...level, rules: { pipes: 'individual' }, pipes: [{ ...level.pipes[0], offsets: [0, 1] }] };
  it.each([
    [['solve', levelFile, '--per-second', '30,'], 'expected frame rates'],
    [['pilot', '--per-second', '30,60'], 'expected one frame rate'],
    [['endless', 'flappybird', '--per-second', '30'], 'a built-in game is per frame already'],
    [['generate', '--per-second', '30'], 'needs a file'],
    [['solve', file('table.json', table), '--per-second', '30,60'], 'rules.motion: expected one rate'],
    [['solve', file('moving.json', moving), '--per-second', '30,60'], 'pipes[0].offsets: expected one rate'],
  ])('refuses what it cannot answer (%#)', async (args, message) => {
    expect(await cosmo(args)).toMatchObject({ code: 2, out: '', err: expect.stringContaining(message) });
  });
});
