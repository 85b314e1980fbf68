"""The view of the cave."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from sandtui.draw.scale import TILES, Scale
from sandtui.draw.view import Line
from sandtui.ui.cave.painter import Painter

_LEFT_BUTTON = 1
_WHEEL_COLUMNS, _WHEEL_ROWS = 4, 2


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
        at: Offset

    class Pressed(Pointed):
        pass

    class Dragged(Pointed):
        pass

    class Released(Pointed):
        pass

    @dataclass
    class Wheeled(Pointed):
        by: Offset

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == _LEFT_BUTTON:
            self.capture_mouse()
            self.post_message(self.Pressed(event.offset))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button:
            self.post_message(self.Dragged(event.offset))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.release_mouse()
        self.post_message(self.Released(event.offset))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1, sideways=event.shift or event.ctrl)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1, sideways=event.shift or event.ctrl)

    def on_mouse_scroll_right(self, event: events.MouseScrollRight) -> None:
        self._wheel(event, 1, sideways=True)

    def on_mouse_scroll_left(self, event: events.MouseScrollLeft) -> None:
        self._wheel(event, -1, sideways=True)

    def _wheel(self, event: events.MouseEvent, way: int, sideways: bool) -> None:
        by = Offset(way * _WHEEL_COLUMNS, 0) if sideways else Offset(0, way * _WHEEL_ROWS)
        self.post_message(self.Wheeled(event.offset, by))
