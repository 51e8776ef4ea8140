"""Measures Gridwright beside its peers, or races it against another build, and prints Markdown."""

import argparse
import hashlib
import os
import shlex
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from judges import Failure, require
from workloads import LEAST_SECONDS, PARTS, ROOT, Bench, Check, Command, Variant, Workload

PEER_JOBS = "{sudoku} {marks} {large} {first} {nonogram} {count} {canon} {canon-grids}"
PEER_JOBS += " {generate} {rate}"
SLOWEST_ALLOWED = 1.05


@dataclass
class Turn:
    """One run of a contestant, with an item for each of its processes."""

    wall: list[float] = field(default_factory=list)
    cpu: list[float] = field(default_factory=list)
    statuses: list[int] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)


def fill(command: Command, **values: object) -> Command:
    for name, value in values.items():
        command = [word.replace(f"{{{name}}}", str(value)) for word in command]
    return command


def run_process(command: Command, kernel: str, folder: str, turn: Turn) -> None:
    """Times a whole process, with no shell. Reading its output is not timed."""
    output = Path(folder, f"output-{len(turn.outputs)}")
    stdout = os.devnull if any("{out}" in word for word in command) else output
    command = fill(command, out=output, folder=folder)
    streams = [
        (os.POSIX_SPAWN_OPEN, stream, str(path), os.O_RDWR | os.O_CREAT, 0o600)
        for stream, path in enumerate([os.devnull, stdout, os.devnull])
    ]
    environment = {**os.environ, "GRIDWRIGHT_SIMD": kernel}
    start = time.perf_counter()
    _, status, used = os.wait4(
        os.posix_spawnp(command[0], command, environment, file_actions=streams), 0
    )
    wall, cpu = time.perf_counter() - start, used.ru_utime + used.ru_stime
    status = os.waitstatus_to_exitcode(status)
    require(status >= 0, f"killed by signal {-status}")
    require(output.exists(), f"exit status {status} and no output file")
    text = output.read_bytes().decode("latin-1")
    if Path(command[0]).name == "gridwright_calls":  # it times itself, to leave out its reading
        require(status == 0, "the library cannot be loaded, or the set read")
        seconds, _, text = text.partition("\n")
        wall = cpu = float(seconds)
    turn.wall.append(wall)
    turn.cpu.append(cpu)
    turn.statuses.append(status)
    turn.outputs.append(text)


@dataclass
class Contestant:
    name: str
    commands: list[Command]
    check: Check | None = None
    kernel: str = ""
    #: The exit statuses that are right. A peer's are not looked at.
    statuses: list[int] | None = None
    turns: list[Turn] = field(default_factory=list)
    digests: set[bytes] = field(default_factory=set)
    #: Why a peer runs no more.
    retired: str = ""

    def take_turn(self, accepted: set[bytes]) -> None:
        """Checking costs far more than the work, so an `accepted` output is not checked again."""
        turn = Turn()
        with tempfile.TemporaryDirectory() as folder:
            for command in self.commands:
                run_process(command, self.kernel, folder, turn)
        for status in turn.statuses:
            require(self.statuses is None or status in self.statuses, f"exit status {status}")
        digest = hashlib.sha1("\0".join(turn.outputs).encode("latin-1")).digest()
        if self.check and digest not in accepted:
            self.check(turn.outputs)
        accepted.add(digest)
        self.digests.add(digest)
        turn.outputs.clear()
        self.turns.append(turn)

    @property
    def seconds(self) -> list[float]:
        return [sum(turn.wall) for turn in self.turns]

    def best(self, times: Callable[[Turn], list[float]]) -> list[float]:
        """The least time of each process."""
        return [min(rounds) for rounds in zip(*map(times, self.turns), strict=True)]


def calls_beside(program: Path) -> Path:
    return program.parent / "bench" / "gridwright_calls"


def gridwright(name: str, program: Path, work: Workload, variant: Variant) -> Contestant:
    values = {"gridwright": program, "calls": calls_beside(program), "threads": variant.threads}
    commands = [fill(command, **values) for command in work.commands]
    return Contestant(name, commands, work.check, variant.kernel, list(work.statuses))


