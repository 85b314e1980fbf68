"""Zoom: how the tiles of a box map to a grid of pixels.

A character is one pixel at the `tiles` zoom, and two square ones, stacked, at the others.
"""

from collections.abc import Sequence
from enum import StrEnum
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import EMPTY, SOLID, Timeline
from sandtui.draw.ink import Ink, inks_by_number

_SAMPLES = 3  # Per pixel and axis. This bounds a frame's cost by the window, not by the cave.
_MOST_MAGNIFIED = 6


class Zoom(StrEnum):
    TILES = "tiles"
    HALF = "half"
    FIT = "fit"


class Axis(NamedTuple):
    """Columns or rows from `start` on, at a scale of so many `tiles` to so many `pixels`."""

    start: int
    length: int
    tiles: int = 1
    pixels: int = 1

    @property
    def size(self) -> int:
        """The length in pixels."""
        return self._edge(self.start + self.length)

    def pixels_of(self, tile: int) -> range:
        stop = self._edge(tile + 1)
        return range(min(self._edge(tile), stop - 1), stop)

    def tiles_of(self, pixel: int) -> range:
        first = self.start + pixel * self.tiles // self.pixels
        stop = self.start + (pixel + 1) * self.tiles // self.pixels
        return range(first, max(min(stop, self.start + self.length), first + 1))

    def samples(self, pixel: int) -> list[int]:
        """Tiles spread evenly over a pixel: all of them, if they are few."""
        tiles = self.tiles_of(pixel)
        count = min(_SAMPLES, -(-self.tiles // self.pixels))
        return [tiles[(2 * n + 1) * len(tiles) // (2 * count)] for n in range(count)]

    def _edge(self, tile: int) -> int:
        return -((self.start - tile) * self.pixels // self.tiles)


class Lens:
    """One pixel for each tile."""

    def __init__(self, timeline: Timeline, box: Box, scale: tuple[int, int] = (1, 1)) -> None:
        self.timeline = timeline
        self.box = box
        self.x = Axis(box.left, box.width, *scale)
        self.y = Axis(box.top, box.height, *scale)

    @property
    def frame(self) -> Box:
        """All the pixels."""
        return Box(0, 0, self.x.size - 1, self.y.size - 1)

    def pixels_of(self, tile: Point) -> Box:
        xs, ys = self.x.pixels_of(tile.x), self.y.pixels_of(tile.y)
        return Box(xs[0], ys[0], xs[-1], ys[-1])

    def tile_at(self, pixel: Point) -> Point:
        """The tile in the middle of a pixel, or of the nearest pixel that there is."""
        x, y = self.frame.nearest(pixel)
        xs, ys = self.x.tiles_of(x), self.y.tiles_of(y)
        return Point(xs[len(xs) // 2], ys[len(ys) // 2])

    def inks(self, row: int, left: int, right: int, moment: int) -> list[int]:
        """The rock, sand and air on a stretch of a row of pixels."""
        x, y = self.box.left, self.box.top
        return self._inked(self.timeline.row(y + row, x + left, x + right), moment)

    def _inked(self, numbers: Sequence[int], moment: int) -> list[int]:
        inks, air = inks_by_number(self.timeline.total), Ink.AIR.value
        return [inks[number] if number <= moment else air for number in numbers]


class FitLens(Lens):
    """The whole box, in true proportion, within so many pixels.

    A pixel shows rock if it holds any, so that thin rock stays visible, and otherwise its oldest
    sand. In part 1 all the sand lies close to rock, which would hide it, so there a pixel that
    holds both has a colour of its own.
    """

    def __init__(self, timeline: Timeline, box: Box, width: int, height: int) -> None:
        width, height = max(width, 1), max(height, 1)
        wide = box.width * height > box.height * width
        tiles, pixels = (box.width, width) if wide else (box.height, height)
        if pixels > tiles:  # Magnify by a whole number, so that tiles stay square.
            tiles, pixels = 1, min(pixels // tiles, _MOST_MAGNIFIED)
        super().__init__(timeline, box, (tiles, pixels))
        self._rock = self._shrink_rock()
        self._sand: dict[int, list[int]] = {}
        self._recorded = timeline.recorded
        # The extra index makes `itemgetter` return a tuple even when there is just one column.
        samples = zip(*map(self.x.samples, range(self.x.size)), strict=True)
        self._samplers = [itemgetter(*(x - box.left for x in xs), 0) for xs in samples]

    def inks(self, row: int, left: int, right: int, moment: int) -> list[int]:
        if self._recorded != self.timeline.recorded:
            self._recorded = self.timeline.recorded
            self._sand.clear()
        if row not in self._sand:
            self._sand[row] = self._oldest_sand(row)
        inks = self._inked(self._sand[row], moment)
        over_sand = Ink.ROCK if self.timeline.puzzle.has_floor else Ink.SANDY_ROCK
        for x in self._rock[row]:
            inks[x] = Ink.ROCK if inks[x] == Ink.AIR else over_sand
        return inks[left : right + 1]

    def _oldest_sand(self, row: int) -> list[int]:
        """The least grain number among the samples of each pixel in a row."""
        rows = [self.timeline.row(y, self.box.left, self.box.right) for y in self.y.samples(row)]
        samples = [sample(numbers) for numbers in rows for sample in self._samplers]
        oldest = list(map(min, [EMPTY] * self.x.size, *samples))
        for x in self._rock[row]:
            oldest[x] = min((s[x] for s in samples if s[x] != SOLID), default=EMPTY)
        return oldest

    def _shrink_rock(self) -> list[set[int]]:
        """The pixels that hold rock, row by row. Samples would miss thin rock."""
        puzzle = self.timeline.puzzle
        rock = dict(puzzle.cave.rows)
        if puzzle.has_floor:
            rock[puzzle.bottom] = ((self.box.left, self.box.right),)
        rows: list[set[int]] = [set() for _ in range(self.y.size)]
        for y, runs in rock.items():
            for row, (first, last) in product(self.y.pixels_of(y), runs):
                rows[row].update(range(self.x.pixels_of(first).start, self.x.pixels_of(last).stop))
        return rows
