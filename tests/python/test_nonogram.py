import math
import pickle
import xml.etree.ElementTree as ET

import numpy as np
import pytest
from support import EXAMPLES, command, records

from gridwright import AssumptionWarning, Error, Status, nonogram
from gridwright.nonogram import Cell, Colour, Colouring, Mark, Nonogram

HOUSE = EXAMPLES / "house.non"
PALETTE = (Colour("r", 0xFF0000, "red"), Colour("b", 0x0000FF))


def permutations(side):
    return Nonogram([[1]] * side, [[1]] * side)


def test_clues_and_cells():
    puzzle = Nonogram([[1, 1], [0]], [(1,), [], np.array([1])])
    assert (puzzle.width, puzzle.height, str(puzzle)) == (3, 2, "???/???")
    assert (puzzle.clues("row"), puzzle.clues("column")) == ([[1, 1], []], [[1], [], [1]])
    puzzle.set_line("row", 0, [1, 0, Cell.filled])
    puzzle.set(2, 1, Cell.empty)
    assert (puzzle.get(2, 0), puzzle.line("column", 0)) == (Cell.filled, [1, Cell.unknown])
    assert np.asarray(puzzle).tolist() == [[1, 0, 1], [255, 255, 0]]
    assert repr(puzzle) == "<Nonogram 3x2, 2 unknown>"
    puzzle.set_line("row", 1, np.zeros(3, bool))
    assert puzzle.is_solved()
    assert puzzle.with_clues() == "    1 0 1\n1 1 # . #\n  0 . . .\n"


@pytest.mark.parametrize(
    "picture", ["#./##", "\n #.\n ##\n", ["#.", "##"], [[1, 0], [1, 1]], np.tri(2, dtype=bool)]
)
def test_from_picture(picture):
    assert Nonogram.from_picture(picture).rows() == ["#.", "##"]


def test_colours():
    puzzle = Nonogram.from_picture([[1, 2], [0, 2]], PALETTE)
    assert (str(puzzle), puzzle.palette) == ("rb/.b", PALETTE)
    colouring = Colouring(PALETTE, puzzle.colours("row"), puzzle.colours("column"))
    assert colouring == Colouring(PALETTE, [[1, 2], [2]], [[1], [2]])
    assert nonogram.solve(Nonogram([[1, 1], [1]], [[1], [2]], colouring)).solution == puzzle


def test_equality_sees_clues_and_givens_but_not_credits():
    puzzle = permutations(2)
    puzzle.details = nonogram.Details(title="Two")
    assert puzzle == permutations(2) != Nonogram([[2], [0]], [[1], [1]])
    puzzle.givens = "#?/??"
    assert puzzle != permutations(2)


def test_givens():
    puzzle = permutations(2)
    for givens, solution in [("#?/??", "#./.#"), (["?#", "??"], ".#/#."), ([[0, 255]] * 2, None)]:
        puzzle.givens = givens
        assert str(nonogram.solve(puzzle).solution) == str(solution)
    assert puzzle.givens.tolist() == [[0, 255], [0, 255]]
    puzzle.givens = None
    assert puzzle.givens is None


def test_files(tmp_path):
    house = Nonogram.load(HOUSE)
    assert house.details.title == "House"
    house.save(tmp_path / "house.xml")
    assert (tmp_path / "house.xml").read_text() == nonogram.to_text(house, "xml")
    both = [house, permutations(2)]
    (tmp_path / "both.non").write_text(text := nonogram.to_text(both))
    assert nonogram.load_all(tmp_path / "both.non") == nonogram.parse_all(text) == both
    with pytest.raises(Error, match=r"both\.non:\d+: expected one puzzle"):
        Nonogram.load(tmp_path / "both.non")
    with pytest.raises(FileNotFoundError):
        Nonogram.load(tmp_path / "absent.non")
    with pytest.raises(IsADirectoryError):
        house.save(tmp_path)


def test_solve():
    result, [twin] = nonogram.solve(Nonogram.load(HOUSE)), records("nonogram", "solve", HOUSE)
    assert (result.status, result.solution.rows()) == ("unique", twin["solution"])
    several = nonogram.solve(permutations(2))
    assert {str(several.solution), str(several.other)} == {"#./.#", ".#/#."}
    assert nonogram.solve(permutations(2), first=True).status == "solved"
    stalled = nonogram.nearest_solution(permutations(2))
    assert stalled == nonogram.Result(Status.partial, known=permutations(2))


@pytest.mark.parametrize("ask", [nonogram.solve, nonogram.nearest_solution])
def test_the_observer_sees_each_sweep_once(ask):
    sweeps = {}
    result = ask(Nonogram.load(HOUSE), observer=sweeps.__setitem__)
    assert list(sweeps) == list(range(1, len(sweeps) + 1))
    assert sweeps[1] != sweeps[len(sweeps)] == result.solution


def test_count_and_solutions():
    assert nonogram.count(permutations(5)) == nonogram.CountResult(Status.multiple, 120)
    assert nonogram.count(permutations(5), limit=7) == nonogram.CountResult("multiple", 7, True)
    assert len(set(map(str, nonogram.solutions(permutations(4))))) == math.factorial(4)
    with pytest.raises(TimeoutError):
        all(nonogram.solutions(permutations(30), timeout=0.01))


