"""A window onto the cave, in characters: what each shows, and which tile that is."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import count
from math import ceil, copysign
from typing import NamedTuple

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Timeline
from sandtui.draw.lens import Lens, ShrinkingLens
from sandtui.draw.scale import Scale, Size
from sandtui.draw.scene import Scene, pixels

_ROOM_IN_AN_EMPTY_CAVE = 12, 7


class Line(NamedTuple):
    """A line on screen: a ruler's text, and then pixels."""

    ruler: str = ""
    upper: Sequence[int] = ()
    lower: Sequence[int] = ()
    """Of half blocks. Without these, the upper ones are glyphs."""
    band: int = 0
    """Which row this is, of a tile that has several."""
    text: str = ""
    """In place of pixels, under a picture."""


class View(NamedTuple):
    lens: Lens
    scale: Scale
    origin: Point
    """The pixel at the top left."""
    size: Size
    """Without the rulers."""

    @classmethod
    def of(cls, timeline: Timeline, scale: Scale, size: Size) -> "View":
        """With its origin at that of the lens."""
        lens = Lens(timeline)
        if scale.is_shrunk:
            lens = ShrinkingLens(timeline, shown_box(timeline), scale.across, scale.down)
        return cls(lens, scale, Point(0, 0), size)

    def window(self, size: Size | None = None) -> Box:
        """The pixels that are wholly within so many characters from the top left. At least one."""
        (columns, rows), (x, y) = size or self.size, self.origin
        across, down = columns // self.scale.width, 2 * rows // self.scale.height
        return Box(x, y, x + max(across, 1) - 1, y + max(down, 1) - 1)

    @property
    def tiles(self) -> Box:
        return self.lens.tiles_of(self.window())

    @property
    def timeline(self) -> Timeline:
        return self.lens.timeline

    def shows(self, tiles: Box, within: Size) -> bool:
        return all(map(self.window(within).holds, self.lens.pixels_of(tiles).corners))

    def tile_at(self, character: Point, is_lower: bool = False) -> Point:
        """A character of half blocks has an upper and a lower one."""
        across, down = character.x // self.scale.width, 2 * character.y + is_lower
        x, y = self.origin
        return self.lens.tile_at(Point(x + across, y + down // self.scale.height))

    def character_of(self, tile: Point) -> Point:
        """The one that has its glyph."""
        (x, y), (width, height, *_) = self.lens.pixel_of(tile), self.scale
        column, half_row = (x - self.origin.x) * width, (y - self.origin.y) * height
        return Point(column + self.scale.glyph_offset.x, half_row // 2 + self.scale.glyph_offset.y)

    def pinned(self, tile: Point, character: Point) -> "View":
        """Moved so that the tile is on the character."""
        (x, y), (width, height, *_) = self.lens.pixel_of(tile), self.scale
        return self._replace(origin=Point(x - character.x // width, y - 2 * character.y // height))

    def scrolled(self, columns: int, rows: int) -> "View":
        """By at least a pixel."""
        across, down = columns / self.scale.width, 2 * rows / self.scale.height
        x, y = (int(copysign(ceil(abs(pixels)), pixels)) for pixels in (across, down))
        return self._replace(origin=Point(self.origin.x + x, self.origin.y + y))

    def lines(self, scene: Scene, gutter: int = 0) -> list[Line]:
        """With room for a gutter, the rulers are drawn too."""
        (left, top), (width, height, *_) = self.origin, self.scale
        right, bottom = (self.size.columns - 1) // width, (2 * self.size.rows - 1) // height
        picture = pixels(scene, self.lens, Box(left, top, left + right, top + bottom))
        lines = self._x_ruler(gutter)
        for row in range(self.size.rows):
            pixel, half_rows = divmod(2 * row, height)
            lower = () if self.scale.has_glyphs else picture[pixel + 1]
            lines.append(Line(self._label(row, gutter), picture[pixel], lower, half_rows // 2))
        return lines

    def lines_under_picture(self, text: Callable[[int, int], str], gutter: int) -> list[Line]:
        """`text` gives that for a row and a width."""
        columns, rows = self.size
        lines = (Line(self._label(row, gutter), text=text(row, columns)) for row in range(rows))
        return [*self._x_ruler(gutter), *lines]

    def _label(self, row: int, gutter: int) -> str:
        pixel, half_rows = divmod(2 * row, self.scale.height)
        y = self.lens.y.tiles_of(self.origin.y + pixel)[0]
        is_labelled = half_rows // 2 == self.scale.glyph_offset.y and y >= self.timeline.box.top
        return f"{y if is_labelled else ''} ".rjust(gutter) if gutter else ""

    def _x_ruler(self, gutter: int) -> list[Line]:
        """A tick on each column that holds a round x, followed by that x."""
        (first, _, last, _), width = self.tiles, self.scale.width
        room = max(len(str(first)), len(str(last))) + 3
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if step * width >= room * self.scale.across)
        ruler = ""
        for x in range(first + -first % step, last + 1, step):
            column = (self.lens.x.pixel_of(x) - self.origin.x) * width + self.scale.glyph_offset.x
            labelled = ruler.ljust(column) + f"╷{x}"
            if len(labelled) <= self.size.columns:  # A label cut short would be a wrong one.
                ruler = labelled
        return [Line(" " * gutter + ruler)] if gutter else []


@lru_cache(maxsize=2)
def shown_box(timeline: Timeline) -> Box:
    """What the app shows: the cave, and the lost grain's way down to where the floor will be."""
    box = timeline.box
    if lost := timeline.lost:
        way = Box(min(lost.columns), lost.top, max(lost.columns), lost.end.y + 1)
        box = Box.around([*box.corners, *way.corners])
    if not timeline.puzzle.cave.segments:
        across, down = _ROOM_IN_AN_EMPTY_CAVE
        return box.grown(across, 0)._replace(bottom=box.top + 2 * down)
    return box
