"""Reading a picture: which of its symbols is rock, and where in the cave it lies.

Each way to read a block is tried with each symbol that may be rock, and the one that agrees best
with the scan is kept. A picture is placed by the first of these that applies:

1. It shows most of the scan's rock, and that fits best in one place.
2. It shows the puzzle's example in place of this cave, which is a doubt.
3. Its rock and its sand are both right in just one place. If in several, that is a doubt.
4. It marks the source, or has enough rock to tell one place from the others.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

from sandtui.check.compare.doubts import Doubt, Unsure
from sandtui.check.compare.reading.frames import frame_starts
from sandtui.check.compare.reading.grids import TextGrid, readings
from sandtui.check.compare.reading.legend import USUAL_LEGEND, Legend, Symbols, learn_legend
from sandtui.check.compare.reading.placing import DrawnRock, Fit, Placer, Target
from sandtui.check.compare.truth import Truth, Truths
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point
from sandtui.core.scan import EXAMPLE, parse

_EXAMPLE_CAVE = parse(EXAMPLE)
_EXAMPLE_ROCK = Target(Bitmap.of_spans(_EXAMPLE_CAVE.rows))
_MOST_SYMBOLS = 7  # Rock, sand, air and the source, and a few more such as a falling grain.
_TELLING_ROCK = 12  # Tiles. With fewer, a picture that differs may just be laid in the wrong place.
_NO_ROCK = ""


class PrintedPicture(NamedTuple):
    """A picture as tiles of the cave."""

    lines: range
    legend: Legend
    fit: Fit
    window: Bitmap
    """All the tiles that it shows, apart from any under the source's mark."""
    rock: Bitmap
    sand: Bitmap
    source: Bitmap
    """The tile under the source's mark, if it has one."""


_Frames = list[PrintedPicture | Unsure]
"""What some lines were read as, in order. A picture that cannot be read is a doubt."""


class _FitToTheScan(NamedTuple):
    """How well a reading of some lines fits the scan. A greater one is better."""

    likeness: float
    shared: int = 0


# All are worse than any picture, whose likeness is never below 0.
_NOTHING = _FitToTheScan(-3)
_VAGUE_DOUBT = _FitToTheScan(-2)
_DOUBT_WITH_A_CAUSE = _FitToTheScan(-1)


