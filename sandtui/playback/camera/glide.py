"""A smooth move of the view."""

from math import exp
from typing import NamedTuple

from sandtui.core.geometry import Point

_SECONDS = 0.2  # In which about two thirds of the remaining way are covered.


class Glide(NamedTuple):
    """An origin on its way to a goal. It slows down as it gets there."""

    x: float
    y: float
    goal: Point

    @property
    def origin(self) -> Point:
        return Point(round(self.x), round(self.y))

    def later(self, seconds: float) -> "Glide":
        share = 1 - exp(-seconds / _SECONDS)
        x = self.x + (self.goal.x - self.x) * share
        y = self.y + (self.goal.y - self.y) * share
        return Glide(x, y, self.goal)
