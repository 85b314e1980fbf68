"""The view of the cave."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from itertools import zip_longest

from textual import events, on
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from sandtui.draw.scale import TILES, Scale
from sandtui.draw.view import Line
from sandtui.ui.cave.painter import Painter


class CaveWidget(Widget):
    """Lines of the cave, repainted only where they change."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: Sequence[Line] = ()
        self._scale = TILES
        self._painter: Painter | None = None
        self._strips: dict[int, Strip] = {}

    def show(self, lines: Sequence[Line], scale: Scale) -> None:
        if scale != self._scale:
            self._scale, self._lines, self._painter = scale, (), None
            self.refresh()
        pairs, self._lines = enumerate(zip_longest(self._lines, lines)), lines
        if changed := [y for y, (old, new) in pairs if old != new]:
            for y in changed:
                self._strips.pop(y, None)
            width = self.size.width
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """In place of `render_line`, after which Textual would filter and pad every segment."""
        if self._painter is None:
            self._painter, self._strips = Painter(self, self._scale), {}
        width = self.size.width
        for y in crop.line_range:
            if y not in self._strips or self._strips[y].cell_length < width:
                line = self._lines[y] if y < len(self._lines) else Line()
                self._strips[y] = self._painter.strip(line, width)
        return [self._strips[y].crop(crop.x, crop.right) for y in crop.line_range]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._painter = None


class Viewport(CaveWidget):
    @dataclass
    class Pointed(Message):
        event: events.MouseEvent

    @on(events.MouseEvent)
    def _pass_on(self, event: events.MouseEvent) -> None:
        if isinstance(event, events.MouseDown | events.MouseUp):
            self.capture_mouse(isinstance(event, events.MouseDown))
        self.post_message(self.Pointed(copy(event)))
