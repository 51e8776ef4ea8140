"""Usage: python3 scripts/write_commands.py GRIDWRIGHT > docs/commands.md

Writes the reference of the commands from their help, which comes from their tables of options.
"""

import re
import subprocess
import sys
from collections import Counter

Row = tuple[str, str]

OPENING = """\
# Commands and options

This page is written by `scripts/write_commands.py` from each command's `--help`, which also has
its formats and examples. [The command line](command-line.md) says what they read and print.
"""


def help_of(words: str) -> str:
    return subprocess.check_output([sys.argv[1], *words.split(), "--help"], text=True)


def rows_under(heading: str, text: str) -> list[Row]:
    rows = text.split(f"\n{heading}:\n")[1].split("\n\n")[0]
    return re.findall(r"^  (?!-h, )(.+?)  +(.+)", rows, re.MULTILINE)


def table(rows: list[Row]) -> str:
    lines = "".join(f"| `{option}` | {meaning} |\n" for option, meaning in rows)
    return f"\n| Option | Meaning |\n|---|---|\n{lines}" if rows else ""


def main() -> None:
    groups = ("sudoku", "nonogram", "job")
    names = [name for group in groups for name, _ in rows_under("Commands", help_of(group))]
    helps = {name: help_of(name) for name in [*names, "book"]}
    options = {name: rows_under("Options", text) for name, text in helps.items()}
    uses = Counter(row for rows in options.values() for row in rows)
    usual: dict[str, Row] = {}
    for row, count in uses.most_common():
        if count >= 4:
            usual.setdefault(row[0], row)

    print(f"{OPENING}\n## Shared options\n{table(list(usual.values()))}", end="")
    for name, rows in options.items():
        shared = [f"`{re.split('[ ,]', row[0])[0]}`" for row in rows if row in usual.values()]
        summary = helps[name].splitlines()[0]
        print(f"\n## `{name}`\n\n{summary}" + (f" Shared: {', '.join(shared)}." if shared else ""))
        print(table([row for row in rows if row not in usual.values()]), end="")


if __name__ == "__main__":
    main()
