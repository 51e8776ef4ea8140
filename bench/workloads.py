"""The work behind each table of docs/benchmarks.md. A part is a function and a row of PARTS."""

import functools
import json
import math
import random
import re
import subprocess
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import judges
from judges import Sudoku, check_lines, require

ROOT = Path(__file__).resolve().parent.parent
LEAST_SECONDS = 0.2
Command = list[str]
#: Takes the output of each process, and raises Failure if one is wrong.
Check = Callable[[list[str]], None]


@dataclass(frozen=True)
class Variant:
    """One way to run Gridwright."""

    name: str = ""
    threads: str = "1"
    kernel: str = ""


ONE = Variant()
TWO = Variant(", 2 threads", threads="2")
PORTABLE = Variant(", portable kernel", kernel="portable")


@dataclass
class Workload:
    name: str
    #: Gridwright's processes, which run one after another.
    commands: list[Command]
    check: Check
    #: Zero if each process is a sample of its own, so that their spread is what counts.
    puzzles: int = 0
    variants: Sequence[Variant] = (ONE, TWO)
    statuses: Sequence[int] = (0,)
    #: The placeholder that picks the peers, and its value in each of their processes.
    peer_job: str = ""
    peer_inputs: list[str] = field(default_factory=list)
    check_peer: Check | None = None
    #: How often a round is repeated.
    repeats: int = 1
    #: Whether the output is one of many right ones, which a seed picks anew in each release.
    is_seeded: bool = False


def ours(*words: object) -> Command:
    return ["{gridwright}", *map(str, words), "--threads", "{threads}", "-o", "{out}"]


@dataclass
class Bench:
    """What the parts make their workloads from."""

    data: Path
    gridwright: Path
    scratch: Path
    scale: float

    def scaled(self, count: int) -> int:
        return math.ceil(count * self.scale)

    def sudoku(self, name: str, most: int | None = None) -> list[Sudoku]:
        """Up to `most` puzzles of a set, evenly spread."""
        if name == "solved_grids":
            return [Sudoku(grid) for grid in self.grids(self.scaled(most or 2500))]
        puzzles = judges.load_sudoku(self.data / "sudoku" / f"{name}.txt")
        return puzzles[:: math.ceil(len(puzzles) / self.scaled(most or len(puzzles)))]

    def grids(self, count: int, first: int = 0) -> list[str]:
        return self.judge("grid", map(str, range(first, first + count)))

    def judge(self, question: str, lines: Iterable[str]) -> list[str]:
        program = self.gridwright.parent / "bench" / "gridwright_judge"
        text = "".join(f"{line}\n" for line in lines)
        run = subprocess.run([program, question], input=text, capture_output=True, text=True)
        require(run.returncode == 0, run.stderr.strip())
        return run.stdout.splitlines()

    def ask(self, words: str, text: str, key: str) -> list[str]:
        """One field of what Gridwright itself says about each puzzle of `text`."""
        command = [str(self.gridwright), *words.split(), "--to", "json"]
        output = subprocess.run(command, input=text, capture_output=True, text=True).stdout
        return [str(json.loads(line).get(key)) for line in output.splitlines()]

    def write(self, lines: Iterable[str], copies: int = 1) -> str:
        """Replaces the file of puzzles, and returns its path."""
        path = self.scratch / "puzzles.txt"
        path.write_text("".join(f"{line}\n" for line in lines) * copies)
        return str(path)

    def enough(self, words_for: Callable[[int], Command]) -> int:
        """How many units of work keep Gridwright busy on one thread for the least time."""
        count, least = 1, LEAST_SECONDS * self.scale
        while True:
            command = [str(self.gridwright), *words_for(count), "--threads", "1"]
            seconds = math.inf
            for _ in range(2):  # one slow run would end the search early
                start = time.perf_counter()
                run = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
                seconds = min(seconds, time.perf_counter() - start)
                require(run.returncode in (0, 1), run.stderr.decode().strip())
            if seconds >= least:
                return count
            count = math.ceil(count * 1.1 * least / seconds)  # start-up would leave it just short


def each_line(
    cases: Sequence[judges.Case], is_right: Callable[[str, judges.Case], bool], copies: int = 1
) -> Check:
    return lambda outputs: check_lines("".join(outputs), cases, is_right, copies)


