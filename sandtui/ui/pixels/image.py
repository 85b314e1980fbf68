"""One widget's picture, and what the terminal has of it. Importing this loads Pillow."""

from typing import NamedTuple

from textual.errors import NoWidget
from textual.geometry import Offset, Region
from textual.widget import Widget

from sandtui.core.geometry import Point
from sandtui.draw.encoders import ENCODERS, Frame
from sandtui.draw.palette import DARK, LIGHT
from sandtui.draw.picture import Picture, picture
from sandtui.draw.scene import Scene
from sandtui.draw.view import View

_Characters = set[tuple[int, int]]
"""Places within a picture, counted from its top left."""


class _Wanted(NamedTuple):
    view: View
    scene: Scene
    inset: Offset
    """Where the picture starts within its widget."""


class _Sent(NamedTuple):
    """All that is known of the picture in the terminal. It holds for this region alone."""

    region: Region
    picture: Picture
    wiped: _Characters
    """Where text has been written over it since."""


class TerminalImage:
    """Owns the picture that a widget wants, and the record of the one that was last sent."""

    def __init__(self, widget: Widget, number: int, protocol: str) -> None:
        self.number = number
        self.encoder = ENCODERS[protocol]
        self._widget = widget
        self._wanted: _Wanted | None = None
        self._sent: _Sent | None = None
        self._is_stale = False

    def show(self, view: View, scene: Scene, inset: Offset) -> None:
        self._wanted = _Wanted(view, scene, inset)
        self._is_stale = True

    def clear(self) -> None:
        """Forget the picture, since text is about to take its place."""
        self._wanted = None
        self._sent = None

    def note_text(self, written: Region) -> None:
        """Take note that text has wiped whatever of the picture lay in a region of the screen."""
        if self._sent:
            self._sent.wiped.update(_characters(written, self._sent.region))

    def update(self, cell: Point) -> str:
        """What to send to bring the terminal up to date, with characters of this size in pixels."""
        region = self._region_on_screen()
        if self._sent and self._sent.region != region:
            self._sent = None
        sent = self._sent
        if not (self._wanted and region):
            return ""
        if self._is_stale or not sent or sent.picture.cell != cell:
            palette = DARK if self._widget.app.current_theme.dark else LIGHT
            new = picture(self._wanted.view, self._wanted.scene, palette, cell)
        elif sent.wiped:
            new = sent.picture
        else:
            return ""
        self._sent = _Sent(region, new, set())
        self._is_stale = False
        frame = Frame(
            number=self.number,
            place=Point(*region.offset),
            picture=new,
            before=sent.picture if sent else None,
            wiped=sent.wiped if sent else set(),
            hidden=self._under_panels(region),
            text_at=lambda x, y: self._text_at(region.offset + Offset(x, y)),
        )
        return self.encoder.draw(frame)

    def erase(self) -> str:
        """What to send to take the picture away. The next update draws it anew."""
        self._sent = None
        return self.encoder.erase(self.number)

    def _region_on_screen(self) -> Region | None:
        """Where the wanted picture goes. None until the layout has made room for all of it."""
        widget = self._widget
        if not (self._wanted and widget.screen.is_active):
            return None
        corner = widget.region.offset + self._wanted.inset
        region = Region(*corner, *self._wanted.view.size)
        room = widget.region.intersection(widget.app.size.region)
        return region if room.contains_region(region) else None

    def _under_panels(self, region: Region) -> _Characters:
        hidden: _Characters = set()
        for panel in self._widget.screen.query(".over-the-cave"):
            if panel.display and panel not in self._widget.ancestors:
                hidden |= _characters(panel.region, region)
        return hidden

    def _text_at(self, place: Offset) -> str:
        """What to write for one character of the screen. Nothing, if it lies off the screen."""
        try:
            widget, region = self._widget.screen.get_widget_at(*place)
        except NoWidget:
            return ""
        (strip,) = widget.render_lines(Region(*(place - region.offset), 1, 1))
        return strip.render(widget.app.console)


def _characters(on_screen: Region, of_picture: Region) -> _Characters:
    """Those of a picture that lie in a region of the screen."""
    inside = on_screen.intersection(of_picture).translate(-of_picture.offset)
    return {(x, y) for y in inside.line_range for x in inside.column_range}
