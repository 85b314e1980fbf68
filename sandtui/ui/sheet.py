"""What the viewport and the overview share: lines of cells, repainted only where they change."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from sandtui.draw.ink import Ink
from sandtui.draw.scene import Pixels
from sandtui.ui.painter import Cell, Painter


class Line(NamedTuple):
    """A line on screen: a ruler's text from the left edge, and then cells."""

    ruler: str = ""
    cells: Sequence[Cell] = ()


def cells(picture: Pixels, halves: bool) -> list[list[Cell]]:
    """A picture's rows as they are, or in pairs for half blocks."""
    if not halves:
        return [list(row) for row in picture]
    rows = [*picture, [Ink.VOID.value] * len(picture[0])]
    return [list(zip(*rows[y : y + 2], strict=True)) for y in range(0, len(picture), 2)]


class Sheet(Widget):
    _lines: Sequence[Line] = ()
    _painter: Painter | None = None

    def draw(self, lines: Sequence[Line]) -> None:
        pairs, self._lines = zip_longest(self._lines, lines), lines
        width = self.size.width
        if changed := [Region(0, y, width, 1) for y, (old, new) in enumerate(pairs) if old != new]:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        painter = self._painter = self._painter or Painter(self)
        ruler, cells = self._lines[y] if y < len(self._lines) else Line()
        segments = [Segment(ruler, painter.ruler), *painter.segments(cells)]
        return Strip(segments, len(ruler) + len(cells))

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._painter = None
