"""The view of the cave."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from itertools import zip_longest
from typing import TYPE_CHECKING

from textual import events, on
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from sandtui.draw.scale import TILES
from sandtui.draw.scene import Scene
from sandtui.draw.view import Line, View
from sandtui.ui.cave.painter import Painter
from sandtui.ui.pixels.graphics import Graphics

if TYPE_CHECKING:
    from sandtui.ui.pixels.image import TerminalImage


class CaveWidget(Widget):
    """Lines of the cave, repainted only where they change."""

    def __init__(self, graphics: Graphics) -> None:
        super().__init__()
        self._graphics = graphics
        self._lines: Sequence[Line] = ()
        self._scale = TILES
        self._image: TerminalImage | None = None
        self._painter: Painter | None = None
        self._strips: dict[int, Strip] = {}

    def show(self, view: View, scene: Scene, gutter: int = 0) -> None:
        """In pixels if it is shrunk. A dialog dims the text, by which kitty finds its picture."""
        wants_pixels = view.scale.is_shrunk and self.screen.is_active
        image = self._graphics.image_of(self) if wants_pixels else None
        if (view.scale, image) != (self._scale, self._image):
            if self._image and not image:
                self._image.clear()
            self._scale, self._image, self._lines, self._painter = view.scale, image, (), None
            self.refresh()
        if image:
            image.show(view, scene, Offset(gutter, 1 if gutter else 0))
            self._set_lines(view.lines_under_picture(image.encoder.text, gutter))
        else:
            self._set_lines(view.lines(scene, gutter))

    def _set_lines(self, lines: Sequence[Line]) -> None:
        pairs, self._lines = enumerate(zip_longest(self._lines, lines)), lines
        for y, (old, new) in pairs:
            if old != new:
                self._strips.pop(y, None)
                is_just_the_label = y and old and new and old[1:] == new[1:]
                width = len(new.ruler) if is_just_the_label else self.size.width
                self.refresh(Region(0, y, width, 1))

    def render_lines(self, crop: Region) -> list[Strip]:
        """In place of `render_line`, after which Textual would filter and pad every segment."""
        if self._painter is None:
            picture = self._image.number if self._image else None
            self._painter, self._strips = Painter(self, self._scale, picture), {}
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
