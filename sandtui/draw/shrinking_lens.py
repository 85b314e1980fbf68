"""The cave at several tiles to a pixel.

1. A pixel shows the oldest sand among a few samples of its tiles.
2. Samples would miss a thin wall, so the rock is counted in full and drawn over the sand.
3. A pixel with just a little rock has a fainter ink, unless it is part of the floor.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from operator import itemgetter

from sandtui.core.cave import Cave
from sandtui.core.geometry import Box
from sandtui.core.timeline import EMPTY, SOLID, Timeline
from sandtui.draw.axis import Axis
from sandtui.draw.ink import Ink
from sandtui.draw.lens import Lens

_SOLID_SHARE = 0.3  # Of a pixel. A wall one tile thick stays solid at up to three tiles a pixel.

# Plain integers are faster to fetch and compare.
_ROCK = Ink.ROCK.value
_THIN_ROCK = Ink.THIN_ROCK.value

_Sampler = Callable[[Sequence[int]], Sequence[int]]
"""Picks one tile for each pixel out of a row of tiles."""


class ShrinkingLens(Lens):
    """Shows a timeline at so many tiles `across` and `down` to a pixel.

    `box` must hold all the rock and sand, and its top left is pixel 0,0. Besides what any lens
    owns, this one owns the shrunk rock, which it works out once.
    """

    def __init__(self, timeline: Timeline, box: Box, across: Fraction, down: Fraction) -> None:
        super().__init__(timeline)
        self.x = Axis(box.left, tiles=across.numerator, pixels=across.denominator)
        self.y = Axis(box.top, tiles=down.numerator, pixels=down.denominator)
        self._cave_pixels = self.pixels_of(box)
        puzzle = timeline.puzzle
        self._floor_row = self.y.pixel_of(puzzle.bottom) if puzzle.has_floor else None
        rock = _shrunk_rock(puzzle.cave, self.x, self.y)
        self._rock = {y: row for y, row in rock.items() if y != self._floor_row}

    def inks(self, window: Box, moment: int) -> list[bytearray]:
        picture = super().inks(window, moment)
        left, top, right, _ = window
        for y in self._rock.keys() & window.rows:
            inks = picture[y - top]
            for x, rock in self._rock[y].items():
                if left <= x <= right:
                    inks[x - left] = rock
        return picture

    def _numbers(self, y: int, left: int, right: int) -> Sequence[int]:
        width = right - left + 1
        if y == self._floor_row:
            return [SOLID] * width
        first = max(left, self._cave_pixels.left)
        last = min(right, self._cave_pixels.right)
        misses_the_cave = first > last or y not in self._cave_pixels.rows
        if misses_the_cave:
            return [EMPTY] * width
        inside = self._oldest_sand(y, range(first, last + 1))
        return [EMPTY] * (first - left) + inside + [EMPTY] * (right - last)

    def _oldest_sand(self, row: int, columns: range) -> list[int]:
        """The least grain number among the samples of each of these pixels, or `EMPTY`."""
        samples = self._samples(row, columns)
        # `map` stops with `no_sand`, before the spare number at the end of each sample. It also
        # gives `min` a second number where there is but one sample.
        no_sand = [EMPTY] * len(columns)
        oldest = list(map(min, no_sand, *samples))
        # Rock has the least number of all, so where there is any, look again and leave it out.
        for x in self._rock.get(row, ()):
            if x in columns:
                index = x - columns.start
                numbers = (sample[index] for sample in samples if sample[index] != SOLID)
                oldest[index] = min(numbers, default=EMPTY)
        return oldest

    def _samples(self, row: int, columns: range) -> list[Sequence[int]]:
        """Several versions of a row of pixels, each with the number on one tile of every pixel."""
        tiles, samplers = _samplers(self.x, columns)
        samples = []
        for y in self.y.samples(row):
            numbers = self.timeline.row(y, tiles[0], tiles[-1])
            samples += [sampler(numbers) for sampler in samplers]
        return samples


@lru_cache(maxsize=4)
def _samplers(axis: Axis, pixels: range) -> tuple[range, list[_Sampler]]:
    """The tiles under these pixels, and a sampler of them for each sample that a pixel has."""
    tiles = range(axis.tiles_of(pixels[0]).start, axis.tiles_of(pixels[-1]).stop)
    samples_by_pixel = [axis.samples(pixel) for pixel in pixels]
    samplers: list[_Sampler] = []
    for one_of_each_pixel in zip(*samples_by_pixel, strict=True):
        indexes = [tile - tiles.start for tile in one_of_each_pixel]
        # The spare index makes `itemgetter` return a tuple even when there is just one pixel.
        samplers.append(itemgetter(*indexes, 0))
    return tiles, samplers


def _shrunk_rock(cave: Cave, x_axis: Axis, y_axis: Axis) -> dict[int, dict[int, int]]:
    """By row and then by column, `ROCK` or `THIN_ROCK` for each pixel that has any rock."""
    least_for_solid = _SOLID_SHARE * x_axis.tiles / x_axis.pixels * y_axis.tiles / y_axis.pixels
    rock = {}
    for y, row in _rock_tiles_per_pixel(cave, x_axis, y_axis).items():
        rock[y] = {x: _ROCK if tiles >= least_for_solid else _THIN_ROCK for x, tiles in row.items()}
    return rock


def _rock_tiles_per_pixel(cave: Cave, x_axis: Axis, y_axis: Axis) -> dict[int, Counter[int]]:
    counts: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for y, spans in cave.rows.items():
        row = counts[y_axis.pixel_of(y)]
        for first, last in spans:
            for x in range(x_axis.pixel_of(first), x_axis.pixel_of(last) + 1):
                tiles = x_axis.tiles_of(x)
                overlap = min(tiles.stop, last + 1) - max(tiles.start, first)
                row[x] += overlap
    return counts
