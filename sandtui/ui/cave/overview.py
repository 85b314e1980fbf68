"""A small live picture of the whole cave, with a frame around the part that is in view."""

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
    """All that the last drawing depended on."""

    def show_cave(self, playback: Playback, seen: Box, room: Size) -> None:
        """Draw the whole pour within `room`, and frame the tiles that are `seen`."""
        timeline = playback.timeline
        if not self._view or self._view.timeline is not timeline or self._room != room:
            self._view = _whole(timeline, room)
            self._room = room
        moment = playback.head.position.grains
        if moment < timeline.total:
            moment -= moment % (timeline.total // _STEPS + 1)
        scene = Scene(moment, outline=seen)
        shown = self._view, scene, self.app.theme, self.screen.is_active, self._graphics.protocol
        if shown != self._shown:
            self._shown = shown
            self.styles.height = self._view.size.rows
            self.show(self._view, scene)

    def on_click(self, event: events.Click) -> None:
        if self._view:
            self.post_message(self.Clicked(self._view.tile_at(Point(*event.offset))))


def _whole(timeline: Timeline, room: Size) -> View:
    """A view of the whole cave in half blocks: centred, and no taller than it need be."""
    box = shown_box(timeline)
    view = View.of(timeline, ladder(box, room)[-1], room)
    cave = view.lens.pixels_of(box)
    origin = Point(cave.centre.x - room.columns // 2, cave.top)
    return view._replace(origin=origin, size=Size(room.columns, (cave.height + 1) // 2))
