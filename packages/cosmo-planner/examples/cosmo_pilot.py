"""A `should_bounce` strategy for the BouncyCosmo game, which asks the `cosmo pilot` command.

COSMO        how to run the command, if not as `cosmo` (for example "npx cosmo")
COSMO_TRACE  a file to record the last run in; check it with `cosmo compare FILE FILE`
"""

import atexit
import json
import os
import shlex
import shutil
import subprocess

_program, *_arguments = shlex.split(os.environ.get("COSMO", "cosmo"))
_pilot = subprocess.Popen(
    [shutil.which(_program) or _program, *_arguments, "pilot"],
    stdin=subprocess.PIPE,
    stdout=subprocess.PIPE,
    encoding="utf-8",
)
_recording = {}


def should_bounce(params):
    line = json.dumps(params)
    print(line, file=_pilot.stdin, flush=True)
    reply = json.loads(_pilot.stdout.readline() or '{"error": "cosmo pilot has stopped"}')
    if "error" in reply:
        raise ValueError(reply["error"])

    if not _recording or params.get("frameNumber") == 0:
        # The params of the first frame are the level, so one file serves as both level and trace.
        _recording.clear()
        _recording.update(json.loads(line), trace=[])
    state = {key: params["cosmo"][key] for key in ("x", "y", "velocity")}
    _recording["trace"].append({**state, "bounce": reply["shouldBounce"]})
    return {"shouldBounce": reply["shouldBounce"]}


@atexit.register
def _finish():
    _pilot.communicate()
    if _recording and "COSMO_TRACE" in os.environ:
        with open(os.environ["COSMO_TRACE"], "w", encoding="utf-8") as file:
            json.dump(_recording, file)