def play_round(ours: list[Contestant], peers: list[Contestant], accepted: set[bytes]) -> None:
    """Each round starts one place further on. Only a failure of ours ends the benchmark."""
    everyone = ours + peers
    first = len(ours[0].turns) % len(everyone)
    for each in everyone[first:] + everyone[:first]:
        is_peer = each.statuses is None
        try:
            if not each.retired:
                each.take_turn(each.digests if is_peer else accepted)
        except (Failure, OSError) as error:
            if not is_peer:
                raise Failure(f"{each.name}: {error}") from error
            each.turns, each.retired = [], f"not counted: {error}"


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def duration(seconds: float) -> str:
    if seconds < 1e-3:
        return f"{seconds * 1e6:.2f} µs"
    return f"{seconds * 1e3:.2f} ms" if seconds < 1 else f"{seconds:.2f} s"


def standing(each: Contestant, main: Contestant, puzzles: int) -> list[str]:
    if not each.turns:
        return ["", "", ""]
    if puzzles == 0:
        # On one thread, CPU time is the same measure with less noise.
        times = each.best(lambda turn: list(map(min, turn.wall, turn.cpu)))
        spread = statistics.median(times), statistics.mean(times), max(times)
        return ["", "median {}, mean {}, longest {}".format(*map(duration, spread)), ""]
    seconds = statistics.median(each.seconds)
    # A ratio is taken within each round, so that a slow spell of the machine cancels out.
    ratios = [theirs / ours for theirs, ours in zip(each.seconds, main.seconds, strict=False)]
    lead = f"{statistics.median(ratios):.2f}x ({min(ratios):.2f}-{max(ratios):.2f})"
    return [f"{puzzles / seconds:,.1f}", duration(seconds / puzzles), "" if each is main else lead]


def hold_contest(title: str, work: Workload, options: argparse.Namespace) -> Iterator[str]:
    ours = [gridwright(f"Gridwright{v.name}", options.gridwright, work, v) for v in work.variants]
    peers = [
        Contestant(
            name,
            [fill(command, **{work.peer_job[1:-1]: each}) for each in work.peer_inputs],
            work.check_peer,
        )
        for name, command in options.peer
        if work.peer_job and work.peer_job in " ".join(command)
    ]
    accepted: set[bytes] = set()
    play_round(ours, peers, accepted)
    fastest = min((peer.seconds[0] for peer in peers if peer.turns), default=0)
    for peer in peers:
        if peer.turns and peer.seconds[0] > max(0.5, 2 * fastest):
            peer.retired = "first round only"
    for _ in range(options.rounds * work.repeats - 1 if work.puzzles else 0):
        play_round(ours, peers, accepted)
    peers.sort(key=lambda peer: statistics.median(peer.seconds or [float("inf")]))
    for each in ours + peers:
        name = f"{each.name} ({each.retired})" if each.retired else each.name
        yield row(title, name, *standing(each, ours[0], work.puzzles))


def race(title: str, work: Workload, options: argparse.Namespace, lost: list[str]) -> Iterator[str]:
    """Adds to `lost` each variant of the work in which this build is slower, or differs."""
    if work.commands[0][0] == "{calls}" and not calls_beside(options.against).exists():
        yield row(title, "", "", "", "", "", f"not raced: no {calls_beside(options.against)}")
        return
    for variant in work.variants:
        old = gridwright("the other build", options.against, work, variant)
        new = gridwright("this build", options.gridwright, work, variant)
        old.check = new.check = None
        play_round([old, new], [], set())
        # A short run is mostly noise, so it gets more rounds. So does one that looks slower.
        rounds = options.rounds * max(1, min(20, int(LEAST_SECONDS / 2 / old.seconds[0])))
        while True:
            cpu, wall = (
                [sum(each.best(times)) for each in (old, new)]
                for times in (lambda turn: turn.cpu, lambda turn: turn.wall)
            )
            is_slower = max(cpu[1] / cpu[0], wall[1] / wall[0]) > SLOWEST_ALLOWED
            if len(old.turns) >= (3 * rounds if is_slower else rounds):
                break
            play_round([old, new], [], set())
        differ = old.digests != new.digests
        is_wrong = len(new.digests) > 1 or (differ and not work.is_seeded)
        faults = ["slower"] * is_slower + ["outputs differ"] * is_wrong
        notes = faults + ["other puzzles from the seeds"] * (differ and not is_wrong)
        lost += [f"{title}{variant.name}: {fault}" for fault in faults]
        changes = [f"{after / before - 1:+.1%}" for before, after in (cpu, wall)]
        cells = [str(len(old.turns)), *map(duration, wall), *changes, ", ".join(notes)]
        yield row(title + variant.name, *cells)


