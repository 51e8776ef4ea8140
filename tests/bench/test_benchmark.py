"""The benchmark accepts right answers and rejects each kind of wrong one. No time is asserted."""

import shutil
import subprocess
import sys
from pathlib import Path

import judges
import pytest
from judges import Failure, Nonogram, Sudoku
from workloads import PARTS, ROOT, Bench

COMMAND = Path(shutil.which("gridwright") or "gridwright")
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
AMBIGUOUS = SOLUTION[:27] + "." * 54
CORNER = Nonogram([[2], [1]], [[2], [1]], "unique")


@pytest.fixture
def data(tmp_path: Path) -> Path:
    marks = "".join(d if cell in (".", d) else "." for cell in PUZZLE for d in "123456789")
    files = {
        "sudoku/one.txt": f"{PUZZLE}\n",
        "sudoku/marks.txt": f"{marks}\n",
        "sudoku/large.txt": "." * 256 + "\n",
        "nonogram/small/corner.non": "width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\n",
        "nonogram/small/expected.tsv": "corner.non\t2\t2\tunique\nabsent.non\t2\t2\tnone\n",
        "nonogram/tournament/cup.txt": "$1\n2\n1\n2\n1\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def run(data: Path, part: str, name: str, *options: object) -> subprocess.CompletedProcess[str]:
    words = [sys.executable, ROOT / "bench" / "driver.py", data, "--part", part, "--set", name]
    words += ["--gridwright", COMMAND, "--rounds", 1, "--scale", 0.001, *options]
    return subprocess.run(list(map(str, words)), capture_output=True, text=True)


def spoiled(folder: Path, script: str) -> Path:
    """A command that runs the real one, and then `script` if that wrote to `$out`."""
    path = folder / "spoiled"
    path.write_text(
        f'#!/bin/sh\n"{COMMAND}" "$@"\nfor out; do :; done\n[ -f "$out" ] || exit 0\n{script}\n'
    )
    path.chmod(0o755)
    return path


def test_a_sudoku_answer_needs_the_rules_the_givens_and_the_verdict() -> None:
    assert judges.is_our_solution(SOLUTION, Sudoku(PUZZLE))
    assert judges.is_our_solution(f"{SOLUTION} multiple", Sudoku(PUZZLE, 2))
    assert judges.holds_solution(f"1: 9{SOLUTION} ok", Sudoku(PUZZLE))
    relabelled = SOLUTION.translate(str.maketrans("12", "21"))
    for wrong in (relabelled, SOLUTION[:80], PUZZLE, f"{SOLUTION} multiple", "none"):
        assert not judges.is_our_solution(wrong, Sudoku(PUZZLE))
    latin = "".join(str((row + column) % 9 + 1) for row in range(9) for column in range(9))
    for broken in (latin, SOLUTION[1] + SOLUTION[0] + SOLUTION[2:], SOLUTION[:27] * 3):
        assert not judges.holds_solution(broken, Sudoku("." * 81))
    assert not judges.holds_solution(SOLUTION, Sudoku("1234.6789" * 81))


def test_every_copy_is_checked() -> None:
    for output in (f"{SOLUTION}\n{PUZZLE}\n", f"{SOLUTION}\n"):
        with pytest.raises(Failure):
            judges.check_lines(output, [Sudoku(PUZZLE)], judges.is_our_solution, copies=2)


def test_a_nonogram_answer_needs_the_clues_and_the_verdict() -> None:
    assert judges.is_our_picture("unique ##/#.", CORNER)
    for wrong in ("multiple ##/#.", "unique ##/.#", "unique ##/#", "unique ##/#./..", "none"):
        assert not judges.is_our_picture(wrong, CORNER)
    assert judges.holds_picture("found:\nXX\nX.\ndone", CORNER)
    assert not judges.holds_picture("X.\nXX", CORNER)


SMALL_SETS = {
    "large": ["first"],
    "marks": ["sizes"],
    "small": ["each", "files"],
    "cup": ["tournament"],
    "6": ["generate-large"],
    "16": ["find"],
    "5x5,easy": ["generate-nonograms"],
    "10x": ["picture"],
    "easy": ["generate-graded", "book"],
    "one": ["start", "files", "calls", "count", "canon", "generate", "job", "rate"],
}


@pytest.mark.parametrize(("part", "name"), [(p, n) for n in SMALL_SETS for p in SMALL_SETS[n]])
def test_each_part_takes_our_answers_and_no_others(data: Path, part: str, name: str) -> None:
    result = run(data, part, name)
    assert result.returncode == 0, result.stderr
    assert f"| {part}: " in result.stdout
    work = next(PARTS[part].workloads(Bench(data, COMMAND, data, 0.001), name))
    with pytest.raises(Failure):
        work.check([f"{AMBIGUOUS}\n" * max(1, work.puzzles)] * len(work.commands))


@pytest.mark.parametrize(
    "script", ['sed -i s/^5/6/ "$out"', "exit 1", '[ "$GRIDWRIGHT_SIMD" != portable ] || : >"$out"']
)
def test_our_wrong_answer_or_status_fails_the_run(data: Path, script: str) -> None:
    result = run(data, "files", "one", "--gridwright", spoiled(data, script))
    assert result.returncode == 1
    assert "files: one: Gridwright" in result.stderr


def test_a_wrong_peer_is_not_counted(data: Path) -> None:
    library = COMMAND.parent / "tests" / "bench" / "libsample_peer.so"
    peers = [f"--peer=Good=sed 's/.*/found {SOLUTION}/' {{sudoku}}", "--peer=Bad=cat {sudoku}"]
    peers += ["--peer=Gone=./absent {sudoku}", "--peer=Other=cat {count}"]
    peers += [f"--library={n}={library}:{n}" for n in ("right", "miscounts", "writes_nothing")]
    table = run(data, "files", "one", "--part", "calls", *peers).stdout
    for right in ("Good", "right"):
        assert f"| {right} |" in table
    for wrong in ("Bad", "Gone", "miscounts", "writes_nothing"):
        assert f"| {wrong} (not counted" in table
    assert "Other" not in table


def test_a_race_compares_the_outputs(data: Path) -> None:
    same = run(data, "count", "one", "--against", COMMAND)
    assert "| count: one, 2 threads |" in same.stdout
    assert "differ" not in same.stdout
    other = run(data, "count", "one", "--against", spoiled(data, 'echo 2 >"$out"'))
    assert other.returncode == 1
    assert "count: one: outputs differ" in other.stderr


@pytest.mark.parametrize("option", ["--rounds=0", "--peer=cat", "--library=a=b", "--part=none"])
def test_bad_arguments(data: Path, option: str) -> None:
    assert run(data, "files", "one", option).returncode == 2
