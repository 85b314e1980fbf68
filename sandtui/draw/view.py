"""A window onto the cave, in characters: what each shows, and which tile that is.

Three units meet here. The lens maps *tiles* to *pixels*, and the scale maps pixels to *characters*.
Characters are counted from the top left of the view, without its rulers.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Timeline
from sandtui.draw import rulers
from sandtui.draw.lens import Lens
from sandtui.draw.rounding import away_from_zero, divide_up
from sandtui.draw.scale import Scale, Size
from sandtui.draw.scene import Scene, pixels
from sandtui.draw.shrinking_lens import ShrinkingLens

# A cave without rock is shown with room to draw some: so many tiles beside and below the source.
_EMPTY_CAVE_MARGIN = 12
_EMPTY_CAVE_DEPTH = 14


class Line(NamedTuple):
    """A line on screen: a ruler's text, and then pixels."""

    ruler: str = ""
    upper: Sequence[int] = ()
    """The pixels to draw as glyphs, or as the upper halves of half blocks."""
    lower: Sequence[int] = ()
    """The pixels for the lower halves of half blocks. Empty if the line is drawn as glyphs."""
    band: int = 0
    """Which row this is, of a tile that has several."""
    text: str = ""
    """What to print in place of pixels, where a picture will lie over the line."""


class View(NamedTuple):
    """A part of the cave at one scale. It never changes: to move it is to make another."""

    lens: Lens
    scale: Scale
    origin: Point
    """The pixel at the top left."""
    size: Size
    """The characters that show the cave, which leaves out the rulers."""

    @classmethod
    def of(cls, timeline: Timeline, scale: Scale, size: Size) -> "View":
        """A view with a new lens to suit the scale, and with pixel 0,0 at its top left."""
        if scale.is_shrunk:
            lens: Lens = ShrinkingLens(timeline, shown_box(timeline), scale.across, scale.down)
        else:
            lens = Lens(timeline)
        return cls(lens, scale, Point(0, 0), size)

    @property
    def timeline(self) -> Timeline:
        return self.lens.timeline

    @property
    def tiles(self) -> Box:
        """The tiles that are wholly in view."""
        return self.lens.tiles_of(self.window())

    def window(self, size: Size | None = None) -> Box:
        """The pixels that lie wholly in view, or in its top left `size`. Always at least one."""
        size = size or self.size
        across = size.columns // self.scale.width
        down = size.half_rows // self.scale.height
        return self._from_origin(max(across, 1), max(down, 1))

    def shows(self, tiles: Box, within: Size) -> bool:
        """Whether all of a box lies `within` so many characters from the top left."""
        window = self.window(within)
        return all(window.holds(corner) for corner in self.lens.pixels_of(tiles).corners)

    def tile_at(self, character: Point, is_lower: bool = False) -> Point:
        """The tile that a character shows in its upper half, or else in its lower."""
        half_row = 2 * character.y + (1 if is_lower else 0)
        x = self.origin.x + character.x // self.scale.width
        y = self.origin.y + half_row // self.scale.height
        return self.lens.tile_at(Point(x, y))

    def character_of(self, tile: Point) -> Point:
        """The character that has a tile's glyph. It may lie outside the view."""
        pixel = self.lens.pixel_of(tile)
        column = (pixel.x - self.origin.x) * self.scale.width
        half_row = (pixel.y - self.origin.y) * self.scale.height
        offset = self.scale.glyph_offset
        return Point(column + offset.x, half_row // 2 + offset.y)

    def pinned(self, tile: Point, character: Point) -> "View":
        """This view, moved so that the tile is on the character."""
        pixel = self.lens.pixel_of(tile)
        half_row = 2 * character.y
        left = pixel.x - character.x // self.scale.width
        top = pixel.y - half_row // self.scale.height
        return self._replace(origin=Point(left, top))

    def scrolled(self, columns: int, rows: int) -> "View":
        """This view, moved right and down by so many characters, rounded up to whole pixels."""
        left = self.origin.x + away_from_zero(columns / self.scale.width)
        top = self.origin.y + away_from_zero(2 * rows / self.scale.height)
        return self._replace(origin=Point(left, top))

    def lines(self, scene: Scene, gutter: int = 0) -> list[Line]:
        """The lines that show a scene. Given a `gutter` of columns for labels, they have rulers."""
        picture = pixels(scene, self.lens, self._window_with_cut_pixels())
        lines = self._top_ruler(gutter)
        for row, label in enumerate(self._side_ruler(gutter)):
            y, band = self.scale.pixel_on_row(row)
            lower = () if self.scale.has_glyphs else picture[y + 1]
            lines.append(Line(label, picture[y], lower, band))
        return lines

    def lines_under_picture(self, text: Callable[[int, int], str], gutter: int) -> list[Line]:
        """The lines for when a picture shows the cave: the rulers, around `text(row, columns)`."""
        lines = self._top_ruler(gutter)
        for row, label in enumerate(self._side_ruler(gutter)):
            lines.append(Line(label, text=text(row, self.size.columns)))
        return lines

    def _window_with_cut_pixels(self) -> Box:
        """The pixels that are in view, with those that its right or bottom edge cuts through."""
        across = divide_up(self.size.columns, self.scale.width)
        down = divide_up(self.size.half_rows, self.scale.height)
        return self._from_origin(across, down)

    def _from_origin(self, across: int, down: int) -> Box:
        left, top = self.origin
        return Box(left, top, left + across - 1, top + down - 1)

    def _top_ruler(self, gutter: int) -> list[Line]:
        """The lines above the cave: one with the x coordinates, or none without a gutter."""
        if not gutter:
            return []
        ruler = rulers.top_ruler(self.lens, self.scale, self.window(), self.size.columns)
        return [Line(" " * gutter + ruler)]

    def _side_ruler(self, gutter: int) -> list[str]:
        """What the gutter holds on each row."""
        if not gutter:
            return [""] * self.size.rows
        labels = rulers.side_labels(self.lens, self.scale, self.origin.y, self.size.rows)
        return [f"{label} ".rjust(gutter) for label in labels]


@lru_cache(maxsize=2)
def shown_box(timeline: Timeline) -> Box:
    """What the app shows: the cave, and the lost grain's way down to where the floor will be."""
    box = timeline.box
    lost = timeline.lost
    if lost:
        way = Box(min(lost.columns), lost.top, max(lost.columns), lost.end.y + 1)
        box = Box.around([*box.corners, *way.corners])
    has_rock = bool(timeline.puzzle.cave.segments)
    if has_rock:
        return box
    return box.grown(_EMPTY_CAVE_MARGIN, 0)._replace(bottom=box.top + _EMPTY_CAVE_DEPTH)