def solving(bench: Bench, name: str, puzzles: list[Sudoku], job: str, *options: str) -> Workload:
    lines = [puzzle.text for puzzle in puzzles]
    copies = bench.enough(lambda n: ["sudoku", "solve", bench.write(lines, n), *options])
    path = bench.write(lines, copies)
    return Workload(
        name,
        [ours("sudoku", "solve", path, *options)],
        each_line(puzzles, judges.is_our_solution, copies),
        len(puzzles) * copies,
        (ONE, TWO, PORTABLE) if job == "{sudoku}" else (ONE, TWO),
        statuses=[0 if all(puzzle.solutions == 1 for puzzle in puzzles) else 1],
        peer_job=job,
        peer_inputs=[path],
        check_peer=each_line(puzzles, judges.holds_solution, copies),
    )


def solving_nonograms(name: str, puzzles: dict[Path, judges.Nonogram]) -> Workload:
    def check_peer(outputs: list[str]) -> None:
        for output, (path, puzzle) in zip(outputs, puzzles.items(), strict=True):
            require(judges.holds_picture(output, puzzle), f"wrong answer to {path.name}")

    verdicts = {puzzle.verdict for puzzle in puzzles.values()}
    return Workload(
        name,
        [ours("nonogram", "solve", *puzzles)],
        each_line(list(puzzles.values()), judges.is_our_picture),
        len(puzzles),
        statuses=[0, 1] if "unknown" in verdicts else [0 if verdicts == {"unique"} else 1],
        peer_job="{nonogram}",
        peer_inputs=list(map(str, puzzles)),
        check_peer=check_peer,
    )


def files(bench: Bench, name: str) -> Iterator[Workload]:
    if (folder := bench.data / "nonogram" / name).is_dir():
        puzzles = list(judges.load_nonograms(folder).items())
        yield solving_nonograms(name, dict(puzzles[: bench.scaled(len(puzzles))]))
    else:
        yield solving(bench, name, bench.sudoku(name), "{sudoku}")


def calls(bench: Bench, name: str) -> Iterator[Workload]:
    puzzles = bench.sudoku(name, 10_000)
    path = bench.write(puzzle.text for puzzle in puzzles)
    check = each_line(puzzles, judges.is_our_solution)
    commands = [["{calls}", path]]
    yield Workload(name, commands, check, len(puzzles), [ONE], [0], "{library}", [path], check)


def each(bench: Bench, name: str) -> Iterator[Workload]:
    puzzles = list(judges.load_nonograms(bench.data / "nonogram" / name).items())
    for path, puzzle in puzzles[: bench.scaled(len(puzzles))]:
        yield solving_nonograms(path.stem, {path: puzzle})


def tournament(bench: Bench, name: str) -> Iterator[Workload]:
    text = (bench.data / "nonogram" / "tournament" / f"{name}.txt").read_text()
    entries = re.findall(r"\$[^$]*", text)
    entries = entries[: bench.scaled(len(entries))]
    require(entries, f"{name}: no puzzle")
    path = bench.write(entry.removesuffix("\n") for entry in entries)
    check = each_line(list(map(judges.parse_tournament, entries)), judges.is_our_picture)
    command = ours("nonogram", "solve", path, "--first", "--timeout", 2)
    yield Workload(name, [command], check, len(entries), [ONE])


def count(bench: Bench, name: str) -> Iterator[Workload]:
    puzzles = bench.sudoku(name)
    path = bench.write(puzzle.text for puzzle in puzzles)
    check = each_line(puzzles, lambda line, puzzle: line == str(puzzle.solutions))
    yield Workload(
        name,
        [ours("sudoku", "count", path)],
        check,
        len(puzzles),
        peer_job="{count}",
        peer_inputs=[path],
        check_peer=check,
    )


def random_equivalent(puzzle: str, rng: random.Random) -> str:
    def lines() -> list[int]:
        return [3 * band + at for band in rng.sample(range(3), 3) for at in rng.sample(range(3), 3)]

    rows, columns, (down, across) = lines(), lines(), rng.choice([(9, 1), (1, 9)])
    cells = "".join(puzzle[down * row + across * column] for row in rows for column in columns)
    return cells.translate(str.maketrans("123456789", "".join(rng.sample("123456789", 9))))


def canon(bench: Bench, name: str) -> Iterator[Workload]:
    puzzles = [puzzle.text for puzzle in bench.sudoku(name, 2500)]
    rng = random.Random(1)
    pairs = [line for puzzle in puzzles for line in (puzzle, random_equivalent(puzzle, rng))]
    copies = bench.enough(lambda n: ["sudoku", "canon", bench.write(pairs, n)])
    path = bench.write(pairs, copies)
    smallest = functools.cache(lambda: bench.judge("smallest", puzzles))

    def forms_in(output: str) -> list[str]:
        forms = judges.nine_by_nine(output)[: len(pairs) : 2]
        twice = [form for form in forms for _ in range(2)]
        require(output.splitlines() == twice * copies, "two forms for equivalent puzzles")
        return forms

    yield Workload(
        name,
        [ours("sudoku", "canon", path)],
        lambda outputs: require(forms_in(outputs[0]) == smallest(), "not the smallest forms"),
        len(pairs) * copies,
        peer_job="{canon}" if "." in puzzles[0] else "{canon-grids}",
        peer_inputs=[path],
        check_peer=lambda outputs: require(
            bench.judge("smallest", forms_in(outputs[0])) == smallest(), "not equivalent forms"
        ),
    )


