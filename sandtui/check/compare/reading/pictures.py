"""Reading a picture: where in the cave it lies, and what each of its symbols means.

We know where the rock is, so the symbol that lies on it is rock. Of the other symbols, the one
that lies on the pile is sand.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from sandtui.check.compare.doubts import Doubt, Unsure
from sandtui.check.compare.reading.grids import TextGrid, readings
from sandtui.check.compare.reading.placing import DrawnRock, Fit, Target, shortlist
from sandtui.check.compare.truth import Truths
from sandtui.core.bitmap import Bitmap, columns
from sandtui.core.geometry import Point
from sandtui.core.scan import EXAMPLE, parse


class Legend(NamedTuple):
    """The symbols for each thing in a picture."""

    rock: str
    sand: str
    air: str
    source: str


USUAL_LEGEND = Legend(rock="#█", sand="oO", air=". ~", source="+")
_EXAMPLE_CAVE = parse(EXAMPLE)
_EXAMPLE_ROCK = Target(Bitmap.of_runs(_EXAMPLE_CAVE.rows))
_MOST_SYMBOLS = 7
_TELLING_ROCK = 12  # Tiles. With fewer, a picture that differs may just be laid in the wrong place.
_SAND_ON_PILE = 0.75  # The least share of a symbol that must lie on the pile, for it to be sand.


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


class _Symbols:
    """A grid, with the tiles under each symbol as bits."""

    def __init__(self, grid: TextGrid) -> None:
        self.rows, self.all = grid.rows, grid.symbols
        self.lines = range(grid.lines[0], grid.lines[-1] + 1)
        self.widths = [len(row) for row in grid.rows]
        if " " in self.all and "." not in self.all:  # Trailing spaces are air too.
            self.widths = [max(self.widths)] * len(self.widths)

    def among(self, symbols: str) -> str:
        return "".join(symbol for symbol in symbols if symbol in self.all)

    def count(self, symbol: str) -> int:
        return sum(row.count(symbol) for row in self.rows)

    def bits(self, symbols: str) -> list[int]:
        binary = {ord(symbol): "1" if symbol in symbols else "0" for symbol in self.all}
        bits = {row: int(row[::-1].translate(binary) or "0", 2) for row in set(self.rows)}
        return [bits[row] for row in self.rows]

    def tiles(self, symbols: str, origin: Point) -> Bitmap:
        return Bitmap(origin.x, enumerate(self.bits(symbols) if symbols else (), origin.y))

    @cached_property
    def source(self) -> str:
        return USUAL_LEGEND.source if self.count(USUAL_LEGEND.source) == 1 else ""

    @cached_property
    def unknown(self) -> list[str]:
        """The symbols that are not surely sand, air or the source. The rock's is among them."""
        return sorted(self.all - {*USUAL_LEGEND.sand, *USUAL_LEGEND.air, self.source})


