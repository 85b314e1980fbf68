"""How tiles map to pixels: one to one, or several to each when the cave is scaled down."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil
from operator import itemgetter
from typing import NamedTuple

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import EMPTY, SOLID, Timeline
from sandtui.draw.ink import Ink, inks_by_number

_Sampler = Callable[[Sequence[int]], Sequence[int]]

_AIR = Ink.AIR.value  # A plain integer is faster to fetch and compare.
_SOLID_SHARE = 0.3
_SAMPLES = 3  # Per pixel and axis. This bounds a frame's cost by the window, not by the cave.


class Axis(NamedTuple):
    """Columns or rows, at so many `tiles` to so many `pixels`. Tile `start` begins pixel 0."""

    start: int = 0
    tiles: int = 1
    pixels: int = 1

    def pixel_of(self, tile: int) -> int:
        return (tile - self.start) * self.pixels // self.tiles

    def tiles_of(self, pixel: int) -> range:
        return range(self._first_tile(pixel), self._first_tile(pixel + 1))

    def samples(self, pixel: int) -> list[int]:
        """Tiles spread evenly over a pixel: all of them, if they are few."""
        tiles, count = self.tiles_of(pixel), min(_SAMPLES, ceil(self.tiles / self.pixels))
        return [tiles[(2 * n + 1) * len(tiles) // (2 * count)] for n in range(count)]

    def _first_tile(self, pixel: int) -> int:
        return self.start - (-pixel * self.tiles // self.pixels)


class Lens:
    """A pixel for each tile, with the same coordinates."""

    x = y = Axis()

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self._rows: dict[int, tuple[Sequence[int], bytes]] = {}
        self._good_for, self._good_until = (range(0), 0), -1

    def pixel_of(self, tile: Point) -> Point:
        return Point(self.x.pixel_of(tile.x), self.y.pixel_of(tile.y))

    def pixels_of(self, tiles: Box) -> Box:
        return Box.around(map(self.pixel_of, tiles.corners))

    def tile_at(self, pixel: Point) -> Point:
        """The tile in the middle of a pixel."""
        xs, ys = self.x.tiles_of(pixel.x), self.y.tiles_of(pixel.y)
        return Point(xs[len(xs) // 2], ys[len(ys) // 2])

    def tiles_of(self, pixels: Box) -> Box:
        left, top = self.x.tiles_of(pixels.left)[0], self.y.tiles_of(pixels.top)[0]
        return Box(left, top, self.x.tiles_of(pixels.right)[-1], self.y.tiles_of(pixels.bottom)[-1])

    def inks(self, window: Box, moment: int, inherited: int) -> list[bytearray]:
        """The rock, sand and air in a window of pixels, which may lie anywhere.

        Sand is laid in layers, so a row's final inks and the present layer give all but a few of
        its pixels. Only those in that layer have their grain's number looked at.
        """
        self.timeline.record(moment)
        if moment > self._good_until or (window.columns, inherited) != self._good_for:
            self._good_until, self._rows = self.timeline.recorded, {}
            self._good_for = window.columns, inherited
        by_number = inks_by_number(self.timeline.total, inherited)
        layer = max(by_number[moment], Ink.SAND)
        up_to_layer = bytes(range(layer + 1)).ljust(256, bytes([Ink.AIR]))
        rows, self._rows, picture = self._rows, {}, []
        for y in window.rows:
            numbers, final_inks = self._rows[y] = rows.get(y) or self._row(y, window, by_number)
            inks, x = bytearray(final_inks.translate(up_to_layer)), -1
            while (x := final_inks.find(layer, x + 1)) >= 0:
                if numbers[x] > moment:
                    inks[x] = _AIR
            picture.append(inks)
        return picture

    def _row(self, y: int, window: Box, by_number: bytes) -> tuple[Sequence[int], bytes]:
        numbers = self._numbers(y, window.left, window.right)
        return numbers, bytes(
            [_AIR if number == EMPTY else by_number[number] for number in numbers]
        )

    def _numbers(self, y: int, left: int, right: int) -> Sequence[int]:
        return self.timeline.row(y, left, right)


class ShrinkingLens(Lens):
    """So many tiles across and down to a pixel, which shows the oldest of its sand.

    All rock shows, however thin. A pixel with just a little of it has a blend of colours.
    """

    def __init__(self, timeline: Timeline, box: Box, across: Fraction, down: Fraction) -> None:
        super().__init__(timeline)
        self.x = Axis(box.left, *across.as_integer_ratio())
        self.y = Axis(box.top, *down.as_integer_ratio())
        self._frame = self.pixels_of(box)
        self._rock = self._shrink_rock()

    def inks(self, window: Box, moment: int, inherited: int) -> list[bytearray]:
        picture = super().inks(window, moment, inherited)
        for y, inks in zip(window.rows, picture, strict=True):
            for x, over_air, over_sand in self._rock[y] if 0 <= y < len(self._rock) else ():
                if 0 <= (x := x - window.left) < len(inks):
                    inks[x] = over_sand if inks[x] else over_air
        return picture

    def _numbers(self, y: int, left: int, right: int) -> Sequence[int]:
        puzzle, frame = self.timeline.puzzle, self._frame
        is_floor = puzzle.has_floor and y == self.y.pixel_of(puzzle.bottom)
        first, last = max(left, frame.left), min(right, frame.right)
        if is_floor or first > last or y not in frame.rows:
            return [SOLID if is_floor else EMPTY] * (right - left + 1)
        inside = self._oldest_sand(y, range(first, last + 1))
        return [EMPTY] * (first - left) + inside + [EMPTY] * (right - last)

    def _oldest_sand(self, row: int, columns: range) -> list[int]:
        """The least grain number among the samples of each of these pixels."""
        tiles, samplers = _samplers(self.x, columns)
        rows = [self.timeline.row(y, tiles[0], tiles[-1]) for y in self.y.samples(row)]
        samples = [sample(numbers) for numbers in rows for sample in samplers]
        oldest = list(map(min, [EMPTY] * len(columns), *samples))
        for n in (x - columns.start for x, *_ in self._rock[row] if x in columns):
            oldest[n] = min((s[n] for s in samples if s[n] != SOLID), default=EMPTY)
        return oldest

    def _shrink_rock(self) -> list[list[tuple[int, int, int]]]:
        """Row by row, each rocky pixel's ink over air and over sand. Samples would miss some."""
        x, pixels = self.x, [Counter[int]() for _ in self._frame.rows]
        for y, runs in self.timeline.puzzle.cave.rows.items():
            row = pixels[self.y.pixel_of(y)]
            for first, last in runs:
                for pixel in range(x.pixel_of(first), x.pixel_of(last) + 1):
                    tiles = x.tiles_of(pixel)
                    row[pixel] += min(tiles.stop, last + 1) - max(tiles.start, first)
        enough = _SOLID_SHARE * x.tiles / x.pixels * self.y.tiles / self.y.pixels
        solid, thin = (Ink.ROCK.value, Ink.ROCK.value), (Ink.THIN_ROCK.value, Ink.SANDY_ROCK.value)
        return [[(n, *(solid if row[n] >= enough else thin)) for n in row] for row in pixels]


@lru_cache(maxsize=4)
def _samplers(axis: Axis, pixels: range) -> tuple[range, list[_Sampler]]:
    """The tiles under these pixels, and functions that each pick a sample a pixel from them."""
    tiles = range(axis.tiles_of(pixels[0]).start, axis.tiles_of(pixels[-1]).stop)
    samples = zip(*map(axis.samples, pixels), strict=True)
    # The extra index makes `itemgetter` return a tuple even when there is just one pixel.
    return tiles, [itemgetter(*(x - tiles.start for x in xs), 0) for xs in samples]
