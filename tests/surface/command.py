"""The commands, their options and formats, and the keys and types of their JSON."""

import json
import re
import subprocess

MANY = "2x2:1/1/1/1"
CLASH = "11" + "." * 79
HARD = ".9......47..1....25...27....5.2...81..1.....5....3..2...69.4...9.53..6..43....8.."
# What each command is run on, in as many ways as it takes to bring out its keys.
SAMPLES = {
    "sudoku": ["examples/three.txt", CLASH],
    "sudoku count": ["examples/three.txt --limit 2"],
    "sudoku solutions": ["examples/three.txt --limit 2"],
    "sudoku canon": ["examples/puzzle.sdk", "examples/puzzle.sdk --transformation"],
    "sudoku minimize": ["examples/puzzle.sdk", "examples/puzzle.sdk --redundant"],
    "sudoku hint": ["examples/puzzle.sdk", f"examples/puzzle.sdk --state 9{'.' * 80}"],
    "sudoku lessons": ["--seed 1 --technique skyscraper", "--seed 1 --technique naked-single"],
    "sudoku explain": ["examples/three.txt", HARD, CLASH],
    "sudoku find": ["--pattern examples/heart.txt --seed 1 --limit 1"],
    "sudoku generate": ["--seed 1", "--seed 1 --level hard", "--seed 1 --level easy --size 6"],
    "nonogram": ["examples/house.non", "examples/boat.non", "-"],
    "nonogram generate": ["--size 5x5 --seed 1 --level easy"],
    "nonogram from-image": ["examples/teapot.png --size 10x --seed 1"],
    "nonogram repair": ["- --seed 1", "- --seed 1 --reveal"],
}


def output_of(gridwright, words):
    return subprocess.run(
        [gridwright, *words.split()], input=MANY, capture_output=True, text=True
    ).stdout


def listed(text, heading):
    """The first column of a section of the help."""
    section = re.search(rf"^{heading}.*:\n((?: .*\n)+)", text, re.MULTILINE)
    return re.findall(r"^  (\S.*?)(?:  |$)", section[1], re.MULTILINE) if section else []


def shapes(value, path):
    if isinstance(value, dict):
        for key, item in value.items():
            yield from shapes(item, f"{path}.{'*' if path.endswith('palette') else key}")
    elif isinstance(value, list):
        for item in value:
            yield from shapes(item, f"{path}[]")
    else:
        kind = {str: "string", bool: "boolean"}.get(type(value), "number")
        yield f"{path} is a {kind}"


def commands(gridwright, overview):
    """A group's help lists its commands. One that lists none is a command itself."""
    section = overview.split("Commands:\n")[1].split("\n\n")[0]
    for group in re.findall(r"^  (\w+)", section, re.MULTILINE):
        yield from list(listed(output_of(gridwright, f"{group} --help"), "Commands")) or [group]


def surface(gridwright):
    overview = output_of(gridwright, "--help")
    yield from listed(overview, "Options")
    for command in commands(gridwright, overview):
        text = output_of(gridwright, f"{command} --help")
        yield re.search(r"^Usage: gridwright (.*)", text, re.MULTILINE)[1]
        yield from (f"{command} {option}" for option in listed(text, "Options"))
        for option in ("--from", "--to"):
            names = listed(text, f"Formats for {option}")
            yield from (f"{command} {option} {name}" for name in names)
        puzzle = command.split()[0]
        if "json" in names and puzzle != "job":
            for sample in SAMPLES.get(command, SAMPLES[puzzle]):
                for line in output_of(gridwright, f"{command} {sample} --to json").splitlines():
                    yield from shapes(json.loads(line), f"{command}: ")
