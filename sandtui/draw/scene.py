"""One moment of a pour, with what is moving and what is marked, painted through a lens."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, MutableSequence, Sequence
from typing import NamedTuple

from sandtui.core.bitmap import Bitmap, columns
from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Fall, Timeline
from sandtui.draw.ink import CURSOR, INK_BITS, Ink, Mark, glyph
from sandtui.draw.lens import Axis, Lens
from sandtui.draw.stream import ExactStream, TimeLapse

Pixels = list[list[int]]
Rows = Sequence[MutableSequence[int]] | Mapping[int, MutableSequence[int]]


class Scene(NamedTuple):
    moment: int
    stream: ExactStream | TimeLapse | None = None
    path: Fall | None = None
    """The way that one grain has taken."""
    grain: Point | None = None
    marks: Sequence[tuple[int, Bitmap]] = ()
    """Each mark, and the tiles that bear it. A later one replaces an earlier."""
    cursor: Point | None = None
    outline: Box | None = None
    """On the overview, what the viewport shows."""
    inherited: int = 0
    """The grains that keep the colours that they had in part 1."""


def pixels(scene: Scene, lens: Lens, window: Box) -> Pixels:
    """What a window of the lens's pixels shows."""
    rows = [*map(list, lens.inks(window, scene.moment, scene.inherited))]
    Canvas(rows, lens, window).add(scene)
    return rows


def still(timeline: Timeline, moment: int) -> Iterator[list[int]]:
    """The whole cave at one pixel a tile, a row at a time, since it may be vast."""
    lens, box = Lens(timeline), timeline.box
    for y in box.rows:
        yield from pixels(Scene(moment), lens, box._replace(top=y, bottom=y))


def as_text(timeline: Timeline, moment: int) -> Iterator[str]:
    return ("".join(map(glyph, row)) for row in still(timeline, moment))


class Canvas:
    """Rows of rock, sand and air, to which the rest of a scene can be added."""

    def __init__(self, rows: Rows, lens: Lens, window: Box) -> None:
        self._rows, self._lens, self._window = rows, lens, window

    def add(self, scene: Scene, spacing: Axis | None = None) -> None:
        """`spacing` is coarser rows than the lens's own, by which to keep the grains apart."""
        if scene.path:
            self._add_path(scene.path)
        if scene.stream:
            axis, tiles = spacing or self._lens.y, self._lens.tiles_of(self._window)
            rows = range(axis.pixel_of(tiles.top), axis.pixel_of(tiles.bottom) + 1)
            for fall, moves in scene.stream.grains(axis, rows):
                self._add_falling(fall, moves, scene.moment)
        for row, x in self._places(self._lens.timeline.puzzle.source):
            if row[x] in (Ink.AIR, Ink.PATH, Ink.FALLING):
                row[x] = Ink.SOURCE
        if scene.outline:
            self._add_mark(Mark.SEEN, Bitmap.of_box(scene.outline))
        for mark, marked in scene.marks:
            self._add_mark(mark, marked)
        for row, x in self._places(scene.grain):
            row[x] = row[x] & ~INK_BITS | Ink.GRAIN
        for row, x in self._places(scene.cursor):
            row[x] |= CURSOR

    def _places(self, tile: Point | None) -> Iterator[tuple[MutableSequence[int], int]]:
        """A tile's row and its index in it, if it is in the window."""
        if tile and self._window.holds(pixel := self._lens.pixel_of(tile)):
            yield self._rows[pixel.y - self._window.top], pixel.x - self._window.left

    def _add_path(self, path: Fall) -> None:
        for y in self._window.rows:
            moves = self._lens.y.tiles_of(y)[0] - path.top
            for row, x in self._places(path.tile(moves) if 0 <= moves <= path.moves else None):
                if row[x] != Ink.ROCK:
                    row[x] = Ink.PATH

    def _add_falling(self, fall: Fall, moves: int, moment: int) -> None:
        """A grain whose place is under sand, by the scale or the time lapse, rolls on top of it."""
        tile = fall.tile(moves)
        side = tile.x - fall.columns[moves - 1] if moves else 0
        for row, x in self._places(tile):
            out = x
            while side and row[out] >= Ink.SAND and 0 <= out + side < len(row):
                out += side
            if row[out] in (Ink.AIR, Ink.FALLING):
                row[out] = Ink.FALLING
            elif self._lens.timeline.number(tile) > moment:
                row[x] = Ink.FALLING

    def _add_mark(self, mark: int, tiles: Bitmap) -> None:
        lens, seen = self._lens, self._lens.tiles_of(self._window)
        marked = defaultdict[int, int](int)
        for y in tiles.rows if len(tiles.rows) < seen.height else seen.rows:
            marked[lens.y.pixel_of(y)] |= tiles.stretch(y, seen.columns)
        for y in marked.keys() & self._window.rows:
            row, bits = self._rows[y - self._window.top], marked[y]
            while bits:
                x = lens.x.pixel_of(seen.left + next(columns(bits)))
                row[x - self._window.left] = row[x - self._window.left] & INK_BITS | mark
                bits &= -1 << lens.x.tiles_of(x).stop - seen.left
