"""One widget's picture, and what the terminal has of it. Importing this loads Pillow."""

from textual.geometry import Offset, Region
from textual.widget import Widget

from sandtui.core.geometry import Point
from sandtui.draw.encoders import KITTY, SIXEL, Frame
from sandtui.draw.palette import DARK, LIGHT
from sandtui.draw.picture import Picture, picture
from sandtui.draw.scene import Scene
from sandtui.draw.view import View
from sandtui.ui.pixels import replies


class TerminalImage:
    def __init__(self, widget: Widget, number: int, protocol: str) -> None:
        self.number, self.encoder = number, KITTY if protocol == "kitty" else SIXEL
        self._widget = widget
        self._place = Region()
        """Within the widget."""
        self._wanted: tuple[View, Scene] | None = None
        self._is_stale = False
        self._shown: Picture | None = None
        self._wiped: set[tuple[int, int]] = set()

    def show(self, view: View, scene: Scene, inset: Offset) -> None:
        self._wanted, self._place = (view, scene), Region(*inset, *view.size)
        self._is_stale = True

    def clear(self) -> None:
        """Text is about to take its place."""
        self._wanted = self._shown = None

    def note_text(self, written: Region) -> None:
        if self._shown:
            self._wiped |= self._characters(written)

    def update(self) -> str:
        """What to send to bring the terminal up to date."""
        widget, region, before = self._widget, self._region, self._shown
        is_laid_out = widget.screen.is_active and widget.region.contains_region(region)
        if not (self._wanted and is_laid_out and (self._is_stale or self._wiped)):
            return ""
        if self._is_stale or not self._shown:
            palette = DARK if widget.app.current_theme.dark else LIGHT
            self._shown = picture(*self._wanted, palette, replies.cell())
        wiped, self._wiped, self._is_stale = self._wiped, set(), False
        panels = (p for p in widget.screen.query(".over-the-cave") if p not in widget.ancestors)
        hidden = {at for panel in panels if panel.display for at in self._characters(panel.region)}
        frame = Frame(
            self.number, Point(*region.offset), self._shown, before, wiped, hidden, self._text_at
        )
        return self.encoder.draw(frame)

    def erase(self) -> str:
        self._shown, self._is_stale = None, True
        return self.encoder.erase(self.number)

    @property
    def _region(self) -> Region:
        return self._place.translate(self._widget.region.offset)

    def _text_at(self, x: int, y: int) -> str:
        place = self._region.offset + Offset(x, y)
        widget, region = self._widget.screen.get_widget_at(*place)
        (strip,) = widget.render_lines(Region(*place - region.offset, 1, 1))
        return strip.render(widget.app.console)

    def _characters(self, on_screen: Region) -> set[tuple[int, int]]:
        inside = on_screen.intersection(self._region).translate(-self._region.offset)
        return {(x, y) for y in inside.line_range for x in inside.column_range}
