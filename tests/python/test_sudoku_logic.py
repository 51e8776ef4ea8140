import dataclasses

import pytest
from support import MULTIPLE, SOLUTION, UNIQUE, command, records

from gridwright import Error, sudoku
from gridwright.sudoku import Candidate, Puzzle, State, Technique

EXPERT = sudoku.generate(seed=1, level="expert")[0].puzzle
[SKYSCRAPER] = sudoku.lessons(technique="skyscraper", seed=1)


def candidates_in(objects):
    return [(one["row"] - 1, one["column"] - 1, one["digit"]) for one in objects]


def test_rate_agrees_with_the_command():
    rating, [twin] = sudoku.rate(EXPERT), records("sudoku", "rate", EXPERT)
    assert command("sudoku", "rate", EXPERT) == [
        f"{EXPERT} ED={rating.rating}/{rating.pearl}/{rating.diamond}"
    ]
    assert (rating.level, rating.effort) == ("expert", twin["effort"])
    assert sudoku.rate(MULTIPLE) == sudoku.Rating("multiple")


def test_explain_agrees_with_the_command():
    puzzle = SKYSCRAPER.puzzle
    explanation, [twin] = sudoku.explain(puzzle), records("sudoku", "explain", puzzle)
    assert explanation.rating == sudoku.rate(puzzle)
    assert str(explanation.solution) == twin["solution"]
    for step, other in zip(explanation.steps, twin["steps"], strict=True):
        assert (step.technique, step.text) == (other["technique"], other["text"])
        assert step.eureka == other.get("eureka", "")
        assert step.placements == candidates_in(other["placements"])
        assert step.eliminations == candidates_in(other["eliminations"])
        assert [(house.kind, house.number) for house in step.houses] == [
            (house["kind"], house["number"]) for house in other["houses"]
        ]
        assert [dataclasses.astuple(link) for link in step.links] == [
            (candidates_in(link["from"]), candidates_in(link["to"]), link["strong"])
            for link in other["links"]
        ]


def test_the_steps_behind_a_rating():
    explanation = sudoku.explain(EXPERT, ladder="explainer")
    hardest = max(explanation.steps, key=lambda step: step.rating)
    assert (hardest.technique, hardest.rating) == (
        explanation.rating.technique,
        explanation.rating.rating,
    )


@pytest.mark.parametrize(
    ("side", "rules"), [(4, ()), (6, ()), (12, ()), (7, "jigsaw"), (6, "killer")]
)
def test_any_size_and_variant(side, rules):
    puzzle, solution = sudoku.generate(shape=side, rules=rules, level="easy", seed=1)[0]
    rating, classic = sudoku.rate([puzzle, UNIQUE])
    assert (rating.rating, rating.pearl, rating.diamond) == (None, None, None)
    assert (rating.level, classic) == ("easy", sudoku.rate(UNIQUE))
    assert rating.effort > 0

    explanation, filled = sudoku.explain(puzzle), Puzzle(puzzle)
    for step in explanation.steps:
        for placement in step.placements:
            filled.put(*placement)
    assert (explanation.rating, explanation.solution, filled) == (rating, solution, solution)

    row, column, digit = sudoku.hint(puzzle).steps[-1].placements[0]
    wrong = Candidate(row, column, digit % side + 1)
    filled.put(*wrong)
    for state in (filled, str(filled), filled.digits(), State(filled.digits().ravel())):
        assert sudoku.hint(puzzle, state) == sudoku.Hint("unique", [wrong], [])

    choices = [
        {},
        {"steps": explanation.steps},
        {"state": filled},
        {"state": filled, "mistakes": [wrong]},
    ]
    assert len({sudoku.to_svg(puzzle, **options) for options in choices}) == len(choices)


def test_words_in_another_alphabet():
    puzzle = sudoku.generate(shape=12, level="easy", seed=1)[0].puzzle
    [step] = sudoku.hint(puzzle, alphabet="letters").steps
    assert f"Put {'ABCDEFGHIJKL'[step.placements[0].digit - 1]} in" in step.text


def test_a_puzzle_with_pencil_marks():
    assert sudoku.explain(sudoku.candidates(UNIQUE)).solution == Puzzle(SOLUTION)


def test_hint():
    assert sudoku.hint(UNIQUE).steps == sudoku.explain(UNIQUE).steps[:1]
    assert sudoku.hint(UNIQUE, ".2" + "." * 79) == sudoku.Hint("unique", [Candidate(0, 1, 2)], [])
    assert sudoku.hint(MULTIPLE).status == "multiple"


def test_a_lone_mark_is_a_digit_only_in_a_puzzle():
    written = Puzzle()
    written.set_candidates(0, 1, {2})
    assert sudoku.hint(UNIQUE, written).mistakes == [(0, 1, 2)]
    assert sudoku.hint(UNIQUE, State(marks=[(), {2}, *[()] * 79])).mistakes == [(0, 1, 5)]
    assert sudoku.hint(UNIQUE, State.parse('{"marks": {"r1c2": "2"}}')).mistakes == [(0, 1, 5)]
    written.set_candidates(0, 1, {2, 3})
    assert State.of(written).marks[:2] == [set(), {2, 3}]
    assert sudoku.hint(UNIQUE, str(written)).mistakes == [(0, 1, 5)]


def test_a_lesson_is_the_hint_for_its_state():
    puzzle, state, step = SKYSCRAPER.puzzle, SKYSCRAPER.state, SKYSCRAPER.step
    assert [link.is_strong for link in step.links] == [True, False, True]
    assert sudoku.hint(puzzle, state).steps == [step]
    assert sudoku.find_lesson(puzzle, Technique.skyscraper) == SKYSCRAPER
    assert sudoku.find_lesson(puzzle, "skyscraper", ladder="explainer") is None


def test_lessons_under_other_rules():
    made = sudoku.lessons(2, technique="innie", shape=6, rules="killer", seed=1)
    assert [(one.puzzle.rules.names, one.step.technique) for one in made] == [
        (["killer"], "innie")
    ] * 2


def test_techniques_and_levels_match_the_library():
    assert [sudoku.level_of(sudoku.band_of(level)[1]) for level in sudoku.Level] == [*sudoku.Level]
    assert "X-wing" in sudoku.describe("x_wing")
    assert sudoku.describe("x_wing") == sudoku.describe(Technique("x-wing"))


@pytest.mark.parametrize(
    ("ask", "kind", "words"),
    [
        (lambda: sudoku.explain(UNIQUE, ladder="rope"), Error, "there are players, explainer"),
        (lambda: sudoku.hint(UNIQUE, Puzzle(shape=4)), Error, "which is 9x9"),
        (lambda: sudoku.hint(UNIQUE, State([1, 2])), Error, "which is 9x9"),
        (lambda: sudoku.hint(UNIQUE, State([10] * 81)), Error, "from 0 to 9"),
        (lambda: sudoku.hint(UNIQUE, State(marks=[{0}] * 81)), Error, "a mark must be at least 1"),
        (lambda: sudoku.hint(UNIQUE, State(marks=["12"] * 81)), TypeError, "must be an integer"),
        (lambda: sudoku.to_svg(Puzzle(shape=4), steps=[SKYSCRAPER.step]), Error, "cell"),
    ],
)
def test_refuses(ask, kind, words):
    with pytest.raises(kind, match=words):
        ask()
