"""A small live map of the whole cave, with the part that is in view lit up."""

from dataclasses import dataclass

from textual import events
from textual.message import Message

from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Timeline
from sandtui.draw.ink import Mark
from sandtui.draw.scale import HALF, Size, whole
from sandtui.draw.scene import Scene
from sandtui.draw.view import View, shown_box
from sandtui.ui.cave.viewport import CaveWidget

_STEPS = 200  # Times that it is redrawn in a pour. More would not show at its size.


class Overview(CaveWidget):
    @dataclass
    class Clicked(Message):
        tile: Point

    _view: View | None = None
    _room: Size | None = None
    _shown: object = None

    def show_map(self, timeline: Timeline, moment: int, seen: Box, room: Size) -> None:
        """`seen` is what the viewport shows."""
        view = self._view
        if view is None or (view.lens.timeline, self._room) != (timeline, room):
            box = shown_box(timeline)
            scale = whole(box, room, whole_rows=True, may_stretch=False)
            view = View.of(timeline, HALF if scale.has_glyphs else scale, room)
            cave, window = view.lens.pixels_of(box), view.window()
            rows = min((cave.height + 1) // 2, room.rows)
            origin = Point(cave.centre.x - window.width // 2, cave.top)
            view = self._view = view._replace(origin=origin, size=Size(room.columns, rows))
            self._room, self.styles.height = room, rows
        moment -= 0 if moment == timeline.total else moment % (timeline.total // _STEPS + 1)
        if self._shown != (shown := (view, moment, seen)):
            self._shown = shown
            marks = [(Mark.SEEN, Bitmap.of_box(seen))]
            self.show(view.lines(Scene(moment, marks=marks)), view.scale)

    def on_click(self, event: events.Click) -> None:
        if view := self._view:
            self.post_message(self.Clicked(view.lens.tile_at(view.pixels_at(*event.offset)[0])))
