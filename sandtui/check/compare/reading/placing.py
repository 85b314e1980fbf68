"""Laying a picture over the cave by its rock, which may itself be partly wrong.

An *origin* is the tile that the picture's first character would lie on. A few likely origins are
found, from the source's mark, the first tile of rock and the corners of shapes. Then each is
tried, which gives a `Fit`.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, reduce
from itertools import islice, product
from operator import and_
from typing import NamedTuple

from sandtui.check.compare.bits import all_bits, is_one_run, left_ends, right_ends
from sandtui.check.compare.truth import Truths
from sandtui.core.bitmap import Bitmap, columns
from sandtui.core.geometry import Point

# For each kind of corner: enough for a real cave, and a bound on the work for a vast one.
_MOST_VOTES = 30_000
_MOST_CORNERS = 5_000

# So many origins are tried, of those with the most votes.
_SHORTLIST = 20
_SHORTLIST_ON_THE_FLOOR = 3

_GOOD_LIKENESS = 0.6  # Where a picture has extra rock, a clear majority of the rock must agree.
_SHORTEST_BAR = 3  # No floor is narrower than the smallest pile on it.
_LAST_BARS = 12  # A floor is among the last bars, but one that is too high has ledges under it.
_LEAST_WALL_HEIGHT = 3  # In fewer rows, a column is often all rock by chance.
_ABOVE = -1
_BELOW = 1

_Votes = Counter[tuple[int, int]]
"""How many corners speak for each origin. Plain pairs are quicker to make than points."""


class Fit(NamedTuple):
    """How well the rock agrees when the picture's first character is on `origin`."""

    origin: Point
    shared: int
    """How many tiles are rock in both the picture and the scan."""
    extra: int
    """How many are rock only in the picture, apart from its border."""
    missing: int
    """How many of those that the picture covers are rock only in the scan."""
    border: Bitmap
    """Rock that is not the scan's, but no mistake: walls, a lid, and perhaps a floor."""
    floor_y: int | None

    @property
    def likeness(self) -> float:
        """The share of all the rock on which the picture and the scan agree."""
        rock = self.shared + self.extra + self.missing
        return self.shared / rock if rock else 1

    @property
    def is_exact(self) -> bool:
        return self.likeness == 1

    @property
    def is_plausible(self) -> bool:
        # Faulty solvers often draw too little rock, but they hardly invent any.
        return not self.extra or self.likeness >= _GOOD_LIKENESS

    @property
    def rank(self) -> tuple[int, float]:
        """A key by which the better of two places for one picture is the greater."""
        return self.shared, self.likeness


class Target:
    """Tiles of the cave that a picture can be lined up with: its rock, or a pile."""

    def __init__(self, tiles: Bitmap, source_y: int = 0) -> None:
        self.tiles = tiles
        self.size = len(tiles)
        self.top = min(tiles.rows, default=0)
        self.bottom = max(tiles.rows, default=0)
        self.roof = min(self.top, source_y)  # The cave's first row.
        width = max(map(int.bit_length, tiles.rows.values()), default=0)
        self._span = Bitmap(tiles.left, [(0, all_bits(width))])

    def span(self, left: int) -> int:
        """The columns from its leftmost tile to its rightmost, as bits counted from `left`."""
        return self._span.row(0, left)

    def origin_by_first_tile(self, drawn: Sequence[int]) -> Point | None:
        """The origin that is right if the picture shows all of the tiles, and no others."""
        real = next(iter(self.tiles), None)
        pictured = next(iter(Bitmap(0, enumerate(drawn))), None)
        if real is None or pictured is None:
            return None
        return Point(real.x - pictured.x, real.y - pictured.y)

    def votes(self, drawn: Sequence[int]) -> _Votes:
        """Let each corner of a drawn shape vote for the origins that put it on a real one."""
        votes = _Votes()
        drawn_corners = _corners_by_kind(Bitmap(0, enumerate(drawn)))
        for real, pictured in zip(self._corners, drawn_corners, strict=True):
            stride = len(pictured) * len(real) // _MOST_VOTES + 1
            for x, y in pictured[::stride]:
                votes.update((real_x - x, real_y - y) for real_x, real_y in real)
        return votes

    @cached_property
    def _corners(self) -> list[list[Point]]:
        return _corners_by_kind(self.tiles)


