"""A small Flappy Bird without graphics, for the guide in docs/your-game.md.

python3 scrolling_game.py record run.json      play clumsily until a crash, and save the run
python3 scrolling_game.py fly game.json [...]  let `cosmo pilot` play; further options go to it

COSMO  how to run the command, if not as `cosmo` (for example "npx cosmo")
PIPES  how many pipes to fly (default 100)
SEED   which pipes come (default 1)
"""

import json
import os
import random
import shlex
import shutil
import subprocess
import sys

WIDTH, GROUND = 400, 440
BIRD_X, BIRD_WIDTH, BIRD_HEIGHT = 60, 30, 24
GRAVITY, FLAP, MAX_FALL = 0.45, -7.5, 10
SPEED, PIPE_WIDTH, SPACING, GAP = 3, 50, 210, 120


class Game:
    def __init__(self, seed=int(os.environ.get("SEED", 1))):
        self.random = random.Random(seed)
        self.y, self.velocity = 200, 0
        self.pipes = []
        self.frame, self.score, self.crashed = 0, 0, False
        self.add_pipe(WIDTH + 1)

    def add_pipe(self, x):
        self.pipes.append({"x": x, "top": self.random.randrange(60, 241, 20)})

    def update(self, flap):
        if flap:
            self.velocity = FLAP
        self.velocity = min(self.velocity + GRAVITY, MAX_FALL)
        self.y += self.velocity
        if self.y < 0:
            self.y, self.velocity = 0, 0

        for pipe in self.pipes:
            pipe["x"] -= SPEED
        if self.pipes[-1]["x"] + SPACING <= WIDTH + SPEED:
            self.add_pipe(self.pipes[-1]["x"] + SPACING)
        if self.pipes[0]["x"] + PIPE_WIDTH < 0:
            self.pipes.pop(0)
            self.score += 1

        self.crashed = self.y + BIRD_HEIGHT > GROUND or any(map(self.hits, self.pipes))
        self.frame += 1

    def hits(self, pipe):
        beside = BIRD_X + BIRD_WIDTH > pipe["x"] and BIRD_X < pipe["x"] + PIPE_WIDTH
        return beside and (self.y < pipe["top"] or self.y + BIRD_HEIGHT > pipe["top"] + GAP)

    def line(self):
        """What `cosmo pilot` and `cosmo label` are told before each frame."""
        return {"cosmo": {"y": self.y, "velocity": self.velocity}, "pipes": [describe(pipe) for pipe in self.pipes]}


def describe(pipe, shift=0):
    return {"position": pipe["x"] + shift, "topHeight": pipe["top"], "gap": GAP}


def record(path):
    game, trace, pipes = Game(), [], {}
    while not game.crashed:
        # Climb into the ceiling, fall a long way, then hover: a trace tests only the rules that it meets.
        flap = game.frame < 35 or game.y > 330
        trace.append({"y": game.y, "velocity": game.velocity, "bounce": flap})
        game.update(flap)
        for pipe in game.pipes:
            # Where the pipe would have been before the first frame.
            start = describe(pipe, shift=SPEED * game.frame)
            pipes[start["position"]] = start
    run = {"pipes": list(pipes.values()), "trace": trace, "end": {"y": game.y, "status": "crashed"}}
    with open(path, "w", encoding="utf-8") as file:
        json.dump(run, file)
    print(f"recorded {len(trace)} frames")


def fly(*options):
    program, *arguments = shlex.split(os.environ.get("COSMO", "cosmo"))
    command = [shutil.which(program) or program, *arguments, "pilot", "--game", *options]
    game, goal = Game(), int(os.environ.get("PIPES", 100))
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as pilot:
        while not game.crashed and game.score < goal:
            print(json.dumps(game.line()), file=pilot.stdin, flush=True)
            reply = json.loads(pilot.stdout.readline() or '{"error": "cosmo pilot has stopped"}')
            if "error" in reply:
                sys.exit(reply["error"])
            game.update(reply["shouldBounce"])
    print(f"{'crashed after' if game.crashed else 'passed'} {game.score} pipes")
    sys.exit(game.crashed)


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in ("record", "fly"):
        sys.exit(__doc__)
    {"record": record, "fly": fly}[sys.argv[1]](*sys.argv[2:])
