"""What the tests share. CTest puts the built package on PYTHONPATH, and the command on PATH."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"

UNIQUE, MULTIPLE, NONE = (EXAMPLES / "three.txt").read_text().splitlines()[1:]
SOLUTION = "254367198376189425189542673492736581617895342538214769763921854941658237825473916"
CLASH = "11" + "." * 79


def command(*arguments, input=""):
    """The lines that the command writes. It is the twin of most of the package."""
    run = subprocess.run(
        ["gridwright", *map(str, arguments)], input=input, text=True, capture_output=True
    )
    assert run.stdout, run.stderr
    return run.stdout.splitlines()


def records(*arguments, input=""):
    return [json.loads(line) for line in command(*arguments, "--to", "json", input=input)]