class PictureReader:
    """Reads blocks of lines as pictures of one cave. It owns the `Placer` that lays them on it."""

    def __init__(self, truths: Truths) -> None:
        self._truths = truths
        # A lone line is no picture, unless the cave has only one row.
        self.least_rows = min(truths[0].box.height, 2)

    @cached_property
    def _placer(self) -> Placer:
        return Placer(self._truths)

    @property
    def _perfect(self) -> _FitToTheScan:
        return _FitToTheScan(likeness=1, shared=self._placer.rock.size)

    def read(self, lines: Sequence[str], first_line: int) -> _Frames:
        """The pictures in a block.

        A first line of another length is left out as stray, if the cave begins only below it.
        """
        frames = self._best_reading(lines, first_line)
        has_an_odd_first_line = len(lines) > self.least_rows and len(lines[0]) != len(lines[1])
        if has_an_odd_first_line and not self._starts_within_the_cave(frames):
            without_it = self._best_reading(lines[1:], first_line + 1)
            if self._shows_the_top(without_it):
                return without_it
        return frames

    def _starts_within_the_cave(self, frames: _Frames) -> bool:
        top = _first_row(frames)
        return top is not None and top >= self._placer.rock.roof

    def _shows_the_top(self, frames: _Frames) -> bool:
        top = _first_row(frames)
        return top is not None and top <= self._placer.rock.roof

    def _best_reading(self, lines: Sequence[str], first_line: int) -> _Frames:
        """The pictures in some lines, in the reading that suits the cave best."""
        best: _Frames = []
        for grids in readings(lines, first_line):
            frames = []
            for grid in grids:
                if len(grid.rows) >= self.least_rows and len(grid.symbols) <= _MOST_SYMBOLS:
                    frames += self._read_grid(grid)
            if _best_fit(frames) > _best_fit(best):
                best = frames
            if _best_fit(best) >= self._perfect:
                break
        return best

    def _read_grid(self, grid: TextGrid) -> _Frames:
        """The frames in a grid, with that symbol for rock which suits the last of them best."""
        symbols = Symbols(grid)
        best: _Frames = []
        for rock in self._candidates_for_rock(symbols):
            *earlier, last = self._split_into_frames(grid, symbols, rock)
            last_read = self._read_frame(last, rock)
            if _best_fit([last_read]) > _best_fit(best):
                best = [self._read_frame(frame, rock) for frame in earlier]
                best.append(last_read)
            if _best_fit(best) >= self._perfect:
                break
        return best

    def _candidates_for_rock(self, symbols: Symbols) -> list[str]:
        """The usual symbols for rock if there are any, or else each unknown one in turn."""
        usual = symbols.among(USUAL_LEGEND.rock)
        if not usual:
            return [*symbols.unknown, _NO_ROCK]
        if len(usual) == 1:
            return [usual]

        # Of `#` and `█`, both may be rock, or one may be something else.
        def fit_as_rock(rock: str) -> _FitToTheScan:
            fits = self._placer.fits_by_rock(DrawnRock(symbols.bits(rock), symbols.widths))
            if fits and self._shows_most_rock(fits[0]):
                return _FitToTheScan(fits[0].likeness, fits[0].shared)
            return _NOTHING

        both_or_either = [usual, usual[0], usual[1]]
        return [max(both_or_either, key=fit_as_rock)]

    def _split_into_frames(self, grid: TextGrid, symbols: Symbols, rock: str) -> list[Symbols]:
        starts = frame_starts(symbols.bits(rock), self._placer.rock)
        if len(starts) == 1:
            return [symbols]
        bounds = pairwise([*starts, len(grid.rows)])
        return [Symbols(grid.cut(start, stop)) for start, stop in bounds]

    def _read_frame(self, symbols: Symbols, rock: str) -> PrintedPicture | Unsure:
        """Place one picture, by the module's rules in their order."""
        drawn = DrawnRock(symbols.bits(rock), symbols.widths)
        anchors = self._anchors(symbols)
        fits = self._placer.fits_by_rock(drawn, anchors)
        if _has_a_clear_best(fits) and self._shows_most_rock(fits[0]):
            return self._picture(symbols, rock, fits[0])

        if _shows_the_example(drawn) and self._truths[0].puzzle.cave != _EXAMPLE_CAVE:
            return Unsure(Doubt.THE_EXAMPLE, symbols.lines)

        by_sand = self._placer.fits_by_sand(drawn, symbols.bits(USUAL_LEGEND.sand))
        fits = _one_for_each_origin(chain(fits, by_sand))
        right = self._right_pictures(symbols, rock, fits, anchors)
        if len(right) == 1:
            return right[0]
        if right:
            return Unsure(Doubt.SEVERAL_PLACES, symbols.lines)

        for fit in fits:
            if fit.origin in anchors:
                return self._picture(symbols, rock, fit)
        if _has_a_clear_best(fits) and fits[0].shared >= _TELLING_ROCK:
            return self._picture(symbols, rock, fits[0])
        if fits or drawn.size < _TELLING_ROCK:
            return Unsure(Doubt.TOO_LITTLE_ROCK, symbols.lines)
        return Unsure(Doubt.ANOTHER_CAVE, symbols.lines)

    def _anchors(self, symbols: Symbols) -> list[Point]:
        """The origin that puts the source's mark on the source. Empty if there is no mark."""
        source = self._truths[0].puzzle.source
        marks = symbols.tiles(symbols.source, Point(0, 0))
        return [Point(source.x - mark.x, source.y - mark.y) for mark in marks]

    def _shows_most_rock(self, fit: Fit) -> bool:
        return fit.shared > self._placer.rock.size / 2

    def _right_pictures(
        self, symbols: Symbols, rock: str, fits: Sequence[Fit], anchors: Sequence[Point]
    ) -> list[PrintedPicture]:
        """The picture in each place where all of it is right. The source's mark settles a tie."""
        right = []
        for fit in fits:
            has_a_landmark = fit.shared or fit.border or anchors
            if fit.is_exact and has_a_landmark:
                picture = self._picture(symbols, rock, fit)
                if isinstance(picture, PrintedPicture) and self._shows_a_true_pile(picture):
                    right.append(picture)
        anchored = [picture for picture in right if picture.fit.origin in anchors]
        return anchored or right

    def _shows_a_true_pile(self, picture: PrintedPicture) -> bool:
        if not picture.sand:
            return False
        return any(_shows_the_pile_of(truth, picture) for truth in self._truths)

    def _picture(self, symbols: Symbols, rock: str, fit: Fit) -> PrintedPicture | Unsure:
        """The picture in one place, or a doubt if a symbol has no meaning there."""
        origin = fit.origin
        legend = learn_legend(symbols, rock, origin, self._truths)
        unexplained = symbols.all - set("".join(legend))
        if unexplained:
            return Unsure(Doubt.UNKNOWN_SYMBOL, symbols.lines, min(unexplained))
        source = symbols.tiles(legend.source, origin)
        return PrintedPicture(
            lines=symbols.lines,
            legend=legend,
            fit=fit,
            window=symbols.all_tiles(origin) - source,
            rock=symbols.tiles(rock, origin),
            sand=symbols.tiles(legend.sand, origin),
            source=source,
        )


def _first_row(frames: _Frames) -> int | None:
    """The y at which the first of these frames starts, if it could be read."""
    if frames and isinstance(frames[0], PrintedPicture):
        return frames[0].fit.origin.y
    return None


def _best_fit(frames: _Frames) -> _FitToTheScan:
    """How well the best of these frames fits the scan."""
    return max(map(_fit_of_one, frames), default=_NOTHING)


def _fit_of_one(frame: PrintedPicture | Unsure) -> _FitToTheScan:
    if isinstance(frame, PrintedPicture):
        return _FitToTheScan(frame.fit.likeness, frame.fit.shared)
    if frame.doubt in (Doubt.ANOTHER_CAVE, Doubt.TOO_LITTLE_ROCK):
        return _VAGUE_DOUBT
    return _DOUBT_WITH_A_CAUSE


def _has_a_clear_best(fits: Sequence[Fit]) -> bool:
    """Whether there is a first fit, and the next does not tie with it."""
    if len(fits) < 2:
        return bool(fits)
    return fits[0].rank != fits[1].rank


def _one_for_each_origin(fits: Iterable[Fit]) -> list[Fit]:
    by_origin = {fit.origin: fit for fit in fits}
    return list(by_origin.values())


def _shows_the_pile_of(truth: Truth, picture: PrintedPicture) -> bool:
    """Whether a picture has just the sand that it should, as far as it goes, and no wrong floor."""
    if picture.fit.floor_y not in (None, truth.puzzle.bottom):
        return False
    if picture.sand - truth.pile:
        return False
    missing = (truth.pile & picture.window) - picture.sand
    return not missing


def _shows_the_example(drawn: DrawnRock) -> bool:
    origin = _EXAMPLE_ROCK.origin_by_first_tile(drawn.rows)
    if origin is None:
        return False
    fit = drawn.fit(_EXAMPLE_ROCK, origin)
    return fit.shared == _EXAMPLE_ROCK.size and not fit.extra
