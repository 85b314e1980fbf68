"""A claim about a puzzle, and what a faulty solver would make of that puzzle."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sandtui.core.cave import Cave
from sandtui.core.count import Ending
from sandtui.core.geometry import Point
from sandtui.core.rules import Puzzle


class Case(NamedTuple):
    """A puzzle, how it really ends, and the count that a solver claims for it."""

    puzzle: Puzzle
    right: Ending
    claimed: int


class Attempt(NamedTuple):
    """What a faulty solver would give."""

    grains: int
    rests: Callable[[], Iterable[Point]]
    cave: Cave
    """The rock that it would draw."""
    detail: str = ""
    """What sets this attempt apart from others with the same mistake, such as a width."""


Attempts = Callable[[Case], Iterable[Attempt]]
