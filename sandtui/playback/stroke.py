"""A line that the user draws or erases."""

from itertools import groupby, pairwise
from typing import NamedTuple

from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Box, Point


class Stroke(NamedTuple):
    corners: tuple[Point, ...]
    """Each is level with the last, or above or below it."""
    erases: bool

    @property
    def is_a_dot(self) -> bool:
        return len(self.corners) == 1

    @property
    def lines(self) -> list[Box]:
        """Its straight pieces."""
        if self.is_a_dot:
            return [Box.around(self.corners)]
        return [Box.around(ends) for ends in pairwise(self.corners)]

    @property
    def tiles(self) -> Bitmap:
        tiles = Bitmap()
        for line in self.lines:
            tiles |= Bitmap.of_box(line)
        return tiles

    def continued(self, end: Point) -> "Stroke":
        """The stroke, drawn on to a tile.

        A slant becomes stairs, since sand would slip between tiles that only touch corners.
        """
        corners = list(self.corners)
        for direction, steps in groupby(_stairs(corners[-1], end)):
            tiles = len(list(steps))
            last = corners[-1]
            corners.append(Point(last.x + direction.x * tiles, last.y + direction.y * tiles))
        return Stroke(tuple(corners), self.erases)

    def straightened(self, end: Point) -> "Stroke":
        """A stroke from the same start straight to a tile."""
        return Stroke(self.corners[:1], self.erases).continued(end)


class _Step(NamedTuple):
    share: float
    """How far along the line it is taken, from 0 to 1."""
    direction: Point


def _stairs(start: Point, end: Point) -> list[Point]:
    """The direction of each step of one tile, with those across and down spread evenly."""
    goes_down = end.y > start.y
    across = _spread(abs(end.x - start.x), Point(1 if end.x > start.x else -1, 0))
    upright = _spread(abs(end.y - start.y), Point(0, 1 if goes_down else -1))
    # Of two steps at the same place, the upper one goes across, so that a V is even.
    steps = across + upright if goes_down else upright + across
    return [step.direction for step in sorted(steps, key=lambda step: step.share)]


def _spread(count: int, direction: Point) -> list[_Step]:
    return [_Step((index + 0.5) / count, direction) for index in range(count)]