def different_puzzles(output: str, wanted: int) -> list[str]:
    lines = judges.nine_by_nine(output)
    require(len(lines) == len(set(lines)) == wanted, f"not {wanted} different puzzles")
    return lines


def generate(bench: Bench, name: str) -> Iterator[Workload]:
    wanted = bench.enough(lambda n: ["sudoku", "generate", "-n", str(n), "--seed", "1"])

    def check(outputs: list[str]) -> None:
        verdicts = bench.judge("minimal", different_puzzles(outputs[0], wanted))
        require("no" not in verdicts, "a puzzle is not minimal")

    yield Workload(
        name,
        [ours("sudoku", "generate", "-n", wanted, "--seed", 1)],
        check,
        wanted,
        peer_job="{generate}",
        peer_inputs=[str(wanted)],
        check_peer=check,
        is_seeded=True,
    )


def find(bench: Bench, clues: str) -> Iterator[Workload]:
    grids = bench.grids(bench.scaled(21), first=21 * (int(clues) - 16))

    def check(outputs: list[str]) -> None:
        for output, grid in zip(outputs, grids, strict=True):
            found = judges.nine_by_nine(output)
            require(
                all(81 - puzzle.count(".") == int(clues) for puzzle in found)
                and all(judges.solves_sudoku(grid, Sudoku(puzzle)) for puzzle in found)
                and "no" not in bench.judge("minimal", found),
                f"a wrong puzzle was claimed for {grid}",
            )

    commands = [ours("sudoku", "find", "--grid", grid, "--clues", clues) for grid in grids]
    yield Workload(f"{clues} clues", commands, check, variants=[ONE])


def sizes(bench: Bench, name: str) -> Iterator[Workload]:
    puzzles = bench.sudoku(name)
    has_marks = len(puzzles[0].text) == judges.PENCIL_MARKS
    yield solving(bench, name, puzzles, "{marks}" if has_marks else "{large}")


def first(bench: Bench, name: str) -> Iterator[Workload]:
    yield solving(bench, name, bench.sudoku(name), "{first}", "--first")


def all_are(bench: Bench, question: str, key: str, value: str) -> Check:
    """Requires one puzzle of each process, of which Gridwright says that `key` is `value`."""
    return lambda outputs: require(
        all(bench.ask(question, output, key) == [value] for output in outputs),
        f"a puzzle is not {value}",
    )


def generate_large(bench: Bench, side: str) -> Iterator[Workload]:
    seeds = range(bench.scaled(100 if int(side) <= 16 else 10))
    commands = [ours("sudoku", "generate", "--size", side, "--seed", seed) for seed in seeds]
    check = all_are(bench, "sudoku solve", "status", "unique")
    yield Workload(f"{side}x{side}", commands, check, variants=[ONE], is_seeded=True)


def rate(bench: Bench, name: str) -> Iterator[Workload]:
    puzzles = [puzzle.text for puzzle in bench.sudoku(name, 3000)]
    path = bench.write(puzzles)
    ratings = functools.cache(lambda: bench.ask("sudoku rate", "\n".join(puzzles), "rating"))

    def agreeing(share: float, outputs: list[str]) -> None:
        found = re.findall(r"^(\S+) ED=(\d+\.\d+)", outputs[0], flags=re.M)
        require([puzzle for puzzle, _ in found] == puzzles, "not a rating for each puzzle")
        agreed = sum(float(a) == float(b) for (_, a), b in zip(found, ratings(), strict=True))
        require(agreed >= share * len(puzzles), "too many ratings differ from the library's")

    yield Workload(
        name,
        [ours("sudoku", "rate", path)],
        functools.partial(agreeing, 1),
        len(puzzles),
        peer_job="{rate}",
        peer_inputs=[path],
        check_peer=functools.partial(agreeing, 0.9),
    )


