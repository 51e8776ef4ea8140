"""Every kind of job, and how to compare one with its plain command."""

import json
import subprocess
from pathlib import Path

GRID = "254367198376189425189542673492736581617895342538214769763921854941658237825473916"
PUZZLE = "...3...98....894..1......7.4.2.365..6..8.5..2..821.7.9.6......4..165....82...3..."
EXAMPLES = Path(__file__).parents[2] / "examples"

KINDS = {
    "solve": "sudoku solve mixed.txt puzzles.txt",
    "solve-drawn": "sudoku solve --to drawn mixed.txt",
    "solve-stdin": "sudoku solve --to json",
    "count": "sudoku count --limit 1000 mixed.txt",
    "rate": "sudoku rate --to json puzzles.txt",
    "generate": "sudoku generate -n 300 --seed 1",
    "generate-level": "sudoku generate -n 30 --level hard --seed 2",
    "generate-unique": "sudoku generate -n 40 --clues 22 --unique --seed 3",
    "generate-6x6": "sudoku generate -n 20 --size 6 --seed 4",
    "generate-4x4": "sudoku generate -n 200 --size 4 --symmetry quarter-turn --seed 3",
    "solve-variants": "sudoku solve --to json variants.txt puzzles.txt",
    "count-variants": "sudoku count variants.txt",
    "count-diagonal": "sudoku count --rules diagonal small.txt",
    "diagnose": "sudoku diagnose --rules diagonal small.txt prose.json",
    "generate-killer": "sudoku generate -n 5 --size 6 --rules killer --seed 8",
    "generate-diagonal": "sudoku generate -n 6 --rules diagonal --seed 5",
    "generate-jigsaw": "sudoku generate -n 70 --size 5 --rules jigsaw --to json --seed 6",
    "generate-jigsaw-7": "sudoku generate -n 4 --size 7 --rules jigsaw --to drawn --seed 7",
    "find-grid": f"sudoku find --grid {GRID} --clues 79",
    "find-grids": "sudoku find --grid grids.txt --clues 80",
    "find-within": f"sudoku find --grid {GRID} --within {PUZZLE} --clues 28",
    "find-ranks": f"sudoku find --grid {GRID} --clues 28 --ranks 5000000:15000000",
    "find-limit": f"sudoku find --grid {GRID} --clues 30 --limit 50",
    "find-pattern": "sudoku find --pattern heart.txt --seed 5 --limit 3000",
    "find-near": f"sudoku find --near {PUZZLE} --remove 1 --add 1",
    "find-units": "sudoku find --grid grids.txt --clues 80 --units 30000:150000",
    "find-hardest": "sudoku find --hardest --seed 2 --limit 3 --to json",
    "find-all-grids": "sudoku find --all-grids --band 300 --clues 81 --units 25600:25630",
    "grids": "sudoku grids --band 300 --units 100:130",
    "grids-count": "sudoku grids --band 299:300 --count --units 2000:2100",
    "analyze": "sudoku analyze puzzles.txt",
    "nonogram-solve": "nonogram solve --to json boards.non",
    "nonogram-state": "nonogram solve pair.txt --state #???/????",
    "nonogram-count": "nonogram count boards.non",
    "nonogram-rate": "nonogram rate boards.non",
    "nonogram-generate": "nonogram generate --size 10x10 --colours 2 -n 25 --seed 6",
    "nonogram-too-few": "nonogram generate --any --size 2x2 -n 20 --to tournament --seed 7",
}


def gridwright(*words):
    """Standard input is always the file of mixed puzzles, if there is one."""
    mixed = Path("mixed.txt")
    given = mixed.read_bytes() if mixed.exists() else b""
    return subprocess.run(["gridwright", *words], input=given, capture_output=True, timeout=250)


def succeed(*words):
    result = gridwright(*words)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout


def make_inputs(folder):
    def made(command):
        return succeed(*command.split())

    puzzles = made("sudoku generate -n 200 --seed 1")
    bad = b"not a puzzle\n" + b"11" + b"." * 79 + b"\n"
    files = {
        "puzzles.txt": puzzles,
        "mixed.txt": ((EXAMPLES / "three.txt").read_bytes() + puzzles[:820] + bad) * 20,
        "variants.txt": b"".join(
            made(f"sudoku generate -n 3 --seed 1 --size {side} --rules {rules}")
            for side, rules in [(9, "diagonal"), (5, "jigsaw"), (9, "jigsaw"), (6, "killer")]
        ),
        "small.txt": b"." * 16 + b"\n1" + b"." * 14 + b"1\n",
        "prose.json": b'{"ruleset":"No digit is 7.","size":4,"grid":[%s]}\n'
        % b",".join([b"[{},{},{},{}]"] * 4),
        "heart.txt": (EXAMPLES / "heart.txt").read_bytes(),
        "boards.non": made("nonogram generate --any --size 9x7 --fill 0.5 -n 60 --seed 1"),
        "grids.txt": succeed("sudoku", "solve", *puzzles.decode().split()[:3]),
        "pair.txt": b"4x2:1/1//2/1.1/1.1\n" * 5,
    }
    for name, content in files.items():
        (folder / name).write_bytes(content)


def plan(command):
    succeed("job", "plan", "job", "--", *command.split())


def status():
    return json.loads(succeed("job", "status", "job", "--to", "json"))


def assert_merges_as(plain):
    merged = gridwright("job", "merge", "job")
    assert (merged.returncode, merged.stdout) == (plain.returncode, plain.stdout)
    assert located(merged.stderr) == located(plain.stderr)


def located(errors):
    """The messages about a line of an input, and about rules."""
    starts = (b"mixed.txt:", b"<stdin>:", b"prose.json:", b"Rules applied")
    return [line for line in errors.splitlines() if line.startswith(starts)]
