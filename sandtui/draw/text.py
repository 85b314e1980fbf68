"""The cave as plain text."""

from collections.abc import Iterator

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Timeline
from sandtui.draw.ink import glyph
from sandtui.draw.scene import Scene, still, visible_box


def show(timeline: Timeline, moment: int) -> Iterator[str]:
    """The whole cave, in the same box at every moment."""
    return _lines(timeline, Scene(moment), timeline.box)


def excerpt(timeline: Timeline, scene: Scene, centre: Point) -> Iterator[str]:
    """A few numbered rows around a tile, under a pointer to its column."""
    bounds = Box.around([*visible_box(timeline).corners, centre])
    box = Box.around(map(bounds.nearest, Box(*centre, *centre).grown(14, 4).corners))
    gutter = max(len(str(box.top)), len(str(box.bottom))) + 2
    yield f"{'v':>{gutter + 2 + centre.x - box.left}} x={centre.x}"
    for y, line in zip(box.rows, _lines(timeline, scene, box), strict=True):
        yield f"{y:>{gutter}} {line}"


def _lines(timeline: Timeline, scene: Scene, box: Box) -> Iterator[str]:
    return ("".join(map(glyph, row)) for row in still(timeline, scene, box))
