"""What a faulty solver would give, and how to get that from a changed puzzle."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from sandtui.core.cave import Cave, Segment
from sandtui.core.count import ending_of
from sandtui.core.geometry import Point
from sandtui.core.pour import rests
from sandtui.core.rules import Puzzle

_NO_SCAN_LINE = 0


class FaultyRun(NamedTuple):
    """What a solver with some mistake would give."""

    grains: int
    rests: Callable[[], Iterable[Point]]
    """Gives the tiles on which its grains rest, in order. Nothing is poured until it is called."""
    cave: Cave
    """The rock that it would draw."""
    variant: str = ""
    """What sets it apart from other runs with the same mistake, to go into the mistake's name."""


Variants = Iterator[FaultyRun]
"""A run for each way to make a mistake. They come in the same order for every cave."""


def solved(puzzle: Puzzle, variant: str = "") -> FaultyRun:
    """The run of a solver that pours rightly, but in this changed puzzle."""
    return FaultyRun(ending_of(puzzle).grains, partial(rests, puzzle), puzzle.cave, variant)


def with_rock(puzzle: Puzzle, segments: Iterable[Segment]) -> Puzzle:
    """The puzzle with these segments in place of its rock. Its bottom stays where it was."""
    return puzzle._replace(cave=Cave(dict.fromkeys(segments, _NO_SCAN_LINE)))


def with_bottom_moved(puzzle: Puzzle, rows_down: int) -> Puzzle:
    return puzzle._replace(bottom=puzzle.bottom + rows_down)
