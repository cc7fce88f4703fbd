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
    """Asks `cosmo label --game` for any number of environments. Further options go to the command.

    Each Python process that asks starts a command of its own, so the workers of an AsyncVectorEnv can share a Labeller.
    """

    def __init__(self, game, *options):
        self._arguments = (game, *options)
        self._processes = {}
        self._lock = threading.Lock()
        self.names = itertools.count()

    def __reduce__(self):
        return type(self), self._arguments

    def __deepcopy__(self, _):
        return self

    def _start(self):
        program, *arguments = shlex.split(os.environ.get("COSMO", "cosmo"))
        command = [shutil.which(program) or program, *arguments, "label", "--game", *self._arguments]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def ask(self, line):
        # Observations often hold NumPy's numbers, which JSON does not know.
        text = json.dumps(line, default=lambda value: value.tolist())
        with self._lock:
            if os.getpid() not in self._processes:
                self._processes[os.getpid()] = self._start()
            process = self._processes[os.getpid()]
            try:
                print(text, file=process.stdin, flush=True)
                answer = process.stdout.readline()
            except BrokenPipeError:
                answer = ""
        reply = json.loads(answer or '{"error": "cosmo label has stopped; it says why on standard error"}')
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply

    def close(self):
        # A forked worker may hold the command's input open, so closing that would not end it.
        if process := self._processes.pop(os.getpid(), None):
            with process:
                process.terminate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Shield(gymnasium.Wrapper, gymnasium.utils.RecordConstructorArgs):
    """Replaces an unsafe action by the safe one. A step must be one frame, with 0 to wait and 1 to bounce.

    `describe(env.unwrapped)` gives {"cosmo": {"y", "velocity"}, "pipes": [{"position", "topHeight", "gap"}, ...]}.
    `info` gains "action_mask", for the next step, and "overridden". Where no action is safe, the agent's own is taken.
    """

    def __init__(self, env, labeller, describe):
        gymnasium.utils.RecordConstructorArgs.__init__(self, labeller=labeller, describe=describe)
        gymnasium.Wrapper.__init__(self, env)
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
