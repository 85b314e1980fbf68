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

from sandtui.draw.scale import TILES, Scale
from sandtui.draw.scene import Scene
from sandtui.draw.view import Line, View
from sandtui.ui.cave.painter import Painter
from sandtui.ui.pixels.graphics import Graphics

if TYPE_CHECKING:
    from sandtui.ui.pixels.image import TerminalImage


class CaveWidget(Widget):
    """Owns the lines of the cave that are on screen, and repaints only those that change."""

    def __init__(self, graphics: Graphics) -> None:
        super().__init__()
        self._graphics = graphics
        self._lines: Sequence[Line] = ()
        self._scale = TILES
        self._image: TerminalImage | None = None
        self._painter: Painter | None = None
        self._strips: dict[int, Strip] = {}

    def show(self, view: View, scene: Scene, gutter: int = 0) -> None:
        """Draw a scene: in true pixels if the view is shrunk and the terminal has them."""
        # A dialog dims the text under it, by whose colour kitty finds its picture.
        wants_pixels = view.scale.is_shrunk and self.screen.is_active
        image = self._graphics.image_of(self) if wants_pixels else None
        if view.scale != self._scale or image is not self._image:
            self._start_afresh(view.scale, image)
        if image:
            ruler_rows = 1 if gutter else 0
            image.show(view, scene, Offset(gutter, ruler_rows))
            self._set_lines(view.lines_under_picture(image.encoder.text, gutter))
        else:
            self._set_lines(view.lines(scene, gutter))

    def _start_afresh(self, scale: Scale, image: "TerminalImage | None") -> None:
        if self._image and not image:
            self._image.clear()
        self._scale = scale
        self._image = image
        self._lines = ()
        self._painter = None
        self.refresh()

    def _set_lines(self, lines: Sequence[Line]) -> None:
        width = self.size.width
        changed = []
        for y, (old, new) in enumerate(zip_longest(self._lines, lines)):
            if old != new:
                self._strips.pop(y, None)
                # Writing no more than the label spares the picture beside it.
                is_just_the_label = y > 0 and old and new and new.text and new.text == old.text
                changed.append(Region(0, y, len(new.ruler) if is_just_the_label else width, 1))
        self._lines = lines
        if changed:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Give Textual finished lines. After `render_line` it would filter every segment."""
        if self._painter is None:
            picture = self._image.number if self._image else None
            self._painter = Painter(self, self._scale, picture)
            self._strips = {}
        width = self.size.width
        for y in crop.line_range:
            if y not in self._strips or self._strips[y].cell_length != width:
                line = self._lines[y] if y < len(self._lines) else Line()
                self._strips[y] = self._painter.strip(line, width)
        return [self._strips[y].crop(crop.x, crop.right) for y in crop.line_range]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._painter = None


class Viewport(CaveWidget):
    """The main view of the cave. It hands every mouse event on to the screen."""

    @dataclass
    class Pointed(Message):
        event: events.MouseEvent

    @on(events.MouseEvent)
    def _pass_on(self, event: events.MouseEvent) -> None:
        if isinstance(event, events.MouseDown | events.MouseUp):
            self.capture_mouse(isinstance(event, events.MouseDown))
        self.post_message(self.Pointed(copy(event)))