def peer(text: str) -> tuple[str, Command]:
    name, _, command = text.partition("=")
    if not name or sum(job in command for job in PEER_JOBS.split()) != 1:
        raise argparse.ArgumentTypeError(
            "expected NAME=COMMAND, with one placeholder for its input"
        )
    return name, shlex.split(command)


def library(text: str) -> tuple[str, Command]:
    name, _, rest = text.partition("=")
    path, _, symbol = rest.rpartition(":")
    if not (name and path and symbol):
        raise argparse.ArgumentTypeError("expected NAME=FILE:SYMBOL")
    return name, ["{calls}", "{library}", path, symbol]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("bench/run", description=__doc__)
    add = parser.add_argument
    add("data", type=Path, metavar="DATA_FOLDER")
    add(
        "--peer",
        type=peer,
        action="append",
        default=[],
        help=f"NAME=COMMAND, with one of {PEER_JOBS}",
    )
    add("--library", type=library, action="append", dest="peer", help="NAME=FILE:SYMBOL")
    add("--against", type=Path, metavar="FILE", help="race this other build of the command")
    add("--part", choices=PARTS, action="append", metavar="NAME", help=", ".join(PARTS))
    add("--set", action="append", metavar="NAME", help="only this set, of the parts that have it")
    add("--rounds", type=int, default=5, metavar="N", help="how often each solver runs (5)")
    add("--scale", type=float, default=1, metavar="SHARE", help="do only this share of the work")
    add("--gridwright", type=Path, default=ROOT / "build" / "gridwright", metavar="FILE")
    options = parser.parse_args()
    if options.rounds < 1 or not 0 < options.scale <= 1:
        parser.error("--rounds must be at least 1, and --scale above 0 and at most 1")
    if options.against and options.peer:
        parser.error("a race of two builds takes no peers")
    known = {name for part in PARTS.values() for name in part.sets.split()}
    if not options.part and not known.issuperset(options.set or []):
        parser.error("a set of your own needs a --part")
    options.gridwright = options.gridwright.absolute()
    options.against = options.against and options.against.absolute()
    calls = calls_beside(options.gridwright)
    options.peer = [(name, fill(command, calls=calls)) for name, command in options.peer]
    return options


def chosen_work(options: argparse.Namespace, scratch: Path) -> Iterator[tuple[str, Workload]]:
    for name in options.part or PARTS:
        part = PARTS[name]
        scale = options.scale * (part.race_scale if options.against else 1)
        bench = Bench(options.data, options.gridwright, scratch, scale)
        for set_name in options.set or part.sets.split():
            if options.part or set_name in part.sets.split():
                for work in part.workloads(bench, set_name):
                    yield f"{name}: {work.name}", work


def main() -> None:
    options = parse_options()
    if options.against:
        print("| Work | Rounds | Other | This | CPU time | Wall time | |")
        print("|---|--:|--:|--:|--:|--:|---|")
    else:
        print("| Work | Solver | Puzzles/s | Each | Gridwright over it |\n|---|---|--:|--:|--:|")
    lost: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        for title, work in chosen_work(options, Path(scratch)):
            racing = options.against is not None
            rows = (
                race(title, work, options, lost) if racing else hold_contest(title, work, options)
            )
            try:
                for line in rows:
                    print(line, flush=True)
            except Failure as error:
                lost.append(f"{title}: {error}")
    require(not lost, "\n".join(["", *lost]))


if __name__ == "__main__":
    try:
        main()
    except (Failure, OSError) as failure:
        sys.exit(f"benchmark failed: {failure}")
