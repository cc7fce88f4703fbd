"""A random agent plays scrolling_game.py as a Gymnasium environment, behind the shield of cosmo_shield.py.

python3 random_agent.py

PIPES  how many pipes to fly in each environment (default 100)
ENVS   how many environments (default 2)
"""

import os
import pathlib
import sys

import gymnasium
import numpy

import scrolling_game
from cosmo_shield import Labeller, Shield


class ScrollingEnv(gymnasium.Env):
    """Observes y, the velocity, and the next pipe's x and top. The reward is the pipes passed."""

    def __init__(self):
        self.action_space = gymnasium.spaces.Discrete(2)
        self.observation_space = gymnasium.spaces.Box(-1000, 1000, (4,), numpy.float64)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.game = scrolling_game.Game(int(self.np_random.integers(2**31)))
        return self.observe(), {}

    def step(self, action):
        score = self.game.score
        self.game.update(bool(action))
        return self.observe(), self.game.score - score, self.game.crashed, False, {}

    def observe(self):
        game = self.game
        pipe = next(pipe for pipe in game.pipes if pipe["x"] + scrolling_game.PIPE_WIDTH >= scrolling_game.BIRD_X)
        return numpy.array([game.y, game.velocity, pipe["x"], pipe["top"]], dtype=numpy.float64)


def shielded(labeller):
    return Shield(ScrollingEnv(), labeller, lambda env: env.game.line())


def main():
    goal, count = int(os.environ.get("PIPES", 100)), int(os.environ.get("ENVS", 2))
    with Labeller(str(pathlib.Path(__file__).with_name("scrolling_game.json"))) as labeller:
        envs = gymnasium.vector.SyncVectorEnv([lambda: shielded(labeller)] * count)
        envs.reset(seed=1)
        envs.action_space.seed(1)
        scores, steps, overridden = numpy.zeros(count), 0, 0
        while scores.min() < goal:
            _, rewards, crashed, _, info = envs.step(envs.action_space.sample())
            if crashed.any():
                sys.exit(f"crashed after {scores[crashed].min():.0f} pipes")
            scores, steps, overridden = scores + rewards, steps + count, overridden + info["overridden"].sum()
    print(f"passed {scores.sum():.0f} pipes; {overridden / steps:.0%} of the actions were overridden")


if __name__ == "__main__":
    main()