class DrawnRock:
    """The rock in a picture, as bits from its left edge, and the width of each row.

    A *bar* is a row whose rock is one long run, so that it may be a floor or a lid.
    """

    def __init__(self, rows: Sequence[int], widths: Sequence[int]) -> None:
        self.rows = rows
        self.widths = widths
        self.size = sum(map(int.bit_count, rows))
        self._full_columns = reduce(and_, rows) if len(rows) >= _LEAST_WALL_HEIGHT else 0
        bars = [index for index, row in enumerate(rows) if _is_a_bar(row)]
        self._bar_indexes = sorted(set(bars[:1] + bars[-_LAST_BARS:]))

    def fit(self, real: Target, origin: Point) -> Fit:
        shared, missing = self._shared_and_missing(real, origin)
        bars = self._bars_less_real_rock(real, origin)
        floor_y = self._floor_y(bars, real, origin)

        border_rows = self._walls(real, origin)
        for y, bar in bars.items():
            is_outside_the_cave = not real.roof <= y <= real.bottom
            if is_outside_the_cave or y == floor_y:
                border_rows[y] = bar
        border = Bitmap(origin.x, border_rows.items())
        extra = self.size - shared - len(border)
        return Fit(origin, shared, extra, missing, border, floor_y)

    def _shared_and_missing(self, real: Target, origin: Point) -> tuple[int, int]:
        left, top = origin
        shared = missing = 0
        for y in range(max(top, real.top), min(top + len(self.rows), real.bottom + 1)):
            drawn = self.rows[y - top]
            rock = real.tiles.stretch(y, range(left, left + self.widths[y - top]))
            shared += (rock & drawn).bit_count()
            missing += (rock & ~drawn).bit_count()
        return shared, missing

    def _bars_less_real_rock(self, real: Target, origin: Point) -> dict[int, int]:
        """For the y of each bar, those of its tiles that are not rock in the scan."""
        bars = {}
        for index in self._bar_indexes:
            y = origin.y + index
            bars[y] = self.rows[index] & ~real.tiles.row(y, origin.x)
        return bars

    def _floor_y(self, bars: Mapping[int, int], real: Target, origin: Point) -> int | None:
        """The y of the bar that is the floor. A wide bar is preferred, and then one below the rock.

        A floor that lies too high cuts through the rock, and is known only by its width.
        """

        def is_wide(y: int) -> bool:
            tiles = bars[y].bit_count()
            return tiles >= _SHORTEST_BAR and tiles > self.widths[y - origin.y] / 2

        wide = [y for y in bars if y >= real.top and is_wide(y)]
        candidates = wide or list(bars)
        below_the_rock = [y for y in candidates if y > real.bottom]
        if below_the_rock:
            return min(below_the_rock)
        return max(wide, default=None)

    def _walls(self, real: Target, origin: Point) -> dict[int, int]:
        """For each y, the bits of the columns that are all rock and lie beside the scan's rock."""
        walls = self._full_columns & ~real.span(origin.x)
        if not walls:
            return {}
        return dict.fromkeys(range(origin.y, origin.y + len(self.rows)), walls)


class Placer:
    """Finds where pictures may lie in one cave.

    It owns the cave's shapes, and keeps its last answer, since a pour's frames have the same rock.
    """

    def __init__(self, truths: Truths) -> None:
        self._truths = truths
        self.rock = Target(truths[0].rock, truths[0].puzzle.source.y)
        self._last_question: object = None
        self._last_fits: Sequence[Fit] = ()

    def fits_by_rock(self, drawn: DrawnRock, anchors: Sequence[Point] = ()) -> Sequence[Fit]:
        """The plausible places, best first. `anchors` are origins that the caller suggests."""
        question = drawn.rows, drawn.widths, tuple(anchors)
        if question != self._last_question:
            self._last_fits = self._search_by_rock(drawn, anchors)
            self._last_question = question
        return self._last_fits

    def _search_by_rock(self, drawn: DrawnRock, anchors: Sequence[Point]) -> list[Fit]:
        likeliest = list(anchors)
        by_first_tile = self.rock.origin_by_first_tile(drawn.rows)
        if by_first_tile is not None:
            likeliest.append(by_first_tile)
        fits = self._try_each(drawn, likeliest)
        has_found_all_rock = any(fit.shared == self.rock.size for fit in fits)
        if not has_found_all_rock:
            voted_for = _most_voted(self.rock.votes(drawn.rows), _SHORTLIST)
            fits += self._try_each(drawn, voted_for, apart_from=likeliest)
        fits.sort(key=lambda fit: fit.rank, reverse=True)
        return [fit for fit in fits if fit.is_plausible]

    def fits_by_sand(self, drawn: DrawnRock, sand: Sequence[int]) -> list[Fit]:
        """The places that the outline of the sand suggests, and in which the rock is exact.

        Those that put the last row of rock on the floor are tried even if they have few votes.
        """
        votes = self.rock.votes(drawn.rows)
        for pile in self._piles:
            votes.update(pile.votes(sand))
        last_rock = max((index for index, row in enumerate(drawn.rows) if row), default=0)
        floor_y = self._truths[-1].puzzle.bottom
        origin_y = floor_y - last_rock
        on_the_floor = _Votes({(x, y): count for (x, y), count in votes.items() if y == origin_y})
        origins = _most_voted(votes, _SHORTLIST)
        origins += _most_voted(on_the_floor, _SHORTLIST_ON_THE_FLOOR)
        return [fit for fit in self._try_each(drawn, origins) if fit.is_exact]

    def _try_each(
        self, drawn: DrawnRock, origins: Iterable[Point], apart_from: Collection[Point] = ()
    ) -> list[Fit]:
        different = dict.fromkeys(origins)
        return [drawn.fit(self.rock, origin) for origin in different if origin not in apart_from]

    @cached_property
    def _piles(self) -> list[Target]:
        return [Target(truth.pile) for truth in self._truths]


def _most_voted(votes: _Votes, how_many: int) -> list[Point]:
    return [Point(x, y) for (x, y), _ in votes.most_common(how_many)]


def _is_a_bar(row: int) -> bool:
    return row.bit_count() >= _SHORTEST_BAR and is_one_run(row)


def _corners_by_kind(shape: Bitmap) -> list[list[Point]]:
    """The top left corners of a shape, its top right ones, and the two kinds at the bottom."""
    kinds = product((_ABOVE, _BELOW), (left_ends, right_ends))
    return [list(islice(_corners(shape, side, ends), _MOST_CORNERS)) for side, ends in kinds]


def _corners(shape: Bitmap, open_side: int, ends_of: Callable[[int], int]) -> Iterator[Point]:
    """The tiles that end a run, and have no tile of the shape on one side: above or below."""
    for y, row in shape.rows.items():
        covered = shape.rows.get(y + open_side, 0)
        for column in columns(ends_of(row) & ~covered):
            yield Point(shape.left + column, y)
