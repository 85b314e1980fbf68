"""The scrollable view of the cave."""

from dataclasses import dataclass

from textual import events, on, scrollbar
from textual.geometry import Offset, Size
from textual.message import Message
from textual.scroll_view import ScrollView

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Timeline
from sandtui.draw.lens import Zoom
from sandtui.draw.scene import Scene
from sandtui.ui.camera import centre_of
from sandtui.ui.canvas import Canvas
from sandtui.ui.sheet import Sheet


class Viewport(ScrollView, Sheet, can_focus=False):
    """Only the visible rows are ever drawn. The app's keys scroll it, so it takes no focus."""

    class Panned(Message):
        """The user took the view somewhere."""

    class Reframed(Message):
        """The window changed size, so other tiles are in view."""

    @dataclass
    class Clicked(Message):
        tiles: list[Point]
        """One for each pixel of the character."""

    def __init__(self, timeline: Timeline, zoom: Zoom) -> None:
        super().__init__()
        self.zoom = zoom
        self.canvas = Canvas(timeline, zoom, Size())
        self._centre = timeline.puzzle.source  # What to keep in view through a zoom or a resize.
        self._grip: Offset | None = None
        self._dragged = False

    @property
    def room(self) -> Size:
        """The window's size, less the scroll bars that this canvas needs.

        Textual settles those a frame later, and the camera cannot wait for that.
        """
        (width, height), needed = self.size, self.canvas.size
        tall = needed.height > height - (needed.width > width)
        return self.size - (int(tall), int(needed.width > width - tall))

    @property
    def view(self) -> Box:
        return self.canvas.view(self.scroll_offset, self.room)

    @property
    def max_scroll_x(self) -> int:
        return (self.canvas.size - self.room).width

    @property
    def max_scroll_y(self) -> int:
        return (self.canvas.size - self.room).height

    def frame(self, timeline: Timeline, zoom: Zoom) -> None:
        """Show another part, or show it at another zoom, with the same tile in the middle."""
        self.zoom, self.canvas = zoom, Canvas(timeline, zoom, self.size)
        self.virtual_size = self.canvas.size
        self.centre_on(self._centre)

    def show(self, scene: Scene) -> None:
        self.draw(self.canvas.lines(scene, self.scroll_offset, self.room))

    def centre_on(self, tile: Point) -> None:
        self._centre = tile
        self._scroll(self.canvas.scroll_for(tile, self.room))

    def pan(self, by: Offset) -> None:
        self._scroll(self.scroll_offset + by)
        self._note_pan()

    def _scroll(self, to: Offset) -> None:
        self.scroll_to(*to, animate=False, force=True)

    def on_resize(self) -> None:
        self.frame(self.canvas.lens.timeline, self.zoom)
        self.post_message(self.Reframed())

    @on(events.MouseScrollUp)
    @on(events.MouseScrollDown)
    @on(events.MouseScrollLeft)
    @on(events.MouseScrollRight)
    @on(scrollbar.ScrollMessage)
    def _on_user_scroll(self) -> None:
        self.call_after_refresh(self._note_pan)  # Once Textual has done the scrolling.

    def _note_pan(self) -> None:
        if self.max_scroll_x or self.max_scroll_y:
            self._centre = centre_of(self.view)
            self.post_message(self.Panned())

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.widget is self and self.room.contains_point(event.offset):
            self._grip, self._dragged = event.screen_offset, False
            self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._grip is not None and event.screen_offset != self._grip:
            self.pan(self._grip - event.screen_offset)
            self._grip, self._dragged = event.screen_offset, True

    def on_mouse_up(self, event: events.MouseUp) -> None:
        was_click, self._grip = self._grip is not None and not self._dragged, None
        self.release_mouse()
        if was_click and (
            tiles := self.canvas.tiles_at(event.offset, self.scroll_offset, self.room)
        ):
            self.post_message(self.Clicked(tiles))
