"""Usage: check.py GRIDWRIGHT [--add]

Compares the public surface of the headers and of the command with its record, from the root of the
repository. `--add` records what is new. Nothing takes a line away, since users rely on each.
"""

import sys
from pathlib import Path

import command
import cpp


def agrees(name, surface, add):
    record = Path(__file__).with_name(name)
    recorded, present = set(record.read_text().splitlines()), set(surface)
    for line in sorted(recorded - present):
        print(f"{name}: removed or changed: {line}")
    if add:
        record.write_text("".join(f"{line}\n" for line in sorted(recorded | present)))
        return recorded <= present
    for line in sorted(present - recorded):
        print(f"{name}: not recorded yet (see --add): {line}")
    return recorded == present


if __name__ == "__main__":
    add = sys.argv[2:] == ["--add"]
    results = [
        agrees("cpp.txt", cpp.surface(), add),
        agrees("command.txt", command.surface(sys.argv[1]), add),
    ]
    sys.exit(0 if all(results) else 1)
