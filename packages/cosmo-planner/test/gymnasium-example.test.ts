import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';

const command = fileURLToPath(new URL('../bin/cosmo.js', import.meta.url));
const { GYMNASIUM_PYTHON } = process.env;

function python(args, env = {}) {
  return spawnSync(GYMNASIUM_PYTHON ?? 'python3', ['-B', ...args], {
    cwd: new URL('../examples', import.meta.url),
    env: { ...process.env, COSMO: `'${process.execPath}' '${command}'`, ...env },
    encoding: 'utf8',
  });
}

const EPISODES = `
from gymnasium.utils.env_checker import check_env
from random_agent import Labeller, ScrollingEnv, shielded

def episode(env, choose):
    _, info = env.reset(seed=3)
    overridden = 0
    for frame in range(400):
        _, _, crashed, _, info = env.step(choose(info))
        overridden += info.get("overridden", 0)
        if crashed:
            return "crashed"
    return "overridden" if overridden else "free"

with Labeller("scrolling_game.json") as labeller:
    env = shielded(labeller)
    check_env(env, skip_render_check=True)
    masked = lambda info: env.action_space.sample(mask=info["action_mask"])
    print(episode(ScrollingEnv(), lambda _: 0), *(episode(env, choose) for choose in (lambda _: 0, lambda _: 1, masked)))
`;

const WORKERS = `
import gymnasium
from gymnasium.utils.env_checker import check_env
from random_agent import Labeller, Shield, ScrollingEnv, shielded

gymnasium.register("Scrolling-v0", ScrollingEnv)
with Labeller("scrolling_game.json") as labeller:
    made = Shield(gymnasium.make("Scrolling-v0"), labeller, lambda env: env.game.line())
    check_env(made)
    for context in ("fork", "spawn"):
        envs = gymnasium.vector.AsyncVectorEnv([lambda: shielded(labeller)] * 2, context=context)
        envs.reset(seed=1)
        print(any(envs.step(envs.action_space.sample())[2].any() for _ in range(300)))
        envs.close()
`;

const UNBEATABLE = `
from random_agent import Labeller, shielded
with Labeller("coding-train") as labeller:
    shielded(labeller).reset()
`;

// The tests need only Node. CI names a Python, and then these cannot be skipped.
describe.runIf(GYMNASIUM_PYTHON || python(['-c', 'import gymnasium']).status === 0)('the Gymnasium wrapper', () => {
  it('takes a random agent through 1,000 pipes, in two environments that share a process', () => {
    expect(python(['random_agent.py'], { PIPES: '500', ENVS: '2' })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^passed 1000 pipes; [1-9]\d?% of the actions were overridden/),
      stderr: '',
    });
  });

  it("passes Gymnasium's own checks, starts episodes anew, and overrides no action that its mask allows", () => {
    expect(python(['-c', EPISODES])).toMatchObject({ status: 0, stdout: 'crashed overridden overridden free\n' });
  });

  it('can be made again from its spec, and shared by the workers of an AsyncVectorEnv', () => {
    expect(python(['-c', WORKERS])).toMatchObject({ status: 0, stdout: 'False\nFalse\n' });
  });

  it('stops with the cause for a game that has no shield', () => {
    expect(python(['-c', UNBEATABLE]).stderr).toMatch(/unbeatable[^]*RuntimeError: cosmo label has stopped/);
  });
});
