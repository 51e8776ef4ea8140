"""Books from plans, read back as a printer and a buyer would see them."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from pdf import Pdf
from support import EXAMPLES, MULTIPLE, UNIQUE

from gridwright import Error, nonogram, sudoku
from gridwright.books import Book, publish

PLANS = EXAMPLES / "books"
PAPERBACK = """
title = "A <b>&</b> =1+1 (Book)"
[page]
paper = "6x9in"
large_print = {large}
[[section]]
title = "First"
count = 9
level = "easy"
label = "Gentle"
[[section]]
title = "Second"
count = 8
level = "hard"
"""
SHEET = "[page]\nbound = false\n[[section]]\n"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def made(plan, name="book", **options):
    Path(f"{name}.toml").write_text(plan)
    paths = publish(f"{name}.toml", **options)
    return Pdf(paths[0]), [json.loads(line) for line in paths[-1].read_text().splitlines()]


def digits_of(text):
    return re.sub(r"\D", "", text)


@pytest.mark.parametrize(("large", "least_type"), [("false", 7), ("true", 16)])
@pytest.mark.filterwarnings("ignore:The book has")
def test_a_paperback_is_ready_to_print(large, least_type):
    pdf, listed = made(PAPERBACK.format(large=large))
    assert pdf.page_sizes() == {(432, 648)}
    assert len(pdf.pages) % 2 == 0
    assert pdf.thinnest_line() >= 0.75
    assert least_type <= pdf.smallest_type() < least_type + 3
    assert pdf.colours() <= {(0,), (1,)}
    assert pdf.fonts() == {"LiberationSans": True, "LiberationSans-Bold": True}
    for number in range(1, len(pdf.pages) + 1):
        if margins := pdf.margins(number):
            inner = margins[0 if number % 2 else 1]
            assert inner >= 0.6 * 72 - 2
            assert min(margins) >= 0.25 * 72, number

    assert " ".join(pdf.pages[0].split()) == "A <b>&</b> =1+1 (Book)"
    for title, number in re.findall(r"(.+?) (\d+)\n", pdf.pages[2]):
        assert title in pdf.pages[int(number) - 1]
        assert int(number) % 2 == 1
    assert [line.rsplit(" ", 1)[0] for line in pdf.pages[2].splitlines()[1:]] == [
        "How to play",
        "First",
        "Second",
        "Answers",
    ]
    assert b"/Outlines" in pdf.path.read_bytes()

    assert [each["level"] for each in listed] == ["Gentle"] * 9 + ["Hard"] * 8
    for each in listed:
        puzzle = sudoku.parse_all(json.dumps(each))[0].puzzle
        solution = str(sudoku.solve(puzzle).solution)
        page = pdf.pages[each["page"] - 1]
        pointer = f"Answer on page {each['answer_page']}"
        assert pointer in page
        assert digits_of(f"{each['number']}{pointer}{puzzle}") in digits_of(page)
        assert f"{each['number']}{solution}" in digits_of(pdf.pages[each["answer_page"] - 1])
        assert each["solution"] == solution
    efforts = [sudoku.rate(sudoku.parse_all(json.dumps(each))[0].puzzle).effort for each in listed]
    assert efforts[:9] == sorted(efforts[:9])
    assert efforts[9:] == sorted(efforts[9:])


def test_the_gutter_grows_with_the_pages():
    plan = '[page]\npaper = "5x8in"\n[[section]]\ncount = 160\nper_page = 1\n'
    pdf, _ = made(plan)
    assert 150 < len(pdf.pages) <= 300
    assert [pdf.margins(21)[0], pdf.margins(22)[1]] == pytest.approx([0.75 * 72] * 2, abs=2)


def test_the_same_plan_gives_the_same_book_from_the_command_on_any_threads():
    publish(PLANS / "mixed.toml", "one.pdf", threads=1)
    subprocess.run(["gridwright", "book", PLANS / "mixed.toml"], check=True)
    assert Path("one.pdf").read_bytes() == Path("mixed.pdf").read_bytes()
    assert Path("one.jsonl").read_bytes() == Path("mixed.jsonl").read_bytes()
    pdf = Pdf(Path("one.pdf"))
    assert pdf.thinnest_line() >= 0.75
    assert pdf.smallest_type() >= 7
    assert {"LiberationSerif", "LiberationSans"} < set(pdf.fonts())
    house = json.loads(Path("one.jsonl").read_text().splitlines()[-2])
    assert "House" not in pdf.pages[house["page"] - 1]
    assert "House" in pdf.pages[house["answer_page"] - 1]


def test_a_later_volume_repeats_nothing():
    plan = SHEET + 'count = 60\nsize = 4\n[[section]]\npuzzle = "nonogram"\ncount = 4\nsize = 5\n'
    volumes = [made(plan, "one")[1], made(plan, "two", exclude=["one.jsonl"])[1]]
    volumes.append(made('exclude = ["one.jsonl", "two.jsonl"]\n' + plan, "three")[1])
    assert len({str(each["solution"]) for volume in volumes for each in volume}) == 3 * 64
    words = ["book", "one.toml", "-o", "again.pdf", "--exclude", "one.jsonl", "--exclude=two.jsonl"]
    subprocess.run(["gridwright", *words], check=True)
    assert Path("again.jsonl").read_text() == Path("three.jsonl").read_text()


def test_equivalent_puzzles_of_a_file_are_left_out_and_select_reads_the_list():
    turned = UNIQUE[::-1]
    other = str(sudoku.generate(1, seed=5)[0].puzzle)
    Path("own.txt").write_text(f"{UNIQUE}\n{turned}\n{other}\n")
    with pytest.warns(UserWarning, match="own.txt:2: left out 1 puzzle"):
        _, listed = made(SHEET + 'files = "own.txt"\nlabel = ["Mon", "Tue"]')
    assert [each["level"] for each in listed] == ["Mon", "Tue"]
    words = ["gridwright", "sudoku", "select", "--exclude", "book.jsonl", "own.txt"]
    assert subprocess.run(words, capture_output=True).stdout == b""


def test_a_week_is_a_cropped_file_for_each_day():
    paths = publish(PLANS / "week.toml")
    assert [path.name for path in (paths[0], paths[6], paths[7], paths[14])] == [
        "2027-01-04-monday.pdf",
        "2027-01-10-sunday.pdf",
        "2027-01-04-monday-answer.pdf",
        "week.jsonl",
    ]
    listed = [json.loads(line) for line in paths[14].read_text().splitlines()]
    assert [each["level"][0] for each in listed] == list("EEMMHHE")
    assert digits_of(Pdf(paths[13]).pages[0]) == listed[6]["solution"]
    assert max(Pdf(paths[0]).margins(1)) <= 1
    assert Pdf(paths[0]).thinnest_line() >= 0.75


def test_print_is_ready_too_and_turns_a_wide_puzzle():
    book = Book(paper="6x9in", gutter="0.5in", first_page=8, answers_per_page=1)
    book.add(nonogram.generate(34, 8, seed=1))
    book.add(sudoku.generate(rules="killer", level="easy", seed=1)[0])
    pdf = Pdf(book.save("book.pdf")[0])
    assert pdf.page_sizes() == {(432, 648)}
    assert pdf.thinnest_line() >= 0.75
    assert pdf.smallest_type() >= 7
    assert pdf.colours() <= {(0,), (1,)}
    assert [page.split("\n")[0].split()[0] for page in pdf.pages] == ["Puzzles"] * 4
    assert "\n11\n" in pdf.pages[3]
    inner = pdf.margins(1)[0] + 36
    assert [pdf.margins(1)[1], pdf.margins(2)[0]] == pytest.approx([inner] * 2, abs=2)


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ('titel = "A"', "book.toml:1: unknown key 'titel'; did you mean 'title'?"),
        ("title = A", "book.toml:1: "),
        ('title = "A"', "section: expected one or more"),
        ("[section]\ncount = 1", "book.toml:1: section: expected one or more"),
        ('[page]\npaper = "6x9"', "book.toml:2: paper: expected a4"),
        ('[page]\ngutter = "9in"', "book.toml:2: gutter: the gutter must be"),
        ('[page]\nlarge_print = "yes"', "book.toml:2: large_print: expected true or false"),
        ('[fonts]\ntext = "No Such"', "book.toml:2: text: no font named 'No Such'"),
        ('[files]\npuzzle = "{date}.pdf"', "book.toml:2: puzzle: a name may hold"),
        (SHEET + 'count = 1\nlevel = "hrad"', "book.toml:5: level: unknown name 'hrad'; did you"),
        (SHEET + "count = 1\nsize = 7", "book.toml:5: size: a prime"),
        (SHEET + "count = 1\ncolours = 2", "book.toml:5: colours: this is for nonograms"),
        (SHEET + "count = 20001", "book.toml:4: count: expected a whole number from 1 to 20000"),
        (SHEET + 'files = "none.txt"', "book.toml:4: files: there is no file"),
        (SHEET + 'files = "bad.txt"', "bad.txt:2: the puzzle has several solutions"),
        (SHEET + "count = 300\nsize = 4", "book.toml:3: count: only 288 different"),
        (SHEET + 'puzzle = "nonogram"\nsize = 70\ncount = 1', 'on A4; paper = "'),
        ('exclude = "book.jsonl"\n' + SHEET + "count = 1", "would replace this input"),
        ('exclude = "bad.txt"\n' + SHEET + "count = 1", "bad.txt:1: expected a line of the list"),
        ('[files]\npuzzle = "a.svg"\n[[section]]\ncount = 2', "two files would have this name"),
    ],
)
def test_a_fault_is_named_and_leaves_an_earlier_book_whole(plan, message):
    Path("bad.txt").write_text(f"{UNIQUE}\n{MULTIPLE}\n")
    made(SHEET + "count = 1")
    Path("book.toml").write_text(plan)
    before = {path: path.read_bytes() for path in Path().iterdir()}
    with pytest.raises(Error, match=re.escape(message)):
        publish("book.toml")
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_the_paper_that_a_refusal_names_will_do():
    plan = '[page]\nlarge_print = true\npaper = "{}"\n[[section]]\nrules = "killer"\ncount = 1'
    with pytest.raises(Error, match="needs type under 16 points on 6x9in") as refusal:
        made(plan.format("6x9in"))
    with pytest.warns(UserWarning, match="must have from 24"):
        pdf, _ = made(plan.format(re.search('"(.*)"', str(refusal.value))[1]))
    assert pdf.smallest_type() >= 16


def test_no_other_file_is_taken_for_a_list():
    Path("book.jsonl").write_text("mine\n")
    with pytest.raises(Error, match="would replace this file"):
        made(SHEET + "count = 1")
