"""Reading a picture: which of its symbols is rock, and where in the cave it lies.

Each way to read a block is tried with each symbol that may be rock, and the one that agrees best
with the scan is kept. A picture is placed by the first of these that applies:

1. It shows over half of the scan's rock, and that fits best in one place.
2. It marks the source, and its rock is plausible there.
3. Its sand has a tip, and with that on the source, a good deal of its rock is right.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from sandtui.check.compare.reading.frames import frame_starts
from sandtui.check.compare.reading.grids import Grid, grids_in
from sandtui.check.compare.reading.legend import (
    USUAL_LEGEND,
    Legend,
    learn_legend,
    source_mark,
    unusual_symbols,
)
from sandtui.check.compare.reading.placing import DrawnRock, Fit, Placer
from sandtui.check.compare.truth import Truths
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point

_TELLING_ROCK = 12  # Tiles. Fewer may agree by chance.


class PrintedPicture(NamedTuple):
    """A picture as tiles of the cave."""

    lines: range
    legend: Legend
    fit: Fit
    window: Bitmap
    """All the tiles that it shows, apart from any under the source's mark or an unknown symbol."""
    rock: Bitmap
    sand: Bitmap
    source: Bitmap
    """The tile under the source's mark, if it has one."""
    unknown: str
    """The symbols that its legend lacks, such as one for the falling grain."""


_Frames = list[PrintedPicture]
"""The pictures in some lines, in order."""


class PictureReader:
    """Reads blocks of lines as pictures of one cave. It owns the `Placer` that lays them on it."""

    def __init__(self, truths: Truths) -> None:
        self._truths = truths
        self._source = truths[0].puzzle.source
        self._placer = Placer(truths[0].rock, self._source.y)
        # A lone line is no picture, unless the cave has only one row.
        self.least_rows = min(truths[0].box.height, 2)

    def read(self, lines: Sequence[str], first_line: int) -> _Frames:
        """The pictures in a block, in the reading that suits the cave best."""
        best: _Frames = []
        for grid in grids_in(lines, first_line):
            for rock in _candidates_for_rock(grid):
                best = max(best, self._read_frames(grid, rock), key=_merit)
                if best and self._is_perfect(best[-1]):
                    return best
        return best

    def _is_perfect(self, picture: PrintedPicture) -> bool:
        has_all_the_rock = picture.fit.shared == self._placer.size
        return has_all_the_rock and not picture.fit.extra and not picture.unknown

    def _read_frames(self, grid: Grid, rock: str) -> _Frames:
        """All the frames in a grid, or none if one of them cannot be placed."""
        starts = frame_starts(grid.bits(rock), self._placer)
        bounds = pairwise([*starts, len(grid.rows)])
        frames = [self._read_frame(grid.cut(start, stop), rock) for start, stop in bounds]
        placed = [frame for frame in frames if frame]
        return placed if len(placed) == len(frames) else []

    def _read_frame(self, grid: Grid, rock: str) -> PrintedPicture | None:
        drawn = DrawnRock.of(grid.bits(rock), grid.widths)
        fit = self._placer.by_rock(drawn) or self._by_the_source(grid, drawn)
        if fit is None:
            return None
        origin = fit.origin
        legend = learn_legend(grid, rock, origin, self._truths)
        known = set("".join(legend))
        unknown = "".join(sorted(grid.symbols - known))
        source = grid.tiles(legend.source, origin)
        return PrintedPicture(
            lines=grid.lines,
            legend=legend,
            fit=fit,
            window=grid.all_tiles(origin) - source - grid.tiles(unknown, origin),
            rock=grid.tiles(rock, origin),
            sand=grid.tiles(legend.sand, origin),
            source=source,
            unknown=unknown,
        )

    def _by_the_source(self, grid: Grid, drawn: DrawnRock) -> Fit | None:
        """The place that puts the source's mark, or else the first grain drawn, on the source."""
        marks = grid.tiles(source_mark(grid) or USUAL_LEGEND.sand, Point(0, 0))
        mark = next(iter(marks), None)
        if mark is None:
            return None
        fit = self._placer.fit(drawn, Point(self._source.x - mark.x, self._source.y - mark.y))
        enough_rock = 1 if source_mark(grid) else _TELLING_ROCK
        return fit if fit.is_plausible and fit.shared >= enough_rock else None


def _candidates_for_rock(grid: Grid) -> list[str]:
    """The usual symbols for rock if there are any, or else each unusual symbol in turn."""
    usual = grid.among(USUAL_LEGEND.rock)
    if len(usual) > 1:  # Both may be rock, or only one.
        return [usual, *usual]
    return list(usual) or unusual_symbols(grid)


def _merit(frames: _Frames) -> tuple[float, int, int]:
    """A key by which a reading is the greater if its last frame fits the scan better."""
    if not frames:
        return -1, 0, 0
    last = frames[-1]
    return last.fit.likeness, last.fit.shared, -len(last.unknown)
