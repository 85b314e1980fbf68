"""Drawing what moves and what is marked over the rock and the resting sand."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, MutableSequence, Sequence

from sandtui.core.bitmap import Bitmap, first_column
from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Fall
from sandtui.draw.axis import Axis
from sandtui.draw.ink import CURSOR, INK_BITS, Ink
from sandtui.draw.lens import Lens
from sandtui.draw.stream import Stream

_Row = MutableSequence[int]
Rows = Sequence[_Row] | Mapping[int, _Row]


class Canvas:
    """Draws on a window of a lens's pixels. Whatever lies outside the window is left out.

    It owns nothing. The rows, counted from the window's top, are the caller's and change in place.
    """

    def __init__(self, rows: Rows, lens: Lens, window: Box) -> None:
        self._rows = rows
        self._lens = lens
        self._window = window

    def add_path(self, path: Fall) -> None:
        """Trace a fall with one pixel in each row, over anything but solid rock."""
        for y in self._window.rows:
            moves = self._lens.y.tiles_of(y).start - path.top
            if not 0 <= moves <= path.moves:
                continue
            place = self._place_of(path.tile(moves))
            if place:
                row, x = place
                if row[x] != Ink.ROCK:
                    row[x] = Ink.PATH

    def add_stream(self, stream: Stream, moment: int, spacing: Axis | None = None) -> None:
        """Draw the grains in the air, kept apart by the rows of `spacing`, or else the lens's."""
        axis = spacing or self._lens.y
        seen = self._lens.tiles_of(self._window)
        rows = range(axis.pixel_of(seen.top), axis.pixel_of(seen.bottom) + 1)
        for fall, moves in stream.grains(axis, rows):
            self._add_falling_grain(fall, moves, moment)

    def add_source(self) -> None:
        """Draw the source, unless rock or resting sand covers it."""
        place = self._place_of(self._lens.timeline.puzzle.source)
        if place:
            row, x = place
            if row[x] in (Ink.AIR, Ink.PATH, Ink.FALLING):
                row[x] = Ink.SOURCE

    def add_mark(self, mark: int, tiles: Bitmap) -> None:
        """Mark each pixel that has any of these tiles, in place of any mark that it has."""
        left, top, _, _ = self._window
        seen = self._lens.tiles_of(self._window)
        for y, bits in self._merged_by_pixel_row(tiles, seen).items():
            if y in self._window.rows:
                row = self._rows[y - top]
                for x in _pixels_with_a_tile(self._lens.x, bits, seen.left):
                    ink = row[x - left] & INK_BITS
                    row[x - left] = ink | mark

    def add_outline(self, tiles: Box) -> None:
        """Frame some tiles in the cursor's colour, along the window's edge where they pass it."""
        left, top, _, _ = self._window
        frame = Box.around(map(self._window.nearest, self._lens.pixels_of(tiles).corners))
        for y in frame.rows:
            is_top_or_bottom = y in (frame.top, frame.bottom)
            for x in frame.columns if is_top_or_bottom else (frame.left, frame.right):
                self._rows[y - top][x - left] |= CURSOR

    def add_grain(self, tile: Point) -> None:
        """Draw the grain that is being followed. Its pixel keeps any mark."""
        place = self._place_of(tile)
        if place:
            row, x = place
            all_but_the_ink = row[x] & ~INK_BITS
            row[x] = all_but_the_ink | Ink.GRAIN

    def add_cursor(self, tile: Point) -> None:
        place = self._place_of(tile)
        if place:
            row, x = place
            row[x] |= CURSOR

    def _place_of(self, tile: Point) -> tuple[_Row, int] | None:
        """The row that has a tile's pixel, and the index in that row. None outside the window."""
        pixel = self._lens.pixel_of(tile)
        if not self._window.holds(pixel):
            return None
        return self._rows[pixel.y - self._window.top], pixel.x - self._window.left

    def _add_falling_grain(self, fall: Fall, moves: int, moment: int) -> None:
        """Draw one grain of a stream, so many moves along a fall.

        Its pixel may show sand, if that has other tiles too or the pile has outrun a time lapse.
        A sliding grain is then drawn further along the row, on the surface of the pile. If there is
        no air there, it is drawn in its own pixel after all, provided that its own tile is free.
        """
        tile = fall.tile(moves)
        place = self._place_of(tile)
        if not place:
            return
        row, x = place
        sideways = tile.x - fall.columns[moves - 1] if moves else 0
        surface = x
        while sideways and row[surface] >= Ink.SAND and 0 <= surface + sideways < len(row):
            surface += sideways
        if row[surface] in (Ink.AIR, Ink.FALLING):
            row[surface] = Ink.FALLING
            return
        is_tile_free = self._lens.timeline.number(tile) > moment
        if is_tile_free:
            row[x] = Ink.FALLING

    def _merged_by_pixel_row(self, tiles: Bitmap, seen: Box) -> dict[int, int]:
        """For each row of pixels, a bit for each column of `seen` that has any of the tiles."""
        # Either may have a vast number of rows, so go through the one that has fewer.
        ys = tiles.rows if len(tiles.rows) < seen.height else seen.rows
        merged: defaultdict[int, int] = defaultdict(int)
        for y in ys:
            merged[self._lens.y.pixel_of(y)] |= tiles.stretch(y, seen.columns)
        return merged


def _pixels_with_a_tile(axis: Axis, bits: int, left: int) -> Iterator[int]:
    """Each pixel that has a tile whose bit is set, once. The lowest bit is for tile `left`."""
    while bits:
        pixel = axis.pixel_of(left + first_column(bits))
        yield pixel
        start_of_the_next = axis.tiles_of(pixel).stop
        bits >>= start_of_the_next - left
        left = start_of_the_next
