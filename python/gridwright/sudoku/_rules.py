"""What a Sudoku's solution must obey."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

from numpy.typing import ArrayLike

from gridwright import _core
from gridwright._arguments import check_range, integer_array, whole

__all__ = ["Constraint", "Rules", "Shape", "variants"]

Variants: TypeAlias = str | Iterable[str]


@dataclass(frozen=True)
class Shape:
    """The size of a grid and of its boxes, from 4x4 to 25x25."""

    box_height: int = 3
    box_width: int = 3

    def __post_init__(self) -> None:
        for name in ("box_height", "box_width"):
            object.__setattr__(self, name, whole(name, getattr(self, name)))
        _core.check_boxes(self.box_height, self.box_width)

    @classmethod
    def of_side(cls, side: int) -> Self:
        """The usual boxes for a side, such as 2x3 for 6 and 3x4 for 12."""
        return cls(**vars(_core.usual_boxes(whole("side", side))))

    @property
    def side(self) -> int:
        """The number of rows, of columns, of boxes and of digits."""
        return self.box_height * self.box_width


@dataclass(frozen=True)
class Constraint:
    """One rule or clue beyond the rows, columns and regions."""

    kind: str
    """One of `variants()`."""
    cells: Sequence[int] = ()
    """Each is `row * side + column`, counted from 0."""
    values: Sequence[int] = ()
    """Such as a cage's sum. Both sequences are kept as tuples."""

    def __post_init__(self) -> None:
        if not isinstance(self.kind, str):
            raise TypeError(f"kind must be a str, not {type(self.kind).__name__}")
        for name in ("cells", "values"):
            numbers = tuple(whole(f"each of {name}", number) for number in getattr(self, name))
            object.__setattr__(self, name, numbers)


class Rules:
    """Each row, column and region holds each digit once, and every constraint holds.

    Rules never change. `str` gives one line, which `from_string` reads.
    """

    __slots__ = ("_native",)
    _native: _core.Rules

    def __init__(
        self,
        shape: Shape | int = 9,
        *constraints: Constraint | str,
        regions: ArrayLike | None = None,
    ) -> None:
        """The boxes of a shape or a side, which for a prime are none, with more rules.

        A rule that needs no clues goes by its name, such as `diagonal`. `regions` has a number for
        each cell, and takes the place of the boxes.
        """
        rules = rules_of(shape)
        if regions is not None:
            labels = integer_array(regions, "regions")
            check_range(labels, 255, "a region's number")
            rules = rules._native.with_regions(labels.ravel().tolist())
        self._native = rules.with_only(constraints)._native

    @staticmethod
    def from_string(text: str) -> "Rules":
        """The inverse of `str`."""
        return _core.Rules.from_string(text)

    @property
    def side(self) -> int:
        """The number of rows, of columns and of digits."""
        return self._native.side()

    @property
    def boxes(self) -> Shape | None:
        """None unless the regions are boxes."""
        return self._native.boxes()

    @property
    def regions(self) -> list[int]:
        """Each cell's region, numbered from 0 as they first occur. Empty for a Latin square."""
        return self._native.regions()

    @property
    def constraints(self) -> list[Constraint]:
        """Each once, in an order that does not depend on how they were added."""
        return self._native.constraints()

    @property
    def names(self) -> list[str]:
        """The variants that it has, such as `jigsaw`. Empty for classic rules."""
        return self._native.names()

    @property
    def sentences(self) -> list[str]:
        """Its variants' rules, in words for a player."""
        return self._native.sentences()

    def with_only(self, constraints: Iterable[Constraint | str]) -> "Rules":
        """The same regions, with these constraints in place of its own."""
        if isinstance(constraints, str):
            constraints = names_of(constraints)
        return self._native.with_only(
            [each if isinstance(each, Constraint) else Constraint(each) for each in constraints]
        )

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        return self._native.to_string()

    def __repr__(self) -> str:
        return f"Rules.from_string({str(self)!r})"

    def __getstate__(self) -> str:
        return str(self)

    def __setstate__(self, text: str) -> None:
        self._native = self.from_string(text)._native


def variants() -> dict[str, str]:
    """The name of every variant, with its rule in a sentence."""
    return dict(_core.sudoku_variants())


def shape_of(shape: Shape | int) -> Shape:
    return shape if isinstance(shape, Shape) else _core.usual_boxes(whole("shape", shape))


def rules_of(shape: Shape | int) -> Rules:
    if isinstance(shape, Shape):
        return _core.Rules.of_boxes(shape.box_height, shape.box_width)
    return _core.Rules.of_side(whole("shape", shape))


def names_of(variants: Variants) -> list[str]:
    """A text may hold several, with commas between them, as the option `--rules` does."""
    names = variants.split(",") if isinstance(variants, str) else variants
    if not isinstance(names, Iterable):
        raise TypeError(f"rules must be names of variants here, not {type(variants).__name__}")
    return list(names)
