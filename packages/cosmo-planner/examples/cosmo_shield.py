"""A Gymnasium wrapper that keeps an agent alive, by asking `cosmo label --game`. Copy it into your project.

COSMO  how to run the command, if not as `cosmo` (for example "npx cosmo")
"""

import itertools
import json
import os
import shlex
import shutil
import subprocess
import threading

import gymnasium
import numpy


class Labeller:
    """One `cosmo label --game` for all the environments of a Python process. Further options go to the command."""

    def __init__(self, game, *options):
        program, *arguments = shlex.split(os.environ.get("COSMO", "cosmo"))
        command = [shutil.which(program) or program, *arguments, "label", "--game", game, *options]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self._lock = threading.Lock()
        self.names = itertools.count()

    def ask(self, line):
        # Observations often hold NumPy's numbers, which JSON does not know.
        text = json.dumps(line, default=lambda value: value.tolist())
        with self._lock:
            try:
                print(text, file=self._process.stdin, flush=True)
                answer = self._process.stdout.readline()
            except BrokenPipeError:
                answer = ""
        reply = json.loads(answer or '{"error": "cosmo label has stopped; it says why on standard error"}')
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply

    def close(self):
        self._process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Shield(gymnasium.Wrapper):
    """Replaces an unsafe action by the safe one. A step must be one frame, with 0 to wait and 1 to bounce.

    `describe(env.unwrapped)` gives {"cosmo": {"y", "velocity"}, "pipes": [{"position", "topHeight", "gap"}, ...]}.
    `info` gains "action_mask", for the next step, and "overridden". Where no action is safe, the agent's own is taken.
    """

    def __init__(self, env, labeller, describe):
        super().__init__(env)
        self._labeller, self._describe = labeller, describe
        self._name = next(labeller.names)
        self._mask = numpy.zeros(2, dtype=numpy.int8)

    def action_masks(self):
        return self._mask.copy()

    def reset(self, *, seed=None, options=None):
        observation, info = self.env.reset(seed=seed, options=options)
        self._mask = self._ask(reset=True)
        return observation, {**info, "action_mask": self.action_masks()}

    def step(self, action):
        overridden = bool(self._mask.any() and not self._mask[int(action)])
        observation, reward, terminated, truncated, info = self.env.step(1 - int(action) if overridden else action)
        self._mask = numpy.zeros_like(self._mask) if terminated else self._ask()
        info = {**info, "action_mask": self.action_masks(), "overridden": overridden}
        return observation, reward, terminated, truncated, info

    def _ask(self, **more):
        reply = self._labeller.ask({**self._describe(self.env.unwrapped), "env": self._name, **more})
        return numpy.array([reply["wait"], reply["bounce"]], dtype=numpy.int8)
