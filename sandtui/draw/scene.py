"""One moment of a pour, with what is moving and what is marked, painted through a lens."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Fall, Timeline
from sandtui.draw.axis import Axis
from sandtui.draw.canvas import Canvas
from sandtui.draw.ink import glyph
from sandtui.draw.lens import Lens
from sandtui.draw.stream import Stream

Pixels = list[Sequence[int]]


class Scene(NamedTuple):
    """What to show of a pour. It is all in tiles, so it can be drawn at any scale."""

    moment: int
    """How many grains are at rest."""
    stream: Stream | None = None
    path: Fall | None = None
    """The way that one grain has taken."""
    grain: Point | None = None
    """Where the grain that is being followed is."""
    marks: Sequence[tuple[int, Bitmap]] = ()
    """Each mark, and the tiles that bear it. A later one replaces an earlier."""
    cursor: Point | None = None
    outline: Box | None = None
    """On the overview, what the viewport shows."""

    def draw_on(self, canvas: Canvas, spacing: Axis | None = None) -> None:
        """Add all but the rock and the resting sand to a canvas, from the back to the front.

        `spacing` has coarser rows than the canvas, by which to keep the falling grains apart.
        """
        if self.path:
            canvas.add_path(self.path)
        if self.stream:
            canvas.add_stream(self.stream, self.moment, spacing)
        canvas.add_source()
        if self.outline:
            canvas.add_outline(self.outline)
        for mark, tiles in self.marks:
            canvas.add_mark(mark, tiles)
        if self.grain:
            canvas.add_grain(self.grain)
        if self.cursor:
            canvas.add_cursor(self.cursor)


def pixels(scene: Scene, lens: Lens, window: Box) -> Pixels:
    """What a window of the lens's pixels shows of a scene, row by row. The rows cannot change."""
    inks = lens.inks(window, scene.moment)
    is_marked = scene.marks or scene.cursor or scene.outline
    if not is_marked:  # Bytes are far quicker to copy and compare.
        scene.draw_on(Canvas(inks, lens, window))
        return [bytes(row) for row in inks]
    rows = [list(row) for row in inks]  # A pixel with a mark is too large for a byte.
    scene.draw_on(Canvas(rows, lens, window))
    return [tuple(row) for row in rows]


def still(timeline: Timeline, moment: int, box: Box) -> Iterator[Sequence[int]]:
    """A box of tiles at one pixel a tile, a row at a time, since it may be vast."""
    scene = Scene(moment)
    lens = Lens(timeline)
    for y in box.rows:
        one_row = box._replace(top=y, bottom=y)
        yield from pixels(scene, lens, one_row)


def as_text(timeline: Timeline, moment: int) -> Iterator[str]:
    """The whole cave as the puzzle prints it, a line at a time."""
    return ("".join(map(glyph, row)) for row in still(timeline, moment, timeline.box))
