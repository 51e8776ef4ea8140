"""Times large random nonograms, and hard ones in all their eight forms, beside a SAT solver."""

import argparse
import json
import os
import resource
import shlex
import statistics
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

GRIDWRIGHT = os.environ["GRIDWRIGHT"]
# The options of `generate --any --no-cluster`, the seconds allowed, and whether a verdict is due.
BOARDS = [
    ("--size 60 --fill 0.5", 2, False),
    ("--size 80 --fill 0.5", 10, False),
    ("--size 100 --fill 0.2", 10, False),
    ("--size 99 --fill 0.5", 60, False),
    ("--size 100 --fill 0.5 --colours 3", 10, True),
]

# Takes a puzzle, a time limit and whether a verdict is due. Gives CPU seconds, if it ends in time.
Solver = Callable[[str, float, bool], float | None]


def run(command: list[str], text: str = "", limit: float | None = None) -> tuple[str, float]:
    """The output and the CPU seconds."""

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    limiter = ["prlimit", f"--cpu={int(limit) + 1}"] if limit else []
    result = subprocess.run(limiter + command, input=text, capture_output=True, text=True)
    return result.stdout, spent() - before


def ours(*words: str, text: str = "") -> str:
    return run([GRIDWRIGHT, "nonogram", *words], text)[0]


def as_solver(program: str) -> Solver:
    """It checks each solution against the clues before it prints it."""

    def solve(puzzle: str, limit: float, verdict: bool) -> float | None:
        first = [] if verdict else ["--first"]
        out, seconds = run([program, "nonogram", "solve", "--threads", "1", *first], puzzle, limit)
        solved = out.startswith(("solved", "unique", "multiple"))
        return seconds if solved and seconds <= limit else None

    return solve


def as_sat_solver(command: str) -> Solver:
    """For a verdict it runs again, with a clause against the first solution."""

    def solve(puzzle: str, limit: float, verdict: bool) -> float | None:
        cnf = ours("convert", "--to", "cnf", text=puzzle)
        out, seconds = run(shlex.split(command), cnf, limit)
        if verdict and "s SATISFIABLE" in out:
            head, body = cnf.split("p cnf ")
            cells = int(head.split("past ")[1].split()[0])
            variables, clauses, body = body.split(maxsplit=2)
            model = [int(n) for line in out.split("\nv")[1:] for n in line.split("\n")[0].split()]
            other = " ".join(str(-number) for number in model if 0 < number <= cells)
            cnf = f"p cnf {variables} {int(clauses) + 1}\n{body}{other} 0\n"
            out, more = run(shlex.split(command), cnf, limit)
            seconds += more
        return seconds if "SATISFIABLE" in out and seconds <= limit else None

    return solve


def forms_of(file: Path) -> Iterator[str]:
    puzzle = json.loads(ours("convert", "--to", "json", str(file)))
    rows, columns = puzzle["rows"], puzzle["columns"]
    for _ in range(4):
        rows, columns = columns, rows
        yield json.dumps({"rows": rows, "columns": columns})
        rows, columns = rows[::-1], [clue[::-1] for clue in columns]
        yield json.dumps({"rows": rows, "columns": columns})


def summary(times: list[float | None]) -> str:
    done = sorted(seconds for seconds in times if seconds is not None)
    spread = f", median {statistics.median(done):.3f} s, longest {done[-1]:.3f} s" if done else ""
    return f"{len(done)} of {len(times)}{spread}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "files", nargs="*", type=Path, help="puzzles to time, or else random boards"
    )
    parser.add_argument("--seed", default="1", help="of the random boards")
    parser.add_argument("--against", help="another build of the command")
    parser.add_argument("--sat", help="a solver's command, which reads DIMACS on standard input")
    parser.add_argument("--peer-share", type=float, default=1, help="of the puzzles for those two")
    arguments = parser.parse_args()
    peers = [as_solver(arguments.against)] if arguments.against else []
    peers += [as_sat_solver(arguments.sat)] if arguments.sat else []

    work = [(file.stem, list(forms_of(file)), 8, True) for file in arguments.files]
    for options, limit, verdict in [] if work else BOARDS:
        command = f"generate --any --no-cluster -n 20 --to json --seed {arguments.seed} {options}"
        boards = [json.loads(line) for line in ours(*command.split()).splitlines()]
        clues = [json.dumps(board | {"solution": None}) for board in boards]
        work.append((f"`{options}`, within {limit} s", clues, limit, verdict))
    for name, puzzles, limit, verdict in work:
        some = puzzles[: round(len(puzzles) * arguments.peer_share)]
        columns = [
            summary([solver(puzzle, limit, verdict) for puzzle in share])
            for solver, share in [(as_solver(GRIDWRIGHT), puzzles), *((p, some) for p in peers)]
        ]
        print("|", " | ".join([name, *columns]), "|", flush=True)


if __name__ == "__main__":
    main()
