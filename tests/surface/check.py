"""Usage: check.py GRIDWRIGHT [--record]

Compares the public surface of the headers and of the command with its record, from the root of the
repository, so that no change to it goes unseen. `--record` writes the records anew.
"""

import sys
from pathlib import Path

import command
import cpp


def agrees(name, surface, record_anew):
    record = Path(__file__).with_name(name)
    recorded, present = set(record.read_text().splitlines()), set(surface)
    for line in sorted(recorded - present):
        print(f"{name}: gone, which needs an upgrade step if the docs showed it: {line}")
    if record_anew:
        record.write_text("".join(f"{line}\n" for line in sorted(present)))
        return True
    for line in sorted(present - recorded):
        print(f"{name}: not recorded yet (see --record): {line}")
    return recorded == present


if __name__ == "__main__":
    record_anew = sys.argv[2:] == ["--record"]
    results = [
        agrees("cpp.txt", cpp.surface(), record_anew),
        agrees("command.txt", command.surface(sys.argv[1]), record_anew),
    ]
    sys.exit(0 if all(results) else 1)
