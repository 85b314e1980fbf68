"""Tiles and boxes of tiles. x grows to the right and y downward."""

from collections.abc import Iterable
from typing import NamedTuple


class Point(NamedTuple):
    """A tile. It prints as a scan spells it: `500,8`."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x},{self.y}"


class Box(NamedTuple):
    """A rectangle of tiles, with all four edges included."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, tiles: Iterable[tuple[int, int]]) -> "Box":
        xs, ys = zip(*tiles, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    @property
    def columns(self) -> range:
        return range(self.left, self.right + 1)

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom + 1)

    @property
    def corners(self) -> tuple[Point, Point]:
        """The top left tile and the bottom right one."""
        return Point(self.left, self.top), Point(self.right, self.bottom)

    @property
    def centre(self) -> Point:
        return Point(self.left + self.width // 2, self.top + self.height // 2)

    def meets(self, other: "Box") -> bool:
        """Whether the two boxes have a tile in common."""
        # Where two boxes overlap, this is the top left tile of what they share.
        nearest_to_its_corner = self.nearest(Point(other.left, other.top))
        return other.holds(nearest_to_its_corner)

    def holds(self, tile: Point) -> bool:
        return self.left <= tile.x <= self.right and self.top <= tile.y <= self.bottom

    def nearest(self, tile: Point) -> Point:
        """The tile in the box that lies closest to `tile`."""
        x = min(max(tile.x, self.left), self.right)
        y = min(max(tile.y, self.top), self.bottom)
        return Point(x, y)

    def grown(self, columns: int, rows: int) -> "Box":
        """The box with so many more columns and rows on each side."""
        return Box(self.left - columns, self.top - rows, self.right + columns, self.bottom + rows)

    def offset(self, x: int, y: int) -> int:
        """Where a tile lies when the box is stored row after row in a flat array."""
        return (y - self.top) * self.width + x - self.left

    def tile(self, offset: int) -> Point:
        """The tile at an offset, when the box is stored row after row in a flat array."""
        row, column = divmod(offset, self.width)
        return Point(self.left + column, self.top + row)
