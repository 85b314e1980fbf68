"""The cave as plain text."""

from collections.abc import Iterator

from sandtui.core.geometry import Box
from sandtui.core.timeline import Timeline
from sandtui.draw.ink import glyph
from sandtui.draw.scene import Scene, still


def show(timeline: Timeline, moment: int) -> Iterator[str]:
    """The whole cave, in the same box at every moment."""
    return _lines(timeline, Scene(moment), timeline.box)


def _lines(timeline: Timeline, scene: Scene, box: Box) -> Iterator[str]:
    return ("".join(map(glyph, row)) for row in still(timeline, scene, box))
