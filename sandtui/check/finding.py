"""What checking a solver came to."""

from collections.abc import Sequence
from typing import NamedTuple

from sandtui.core.geometry import Point
from sandtui.core.timeline import Timeline


class Suspect(NamedTuple):
    """A mistake that would explain a solver's output, in words."""

    name: str
    advice: str
    parts: list[int]


class Difference(NamedTuple):
    """Where to look."""

    tile: Point
    grain: int
    """The earliest grain concerned. One past the last, if it is none that rests."""
    moves: int
    """The move of that grain at which things go wrong."""
    moment: int
    """The moment that the solver's tiles are held against."""
    extra: Sequence[Point] = ()
    missing: Sequence[Point] = ()


class Finding(NamedTuple):
    timeline: Timeline
    lines: Sequence[str]
    difference: Difference | None = None
    suspects: Sequence[Suspect] = ()
