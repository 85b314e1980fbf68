"""A small live picture of the whole cave, with the part that is in view lit up."""

from dataclasses import dataclass

from textual import events
from textual.message import Message

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Timeline
from sandtui.draw.scale import Size, ladder
from sandtui.draw.scene import Scene
from sandtui.draw.view import View, shown_box
from sandtui.playback.playback import Playback
from sandtui.ui.cave.viewport import CaveWidget

_STEPS = 200  # Times that it is redrawn in a pour. More would not show at its size.


class Overview(CaveWidget):
    @dataclass
    class Clicked(Message):
        tile: Point

    _view: View | None = None
    _room: Size | None = None
    _shown: object = None

    def show_cave(self, playback: Playback, seen: Box, room: Size) -> None:
        """`seen` is what the viewport shows."""
        timeline, moment = playback.timeline, playback.head.position.grains
        if not self._view or (self._view.timeline, self._room) != (timeline, room):
            self._view, self._room = _whole(timeline, room), room
        moment -= 0 if moment == timeline.total else moment % (timeline.total // _STEPS + 1)
        if self._shown != (shown := (view := self._view, moment, seen, self._looks)):
            self._shown, self.styles.height = shown, view.size.rows
            self.show(view, Scene(moment, outline=seen, inherited=playback.inherited))

    @property
    def _looks(self) -> object:
        return self.app.theme, self.screen.is_active, self._graphics.protocol

    def on_click(self, event: events.Click) -> None:
        if self._view:
            self.post_message(self.Clicked(self._view.tile_at(Point(*event.offset))))


def _whole(timeline: Timeline, room: Size) -> View:
    """In half blocks, centred, and no taller than it need be."""
    box = shown_box(timeline)
    view = View.of(timeline, ladder(box, room)[-1], room)
    cave = view.lens.pixels_of(box)
    origin = Point(cave.centre.x - room.columns // 2, cave.top)
    return view._replace(origin=origin, size=Size(room.columns, (cave.height + 1) // 2))
