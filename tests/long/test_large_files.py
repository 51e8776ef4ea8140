"""Every reader and writer at ten times its usual size, and just past its limit, in 1 GB."""

import gzip
import re
import resource
import struct
import subprocess
import zlib
from pathlib import Path

import pytest

MIB = 1 << 20
PUZZLE = b"...3...98....894..1......7.4.2.365..6..8.5..2..821.7.9.6......4..165....82...3..."


def run(line):
    return subprocess.run(
        ["gridwright", *line.split()],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (1024 * MIB, 1024 * MIB)),
    )


def succeed(line):
    result = run(line)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout


def formats(kind, option):
    text = succeed(f"{kind} convert --help").decode()
    rows = text.split(f"Formats for --{option}")[1].split("\n\n")[0]
    return re.findall(r"^  (\w+)", rows, re.MULTILINE)


def both_ways(kind):
    return sorted(set(formats(kind, "to")) & set(formats(kind, "from")))


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made")
    succeed(f"sudoku generate -n 100000 --seed 1 -o {folder}/sudoku.txt")
    succeed(f"sudoku generate -n 1000 --seed 1 --rules killer -o {folder}/killers.txt")
    succeed(f"nonogram generate --any -n 10000 --size 25 --seed 1 -o {folder}/many.non")
    succeed(f"nonogram generate --any --size 1000 --seed 1 -o {folder}/large.non")
    return folder


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("name", "file"),
    [(name, "sudoku.txt") for name in both_ways("sudoku")]
    + [(name, "killers.txt") for name in ("json", "fpuzzles", "sudokupad")],
)
def test_a_long_list_of_sudoku_comes_back(name, file, made):
    succeed(f"sudoku convert {made / file} --to {name} -o written")
    assert succeed("sudoku solve written") == succeed(f"sudoku solve {made / file}")


@pytest.mark.parametrize("file", ["many.non", "large.non"])
@pytest.mark.parametrize("name", both_ways("nonogram"))
def test_many_nonograms_and_a_large_one_come_back(name, file, made):
    succeed(f"nonogram convert {made / file} --to {name} -o written")
    clues = "nonogram convert --to pattern"
    assert succeed(f"{clues} --from {name} written") == succeed(f"{clues} {made / file}")


def test_the_formats_that_are_only_read_take_long_files():
    Path("iss").write_bytes(b".Shape~4x4.Cage~3~R1C1~R1C2\n" * 100000)
    assert succeed("sudoku count iss") == b"48\n" * 100000
    Path("gno").write_bytes(b"[Dimensions]\n1\n1\n[Row clues]\n1\n[Column clues]\n1\n" * 10000)
    assert succeed("nonogram solve gno") == b"unique #\n" * 10000
    Path("picture").write_bytes((b"#." * 500 + b"\n") * 1000)
    assert succeed("nonogram count picture") == b"1\n"


@pytest.mark.parametrize(("name", "count"), [("pdf", 3000), ("svg", 3000), ("png", 300)])
def test_a_long_book_is_drawn(name, count):
    succeed(f"sudoku generate -n {count} --seed 1 --no-levels -o book.{name}")
    assert Path(f"book.{name}").stat().st_size > 1000


def png(width, height):
    """Its upper half is black."""

    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + zlib.crc32(name + data).to_bytes(4)

    rows = (b"\0" + bytes([255 * (2 * y >= height)]) * width for y in range(height))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(b"".join(rows), 1))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def test_the_largest_picture_is_read():
    Path("large.png").write_bytes(png(12000, 10000))
    assert b"width 40" in succeed("nonogram from-image large.png --size 40 --no-crop")


SUDOKU, NONOGRAM, IMAGE = "sudoku solve", "nonogram solve", "nonogram from-image --size 9"
# The command, the file, and what the refusal must say.
PAST_THE_LIMIT = {
    "sudoku-junk": (SUDOKU, lambda: b"words\n" * 150001 + PUZZLE, "150,?000"),
    "sudoku-line": (SUDOKU, lambda: b"1" * (MIB + 1), "1 MiB"),
    "sudoku-json-line": (SUDOKU, lambda: b'{"a":"' + b"a" * 8 * MIB + b'"}', "8 MiB"),
    "sudoku-json-size": (SUDOKU, lambda: b'{"a":[' + b'"%b",\n' % PUZZLE * 800000, "64 MiB"),
    "sudoku-json-values": (SUDOKU, lambda: b'{"a":[' + b"[],\n" * 4500001, "4,?500,?000"),
    "sudoku-json-depth": (SUDOKU, lambda: b'{"a":' * 65 + b"1" + b"}" * 65, "64"),
    "sudoku-xml-elements": (SUDOKU, lambda: b"<opensudoku>" + b"<a/>\n" * 4500001, "000"),
    "sudoku-xml-depth": (
        SUDOKU,
        lambda: b"<opensudoku>%b%b</opensudoku>" % (b"<a>" * 64, b"</a>" * 64),
        "64",
    ),
    "sudoku-iss": (SUDOKU, lambda: b".Thermo~R1C1~R1C2\n" * 65000, "1 MiB"),
    "sudoku-gzip": (SUDOKU, lambda: gzip.compress(b"\n" * 64 * MIB), "500"),
    "nonogram-size": (NONOGRAM, lambda: b"width 1001\nheight 1\nrows\n0\ncolumns\n", "1,?000"),
    "nonogram-pbm": (NONOGRAM, lambda: b"P4 1001 1\n" + b"a" * 126, "1,?000"),
    "nonogram-pattern": (NONOGRAM, lambda: b"1001x1:" + b"/" * 1001, "1,?000"),
    "nonogram-line": (NONOGRAM, lambda: b"title " + b"a" * 8 * MIB, "8 MiB"),
    "nonogram-faults": (NONOGRAM, lambda: b"1x1:1/2\n" * 20001, "20,?000"),
    "nonogram-junk": (NONOGRAM, lambda: b"words\n" * 200001, "200,?000"),
    "nonogram-xml": (NONOGRAM, lambda: b"<puzzleset><puzzle>" + b"<a/>\n" * 4500001, "000"),
    "nonogram-json": (NONOGRAM, lambda: b'{"rows":[' + b"[],\n" * 4500001, "4,?500,?000"),
    "nonogram-depth": (NONOGRAM, lambda: b'{"rows":' + b"[" * 65 + b"]" * 65 + b"}", "64"),
    "nonogram-cnf": (
        "nonogram convert --to cnf",
        lambda: b"1000x1000:" + b"/".join([b"1.1.1"] * 2000),
        "variables",
    ),
    "png": (IMAGE, lambda: png(12000, 10001), "120"),
    "pnm": (IMAGE, lambda: b"P5 12000 10001 255\n", "120"),
    "plan-size": ("book", lambda: b"# words\n" * 140000, "1 M"),
    "plan-count": ("book", lambda: b"[[section]]\ncount = 20001\n", "20,?000"),
    "page": (
        "nonogram print -o page.pdf",
        lambda: succeed("nonogram generate --any --size 1000 --seed 1"),
        "--paper",
    ),
}


@pytest.mark.parametrize("name", PAST_THE_LIMIT)
def test_what_is_past_a_limit_is_refused_by_name(name):
    command, content, limit = PAST_THE_LIMIT[name]
    Path("file").write_bytes(content())
    result = run(f"{command} file")
    assert result.returncode == 2
    assert re.search(limit, result.stderr[-1000:].decode())
