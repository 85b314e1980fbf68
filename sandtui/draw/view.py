"""A window onto the cave, in characters: what each shows, and which tile that is."""

from collections.abc import Sequence
from itertools import count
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
    """With these, both rows are plain blocks. Without, the upper ones show their glyphs."""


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
        box = shown_box(timeline)
        is_shrunk = scale.is_shrunk
        lens = (
            ShrinkingLens(timeline, box, scale.across, scale.down) if is_shrunk else Lens(timeline)
        )
        return cls(lens, scale, Point(0, 0), size)

    def window(self, size: Size | None = None) -> Box:
        """The pixels that are wholly within so many characters from the top left. At least one."""
        (columns, rows), (x, y) = size or self.size, self.origin
        across, down = columns // self.scale.width, 2 * rows // self.scale.height
        return Box(x, y, x + max(across, 1) - 1, y + max(down, 1) - 1)

    @property
    def tiles(self) -> Box:
        return self.lens.tiles_of(self.window())

    def pixels_at(self, column: int, row: int) -> tuple[Point, Point]:
        """The upper and the lower pixel of a character, which are often the same."""
        x = self.origin.x + column // self.scale.width
        upper, lower = (
            self.origin.y + half // self.scale.height for half in (2 * row, 2 * row + 1)
        )
        return Point(x, upper), Point(x, lower)

    def lines(self, scene: Scene, gutter: int = 0) -> list[Line]:
        """With room for a gutter, the rulers are drawn too."""
        (_, top), (right, bottom) = self.origin, self.pixels_at(*(n - 1 for n in self.size))[1]
        window, height = Box(*self.origin, right, bottom), self.scale.height
        picture, source_y = pixels(scene, self.lens, window), self.lens.timeline.box.top
        lines = [Line(" " * gutter + self._x_ruler(window))] if gutter else []
        for row in range(self.size.rows):
            upper, lower = 2 * row // height, (2 * row + 1) // height
            # An enlarged tile has its glyph, and its label, on its middle row alone.
            has_glyphs = height > 1 and row == (upper * height + (height - 1) // 2) // 2
            y = self.lens.y.tiles_of(top + upper)[0]
            label = str(y) if (has_glyphs or height == 1) and y >= source_y else ""
            ruler = f"{label} ".rjust(gutter) if gutter else ""
            lines.append(Line(ruler, picture[upper], () if has_glyphs else picture[lower]))
        return lines

    def _x_ruler(self, window: Box) -> str:
        """A tick on each column that holds a round x, followed by that x."""
        (first, _, last, _), width = self.lens.tiles_of(window), self.scale.width
        room = max(len(str(first)), len(str(last))) + 3
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if step * width >= room * self.scale.across)
        ruler = ""
        for x in range(first + -first % step, last + 1, step):
            column = (self.lens.x.pixel_of(x) - window.left) * width + (width - 1) // 2
            labelled = ruler.ljust(column) + f"╷{x}"
            if len(labelled) <= self.size.columns:  # A label cut short would be a wrong one.
                ruler = labelled
        return ruler


def shown_box(timeline: Timeline) -> Box:
    """What the app shows: the cave, the lost grain's way down, and a little air beside them."""
    box = timeline.box
    if lost := timeline.lost:
        way = Box(min(lost.columns), lost.top, max(lost.columns), lost.end.y)
        box = Box.around([*box.corners, *way.corners])
    if not timeline.puzzle.cave.segments:
        across, down = _ROOM_IN_AN_EMPTY_CAVE
        return box.grown(across, 0)._replace(bottom=box.top + 2 * down)
    return box.grown(1, 0)
