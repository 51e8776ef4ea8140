"""Races the library and a peer on the sets of variant Sudoku. `bench/variants` runs it."""

import argparse
import csv
import subprocess
import sys
from pathlib import Path
from statistics import median

SETS = [
    "solo",
    "fpuzzles",
    "iss-examples",
    "killer-tarek",
    "killer-extreme",
    "killer-mathemagic",
    "fpuzzles-hard",
    "iss-hard",
    "little-killer-hard",
]
NOTICEABLE_MS = 10

Timing = tuple[str, float]


def time_calls(command: str | Path, lines: list[str]) -> list[Timing]:
    """A command of the kind that variant_calls.cpp describes gets all the puzzles at once."""
    output = subprocess.check_output(
        command, shell=isinstance(command, str), input="".join(lines), text=True
    )
    return [(status, float(ms)) for status, ms in map(str.split, output.splitlines())]


def print_row(name: str, pairs: list[tuple[float, float]]) -> None:
    ours, theirs = zip(*pairs, strict=True)
    least = min((peer / own for own, peer in pairs if peer > NOTICEABLE_MS), default=None)
    print(
        f"| `{name}` | {len(pairs)} | {sum(ours):,.1f} | {sum(theirs):,.1f} "
        f"| {sum(theirs) / sum(ours):.1f}x | {median(ours):.3f} | {median(theirs):.3f} "
        f"| {median(theirs) / median(ours):.1f}x | {f'{least:.1f}x' if least else ''} |"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--peer", metavar="COMMAND")
    parser.add_argument("--set", action="append", choices=SETS)
    options = parser.parse_args()
    names = options.set or SETS
    folder = options.data / "variants"
    with (folder / "expected.tsv").open() as table:
        rows = [
            row
            for row in csv.DictReader(table, delimiter="\t")
            if row["file"].split("/")[0] in names
        ]
    convert = [options.build / "gridwright", "sudoku", "convert", "--to", "line"]
    lines = [
        f"{path}\t" + subprocess.check_output([*convert, path], text=True, stderr=subprocess.PIPE)
        for path in (folder / row["file"] for row in rows)
    ]
    ours = time_calls(options.build / "bench/gridwright_variant_calls", lines)
    theirs = time_calls(options.peer, lines) if options.peer else ours

    wrong = 0
    pairs: dict[str, list[tuple[float, float]]] = {name: [] for name in names}
    for row, (status, own), (other, peer) in zip(rows, ours, theirs, strict=True):
        if len({status, other, row["verdict"]} - {"unknown"}) > 1:
            print(f"{row['file']}: {status}, {other} by the peer, {row['verdict']} in the data")
            wrong += 1
        if {status, other} != {"unknown"}:
            pairs[row["file"].split("/")[0]].append((own, peer))
    print("| Set | Puzzles | Total ms | Peer | Lead | Median ms | Peer | Lead | Least lead |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    for name in names:
        print_row(name, pairs[name])
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