class PictureReader:
    def __init__(self, truths: Truths) -> None:
        self._truths = truths
        self._source = truths[0].puzzle.source
        self._rock = Target(truths[0].rock, self._source.y)
        self._perfect = _Merit(likeness=1, shared=self._rock.size)
        self.least_rows = min(truths[0].box.height, 2)
        self._last_fits: tuple[object, list[Fit]] = None, []

    def read(self, lines: Sequence[str], first_line: int) -> list[PrintedPicture | Unsure]:
        """The pictures in a block, in the reading that suits the cave best."""
        best: list[PrintedPicture | Unsure] = []
        for grids in readings(lines, first_line):
            grids = [grid for grid in grids if len(grid.rows) >= self.least_rows]
            simple = (grid for grid in grids if len(grid.symbols) <= _MOST_SYMBOLS)
            found = [read for grid in simple for read in self._frames(grid)]
            if _merit(found) > _merit(best):
                best = found
            if _merit(best) >= self._perfect:
                break
        return best

    def _frames(self, grid: TextGrid) -> list[PrintedPicture | Unsure]:
        """Try the usual rock or, without it, each unknown symbol as the rock."""
        symbols, best = _Symbols(grid), list[PrintedPicture | Unsure]()
        usual = self._usual_rock(symbols)
        for rock in [usual] if usual else [*symbols.unknown, ""]:
            starts = _frame_starts(symbols.bits(rock), self._rock)
            cuts = pairwise([*starts, len(grid.rows)])
            frames = [_Symbols(grid.cut(*rows)) for rows in cuts] if starts[1:] else [symbols]
            if _merit([last := self._read(frames[-1], rock)]) > _merit(best):
                best = [*(self._read(frame, rock) for frame in frames[:-1]), last]
            if _merit(best) >= self._perfect:
                break
        return best

    def _usual_rock(self, symbols: _Symbols) -> str:
        """The usual symbols for rock that are there. Of `#` and `█`, one may be something else."""
        usual = symbols.among(USUAL_LEGEND.rock)
        if len(usual) < 2:
            return usual

        def merit(rock: str) -> _Merit:
            fits = self._fits(DrawnRock(symbols.bits(rock), symbols.widths), symbols.widths, [])
            is_telling = fits and 2 * fits[0].shared > self._rock.size
            return _Merit(fits[0].likeness, fits[0].shared) if is_telling else _NOTHING

        return max([usual, *usual], key=merit)

    def _read(self, symbols: _Symbols, rock: str) -> PrintedPicture | Unsure:
        drawn = DrawnRock(symbols.bits(rock), symbols.widths)
        marks = symbols.tiles(symbols.source, Point(0, 0))
        anchors = [Point(self._source.x - x, self._source.y - y) for x, y in marks]
        fits = self._fits(drawn, symbols.widths, anchors)
        if fits and 2 * fits[0].shared > self._rock.size and not _has_equal(fits):
            return self._picture(symbols, rock, fits[0])
        if _shows_the_example(drawn) and self._truths[0].puzzle.cave != _EXAMPLE_CAVE:
            return Unsure(Doubt.THE_EXAMPLE, symbols.lines)

        # This much rock may fit in many places. If the sand is right in just one, that is it.
        fits = [*{fit.origin: fit for fit in [*fits, *self._fits_by_sand(symbols, drawn)]}.values()]
        exact = [fit for fit in fits if fit.likeness == 1 and (fit.shared or fit.border or anchors)]
        right = [p for p in (self._picture(symbols, rock, fit) for fit in exact) if self._agrees(p)]
        right = [picture for picture in right if _origin(picture) in anchors] or right
        if len(right) == 1:
            return right[0]
        if right:
            return Unsure(Doubt.SEVERAL_PLACES, symbols.lines)
        anchored = [fit for fit in fits if fit.origin in anchors]
        if anchored or (fits and fits[0].shared >= _TELLING_ROCK and not _has_equal(fits)):
            return self._picture(symbols, rock, (anchored or fits)[0])
        is_little = sum(map(int.bit_count, drawn.rows)) < _TELLING_ROCK or bool(fits)
        return Unsure(Doubt.TOO_LITTLE_ROCK if is_little else Doubt.ANOTHER_CAVE, symbols.lines)

    def _fits(self, drawn: DrawnRock, widths: list[int], anchors: list[Point]) -> list[Fit]:
        """The plausible places for the rock, best first. Frames of one pour have the same."""
        key = drawn.rows, widths, anchors
        if key != self._last_fits[0]:
            origins = [*anchors, *self._rock.by_first_tile(drawn.rows)]
            fits = [drawn.fit(self._rock, origin) for origin in dict.fromkeys(origins)]
            if all(fit.shared < self._rock.size for fit in fits):
                others = [c for c in shortlist(self._rock.votes(drawn.rows)) if c not in origins]
                fits += [drawn.fit(self._rock, origin) for origin in others]
            fits.sort(key=lambda fit: (fit.shared, fit.likeness), reverse=True)
            self._last_fits = key, [fit for fit in fits if fit.is_plausible]
        return [*self._last_fits[1]]

    def _fits_by_sand(self, symbols: _Symbols, drawn: DrawnRock) -> Iterator[Fit]:
        """The places that the outline of the sand suggests, above all with rock on the floor."""
        sand, votes = symbols.bits(USUAL_LEGEND.sand), self._rock.votes(drawn.rows)
        last = max((index for index, row in enumerate(drawn.rows) if row), default=0)
        for pile in self._piles:
            votes.update(pile.votes(sand))
        origins = shortlist(votes, self._truths[-1].puzzle.bottom - last)
        fits = (drawn.fit(self._rock, origin) for origin in dict.fromkeys(origins))
        return (fit for fit in fits if fit.likeness == 1)

    @cached_property
    def _piles(self) -> list[Target]:
        return [Target(truth.pile) for truth in self._truths]

    def _agrees(self, picture: PrintedPicture | Unsure) -> bool:
        if isinstance(picture, Unsure) or not picture.sand:
            return False
        return any(
            not (picture.sand - truth.pile or truth.pile & picture.window - picture.sand)
            and picture.fit.floor_y in (None, truth.puzzle.bottom)
            for truth in self._truths
        )

    def _picture(self, symbols: _Symbols, rock: str, fit: Fit) -> PrintedPicture | Unsure:
        legend, origin = self._legend(symbols, rock, fit.origin), fit.origin
        if unknown := sorted(symbols.all - set("".join(legend))):
            return Unsure(Doubt.UNKNOWN_SYMBOL, symbols.lines, unknown[0])
        rows = ((1 << width) - 1 for width in symbols.widths)
        source = symbols.tiles(legend.source, origin)
        window = Bitmap(origin.x, enumerate(rows, origin.y)) - source
        rock_tiles, sand = symbols.tiles(rock, origin), symbols.tiles(legend.sand, origin)
        return PrintedPicture(symbols.lines, legend, fit, window, rock_tiles, sand, source)

    def _legend(self, symbols: _Symbols, rock: str, origin: Point) -> Legend:
        sand, air, source = (
            symbols.among(USUAL_LEGEND.sand),
            symbols.among(USUAL_LEGEND.air),
            symbols.source,
        )
        unknown = {s: symbols.tiles(s, origin) for s in symbols.unknown if s not in rock}
        for symbol, tiles in [*unknown.items()]:
            if not source and len(tiles) == 1 and self._source in tiles:
                source = symbol
                del unknown[symbol]

        def on_piles(symbol: str) -> list[float]:
            tiles = unknown[symbol]
            return [len(tiles & truth.pile) / len(tiles) for truth in self._truths]

        ranked = sorted(unknown, key=lambda symbol: sum(on_piles(symbol)))
        has_other_air = air or len(ranked) > 1
        if ranked and not sand and has_other_air and max(on_piles(ranked[-1])) >= _SAND_ON_PILE:
            sand = ranked.pop()
        if ranked and not air.strip("~"):
            air += ranked[0]
        return Legend(rock, sand, air, source)


