"""Enumerations, and the public names of what private modules define."""

import enum
import inspect
from typing import Any, Self

from gridwright._errors import Error


class Names(enum.StrEnum):
    """Members equal the words of the command line, and stand in the order of their C++ twins."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name.replace("_", "-")

    @classmethod
    def _missing_(cls, value: object) -> Self:
        if isinstance(value, str) and value.lower().replace("-", "_") in cls.__members__:
            return cls[value.lower().replace("-", "_")]
        raise Error(f"unknown {cls.__name__.lower()} {value!r} (there are {', '.join(cls)})")


class Grades(Names):
    """Names that compare by their order, and not by their spelling."""

    def _beyond(self, other: str) -> int:
        return number_of(type(self), self) - number_of(type(self), other)

    def __lt__(self, other: str) -> bool:
        return self._beyond(other) < 0

    def __le__(self, other: str) -> bool:
        return self._beyond(other) <= 0

    def __gt__(self, other: str) -> bool:
        return self._beyond(other) > 0

    def __ge__(self, other: str) -> bool:
        return self._beyond(other) >= 0


def number_of(names: type[Names], name: str) -> int:
    """The value of the C++ enumerator."""
    return list(names).index(names(name))


def number_or_none(names: type[Names], name: str | None) -> int | None:
    return None if name is None else number_of(names, name)


class Status(Names):
    """What is known about a puzzle. A member equals its name: `Status.unique == "unique"`."""

    unique = enum.auto()
    """Exactly one solution, proved."""
    multiple = enum.auto()
    """At least two solutions."""
    none = enum.auto()
    """No solution, proved."""
    solved = enum.auto()
    """A solution was found, and no second one was looked for."""
    partial = enum.auto()
    """Logic alone stalled."""
    unknown = enum.auto()
    """A limit was hit first."""
    invalid = enum.auto()
    """It breaks the rules as given."""


def publish(package: dict[str, Any]) -> None:
    """Makes a package the home of all that it exports, so that no pickle names a private module."""
    for name in package["__all__"]:
        if not inspect.ismodule(package[name]):
            package[name].__module__ = package["__name__"]