def generate_graded(bench: Bench, level: str) -> Iterator[Workload]:
    """`level` may also be the lowest rating."""
    is_rating = level[0].isdigit()
    wanted = bench.scaled(10 if is_rating else 1000)
    option = ["--rating", f"{level}:20"] if is_rating else ["--level", level]

    def check(outputs: list[str]) -> None:
        for output in outputs:
            different_puzzles(output, wanted)
            found = bench.ask("sudoku rate", output, "rating" if is_rating else "level")
            fit = [float(each) >= float(level) if is_rating else each == level for each in found]
            require(sum(fit) == wanted, f"a puzzle is not rated {level}")

    commands = [ours("sudoku", "generate", "-n", wanted, *option, "--seed", s) for s in range(3)]
    yield Workload(f"{wanted} rated {level}", commands, check, variants=[TWO], is_seeded=True)


def book(bench: Bench, level: str) -> Iterator[Workload]:
    wanted = bench.scaled(200)
    words = ["generate", "-n", wanted, "--level", level, "--seed", 1, "--to", "pdf"]
    yield Workload(
        f"{wanted} {level}",
        [ours("sudoku", *words)],
        lambda outputs: require(outputs[0].rstrip().endswith("%%EOF"), "not a whole PDF"),
        variants=[TWO],
        is_seeded=True,
    )


def generate_nonograms(bench: Bench, name: str) -> Iterator[Workload]:
    """`name` is a size, a level and any options, with commas between them."""
    size, level, *options = name.split(",")
    words = ["nonogram", "generate", "--size", size, "--level", level, *options]
    commands = [ours(*words, "--seed", seed) for seed in range(bench.scaled(40))]
    check = all_are(bench, "nonogram rate", "level", level)
    yield Workload(name, commands, check, variants=[ONE], is_seeded=True)


def picture(bench: Bench, size: str) -> Iterator[Workload]:
    words = ["from-image", ROOT / "examples" / "teapot.png", "--size", size, "--seed", 1]
    check = all_are(bench, "nonogram solve --logic-only", "status", "unique")
    yield Workload(
        f"teapot {size}", [ours("nonogram", *words)], check, variants=[ONE], is_seeded=True
    )


def job(bench: Bench, name: str) -> Iterator[Workload]:
    grids = bench.grids(bench.scaled(10))
    search = ["sudoku", "find", "--grid", bench.write(grids), "--clues", "16"]
    commands = [
        ["{gridwright}", "job", "plan", "{folder}/job", "--", *search],
        ["{gridwright}", "job", "run", "{folder}/job", "--threads", "{threads}"],
        ["{gridwright}", "job", "merge", "{folder}/job"],
    ]
    yield Workload(
        name,
        commands,
        lambda outputs: require(not outputs[-1], "a 16-clue puzzle was claimed"),
        len(grids),
        [TWO],
    )


def start(bench: Bench, name: str) -> Iterator[Workload]:
    puzzles = bench.sudoku(name, 1)[:1]
    path = bench.write([puzzles[0].text])
    yield Workload(
        name,
        [ours("sudoku", "solve", path)],
        each_line(puzzles, judges.is_our_solution),
        1,
        [ONE],
        peer_job="{sudoku}",
        peer_inputs=[path],
        check_peer=each_line(puzzles, judges.holds_solution),
        repeats=10,
    )


@dataclass(frozen=True)
class Part:
    workloads: Callable[[Bench, str], Iterator[Workload]]
    sets: str
    #: The share of its work that a race of two builds does, so that a whole race takes minutes.
    race_scale: float = 1


CLASSIC = "easy random_minimal 17_clue diabolical serg_multi top1465 hardest_1106 hardest_11plus"
PARTS = {
    "start": Part(start, "random_minimal"),
    "files": Part(files, f"{CLASSIC} real random30"),
    "calls": Part(calls, CLASSIC),
    "count": Part(count, "count_heavy serg_multi"),
    "canon": Part(canon, "17_clue random_minimal solved_grids"),
    "generate": Part(generate, "minimal"),
    "find": Part(find, "16", 0.5),
    "find-17": Part(find, "17", 0.04),
    "job": Part(job, "local", 0.5),
    "each": Part(each, "survey dom"),
    "tournament": Part(tournament, "taai2011 taai2020 tcga2016 tcga2023 icga2017 icga2023", 0.1),
    "sizes": Part(sizes, "pencilmark_low_clue pencilmark_hard 16x16_top44", 0.5),
    "first": Part(first, "16x16_fill45 25x25_fill55 25x25_fill45"),
    "generate-large": Part(generate_large, "16 25", 0.2),
    "rate": Part(rate, "random_minimal"),
    "generate-graded": Part(generate_graded, "easy medium hard expert 9.0", 0.5),
    "book": Part(book, "hard"),
    "generate-nonograms": Part(
        generate_nonograms, "50x50,easy 50x50,medium 25x25,hard 25x25,hard,--no-cluster", 0.5
    ),
    "picture": Part(picture, "60x"),
}