class _Merit(NamedTuple):
    """How well a reading went."""

    likeness: float
    shared: int = 0


# All are worse than any picture. A doubt that names a cause is better than a mere misfit.
_NOTHING, _MISFIT, _NAMED_DOUBT = _Merit(-3), _Merit(-2), _Merit(-1)


def _merit(found: Iterable[PrintedPicture | Unsure]) -> _Merit:
    def of(one: PrintedPicture | Unsure) -> _Merit:
        if isinstance(one, PrintedPicture):
            return _Merit(one.fit.likeness, one.fit.shared)
        is_vague = one.doubt in (Doubt.ANOTHER_CAVE, Doubt.TOO_LITTLE_ROCK)
        return _MISFIT if is_vague else _NAMED_DOUBT

    return max(map(of, found), default=_NOTHING)


def _origin(picture: PrintedPicture | Unsure) -> Point | None:
    return picture.fit.origin if isinstance(picture, PrintedPicture) else None


def _has_equal(fits: Sequence[Fit]) -> bool:
    """Whether the best fit is no better than the next."""
    return len(fits) > 1 and len({(fit.shared, fit.likeness) for fit in fits[:2]}) == 1


def _frame_starts(rock: Sequence[int], real: Target) -> list[int]:
    """Pictures with nothing between them are told apart where the same rock begins again."""
    shapes, height = [row >> next(columns(row), 0) for row in rock], real.bottom - real.top + 1
    top = last = next((index for index, shape in enumerate(shapes) if shape), 0)
    whole, starts = shapes[top : top + height], [0]
    for index in range(top + height, len(shapes) - height + 1) if any(whole) else ():
        is_clear = index >= last + height and not shapes[index - 1]
        if is_clear and shapes[index] == whole[0] and shapes[index : index + height] == whole:
            # The first picture's rows of air may have passed for blank lines.
            air, end_of_the_last = max(top, real.top - real.roof), last + height
            if index - air < end_of_the_last:
                air = top
            starts.append(max(index - air, end_of_the_last))
            last = index
    return starts


def _shows_the_example(drawn: DrawnRock) -> bool:
    fits = (drawn.fit(_EXAMPLE_ROCK, origin) for origin in _EXAMPLE_ROCK.by_first_tile(drawn.rows))
    return any(fit.shared == _EXAMPLE_ROCK.size and not fit.extra for fit in fits)