def test_explain_agrees_with_the_command():
    house, [twin] = Nonogram.load(HOUSE).emptied(), records("nonogram", "explain", HOUSE)
    explanation = nonogram.explain(house)
    rating = nonogram.Rating("unique", twin["level"], twin["effort"])
    assert explanation.rating == nonogram.rate(house) == rating
    assert [(step.technique, step.text) for step in explanation.steps] == [
        (step["technique"], step["text"]) for step in twin["steps"]
    ]
    for step in explanation.steps:
        for mark in step.placements:
            assert (mark.y if step.axis == "row" else mark.x) == step.index
            house.set(*mark)
    assert house.is_solved()


def test_techniques_match_the_library():
    for technique in nonogram.Technique:
        assert nonogram.describe(technique).lower().startswith(technique.replace("-", " "))


@pytest.mark.parametrize("form", [lambda board: board, str, Nonogram.rows, np.asarray])
def test_hint_takes_a_board_in_any_form(form):
    house = Nonogram.load(HOUSE).emptied()
    state = house.emptied()
    assert nonogram.hint(house, form(state)).steps == nonogram.explain(house).steps[:1]
    state.set(1, 0, Cell.filled)
    assert nonogram.hint(house, form(state)) == nonogram.Hint("unique", [Mark(1, 0, 1)], [])


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, ""),
        ({"level": "hard"}, "--level hard"),
        ({"fill": 0.5, "cluster": False}, "--fill 0.5 --no-cluster"),
        ({"colours": 3}, "--colours 3"),
    ],
)
def test_generate_agrees_with_the_command(options, flags):
    flags = ["nonogram", "generate", "--size", "12x9", "--seed", 5, "-n", 2, *flags.split()]
    made = [nonogram.generate(12, 9, seed=5, index=index, **options) for index in range(2)]
    assert made == nonogram.parse_all("\n".join(command(*flags)))
    if "level" not in options:
        raw = [Nonogram.random(12, 9, seed=5, index=index, **options) for index in range(2)]
        assert raw == nonogram.parse_all("\n".join(command(*flags, "--any")))


def test_generate_gives_up():
    assert nonogram.generate(1, 1, level="hard") is None


def test_each_option_shows_in_the_picture():
    house = Nonogram.load(HOUSE).emptied()
    choices = [
        {"title": "House"},
        {},
        {"clues": False},
        {"steps": nonogram.hint(house).steps},
        {"mistakes": [Mark(1, 0, Cell.filled)]},
    ]
    pictures = [nonogram.to_svg(house, **options) for options in choices]
    assert len(set(pictures)) == len(choices)
    assert all(ET.fromstring(picture).tag.endswith("svg") for picture in pictures)
    assert house._repr_svg_() == pictures[0]


@pytest.mark.parametrize(
    ("make", "kind", "words"),
    [
        (lambda: Nonogram([[3]], [[1]]), Error, "row 1"),
        (lambda: Nonogram([1], [1]), TypeError, "list of runs"),
        (lambda: Nonogram([[-1]], [[1]]), Error, "not -1"),
        (lambda: Nonogram.from_picture([[0, 255]]), Error, r"at \[0, 1\] is 255"),
        (lambda: Nonogram.from_picture("a", [Colour("ab", 0)]), Error, "from a to z"),
        (lambda: Nonogram.parse("", "jpeg"), Error, "one of non"),
        (lambda: permutations(2).set(0, 0, 2), Error, "empty, filled or unknown"),
        (lambda: permutations(2).set_line("row", 0, np.int8([0, -1])), Error, "is -1"),
        (lambda: permutations(2).get(2, 0), Error, "column must be from 0 to 1"),
        (lambda: permutations(2).line("x", 0), Error, "there are row, column"),
        (lambda: nonogram.hint(permutations(2), [[0] * 4]), Error, r"not \(1, 4\)"),
        (lambda: nonogram.solve("house.non"), TypeError, "expected a Nonogram"),
    ],
)
def test_refuses(make, kind, words):
    with pytest.raises(kind, match=words):
        make()


def test_shades_and_a_saved_board_survive():
    clues = "width 2\nheight 1\nrows\n1a\ncolumns\n1a\n0\n"
    red = Nonogram.parse(f"color a #ff0000\nbackground #ffffcc\n{clues}saved ?0")
    assert red.shades == nonogram.Shades(ink=0xFF0000, background=0xFFFFCC)
    assert red.saved.tolist() == [[Cell.unknown, Cell.empty]]
    assert pickle.loads(pickle.dumps(red)) == red == Nonogram.parse(nonogram.to_text(red, "json"))
    assert "#ff0000" in nonogram.to_svg(nonogram.solve(red).solution)
    with pytest.warns(AssumptionWarning, match="leaves out the saved board, ink, background"):
        assert nonogram.to_text(red, "pattern") == "2x1:1//1\n"


def test_the_first_form_of_pickle_opens():
    puzzle = Nonogram.__new__(Nonogram)
    puzzle.__setstate__((1, ([[1]], [[1]]), ([], [], []), b"\1", b"", ["T", "", "", "", ""]))
    assert puzzle == Nonogram.from_picture("#")
    assert puzzle.details == nonogram.Details(title="T")


def test_an_encoding_may_be_named():
    data = "title Bob\u2019s\nwidth 1\nheight 1\ngoal 1".encode("windows-1252")
    assert Nonogram.parse(data, encoding="windows-1252").details.title == "Bob\u2019s"
    with pytest.warns(AssumptionWarning, match="not UTF-8"):
        assert nonogram.parse_all(data) == [Nonogram.from_picture("#")]
