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
from sandtui.check.compare.reading.grids import TextGrid, readings
from sandtui.check.compare.reading.legend import USUAL_LEGEND, Legend, Symbols, learn_legend
from sandtui.check.compare.reading.placing import DrawnRock, Fit, Placer
from sandtui.check.compare.truth import Truths
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point

_MOST_SYMBOLS = 7  # Rock, sand, air and the source, and a few more such as a falling grain.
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
        self._perfect = 1, self._placer.size, True
        # A lone line is no picture, unless the cave has only one row.
        self.least_rows = min(truths[0].box.height, 2)

    def read(self, lines: Sequence[str], first_line: int) -> _Frames:
        """The pictures in a block.

        A first line of another length is left out as stray, if the cave begins only below it.
        """
        frames = self._best_reading(lines, first_line)
        has_an_odd_first_line = len(lines) > self.least_rows and len(lines[0]) != len(lines[1])
        top = _first_row(frames)
        if has_an_odd_first_line and (top is None or top < self._placer.roof):
            without_it = self._best_reading(lines[1:], first_line + 1)
            top = _first_row(without_it)
            if top is not None and top <= self._placer.roof:
                return without_it
        return frames

    def _best_reading(self, lines: Sequence[str], first_line: int) -> _Frames:
        """The pictures in some lines, in the reading that suits the cave best."""
        best: _Frames = []
        for grids in readings(lines, first_line):
            frames = []
            for grid in grids:
                if len(grid.rows) >= self.least_rows and len(grid.symbols) <= _MOST_SYMBOLS:
                    frames += self._read_grid(grid)
            best = max(best, frames, key=_merit)
            if _merit(best) >= self._perfect:
                break
        return best

    def _read_grid(self, grid: TextGrid) -> _Frames:
        """The frames in a grid, with that symbol for rock which suits them best."""
        symbols = Symbols(grid)
        best: _Frames = []
        for rock in self._candidates_for_rock(symbols):
            pieces = self._split_into_frames(grid, symbols, rock)
            frames = [frame for piece in pieces if (frame := self._read_frame(piece, rock))]
            if len(frames) == len(pieces):
                best = max(best, frames, key=_merit)
            if _merit(best) >= self._perfect:
                break
        return best

    def _candidates_for_rock(self, symbols: Symbols) -> list[str]:
        """The usual symbol for rock if there is one, or else each unknown symbol in turn."""
        usual = symbols.among(USUAL_LEGEND.rock)
        if len(usual) > 1:  # Both may be rock, or only one.
            return [usual, *usual]
        return list(usual) or symbols.unknown

    def _split_into_frames(self, grid: TextGrid, symbols: Symbols, rock: str) -> list[Symbols]:
        starts = frame_starts(symbols.bits(rock), self._placer)
        if len(starts) == 1:
            return [symbols]
        bounds = pairwise([*starts, len(grid.rows)])
        return [Symbols(grid.cut(start, stop)) for start, stop in bounds]

    def _read_frame(self, symbols: Symbols, rock: str) -> PrintedPicture | None:
        drawn = _rock_in(symbols, rock)
        fit = self._placer.by_rock(drawn) or self._by_the_source(symbols, drawn)
        if fit is None:
            return None
        origin = fit.origin
        legend = learn_legend(symbols, rock, origin, self._truths)
        unknown = "".join(sorted(symbols.all.difference(*legend)))
        source = symbols.tiles(legend.source, origin)
        return PrintedPicture(
            lines=symbols.lines,
            legend=legend,
            fit=fit,
            window=symbols.all_tiles(origin) - source - symbols.tiles(unknown, origin),
            rock=symbols.tiles(rock, origin),
            sand=symbols.tiles(legend.sand, origin),
            source=source,
            unknown=unknown,
        )

    def _by_the_source(self, symbols: Symbols, drawn: DrawnRock) -> Fit | None:
        """The place that puts the source's mark, or else the first grain drawn, on the source."""
        marks = symbols.tiles(symbols.source or USUAL_LEGEND.sand, Point(0, 0))
        mark = next(iter(marks), None)
        if mark is None:
            return None
        fit = self._placer.fit(drawn, Point(self._source.x - mark.x, self._source.y - mark.y))
        enough_rock = 1 if symbols.source else _TELLING_ROCK
        return fit if fit.is_plausible and fit.shared >= enough_rock else None


def _rock_in(symbols: Symbols, rock: str) -> DrawnRock:
    rows = tuple(symbols.bits(rock))
    return DrawnRock(rows, tuple(symbols.widths), size=sum(map(int.bit_count, rows)))


def _first_row(frames: _Frames) -> int | None:
    """The y at which the first of these frames starts, if it could be read."""
    if frames:
        return frames[0].fit.origin.y
    return None


def _merit(frames: _Frames) -> tuple[float, int, bool]:
    """A key by which a reading is the greater if its last frame fits the scan better."""
    if not frames:
        return -1, 0, False
    last = frames[-1]
    return last.fit.likeness, last.fit.shared, not last.unknown
