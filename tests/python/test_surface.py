"""surface.txt records the public names, so that no change to them goes unseen."""

import enum
import inspect
from pathlib import Path

import gridwright
from gridwright import books, jobs, nonogram, sudoku

RECORD = Path(__file__).with_name("surface.txt")
PROTOCOLS = {"__array__", "__getitem__", "__iter__", "__len__", "__str__", "_repr_svg_"}


def parameters(function):
    """Names, kinds and defaults. Annotations read differently under each release of NumPy."""
    listed = [
        each.replace(annotation=each.empty)
        for each in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(listed))


def own_members(kind):
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("gridwright"):
            yield from vars(base).items()
            yield from dict.fromkeys(inspect.get_annotations(base)).items()


def class_lines(name, kind):
    bases = [base.__name__ for base in kind.__mro__[1:-1] if base.__module__ == "builtins"]
    yield f"{name} class {' '.join(bases)}".rstrip()
    if issubclass(kind, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
        return
    members = dict(own_members(kind))
    if "__init__" in members or issubclass(kind, tuple):
        yield f"{name}{parameters(kind)}"
    for key, member in members.items():
        if key.startswith("_") and key not in PROTOCOLS:
            continue
        if isinstance(member, property):
            yield f"{name}.{key}{' settable' if member.fset else ''}"
        elif inspect.isfunction(member) or isinstance(member, staticmethod | classmethod):
            yield f"{name}.{key}{parameters(getattr(kind, key))}"
        else:
            yield f"{name}.{key}"


def surface():
    for module in gridwright, sudoku, nonogram, books, jobs:
        for key in module.__all__:
            name, value = f"{module.__name__}.{key}", getattr(module, key)
            if inspect.isclass(value):
                yield from class_lines(name, value)
            else:
                yield name + (parameters(value) if callable(value) else "")


def test_the_record_is_current():
    assert set(surface()) == set(RECORD.read_text().splitlines())


if __name__ == "__main__":
    print(*surface(), sep="\n")
