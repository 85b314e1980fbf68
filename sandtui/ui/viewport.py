"""The scrollable view of the cave."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Offset, Size
from textual.message import Message
from textual.scroll_view import ScrollView

from sandtui.core.geometry import Box, Point
from sandtui.draw.scene import Scene
from sandtui.ui.camera import centre_of
from sandtui.ui.canvas import Canvas
from sandtui.ui.session import Session
from sandtui.ui.sheet import Sheet


class Viewport(ScrollView, Sheet, can_focus=False):
    """Only the visible rows are ever drawn. The app's keys scroll it, so it takes no focus."""

    class Changed(Message):
        """The view was moved or resized, and has to be shown again."""

    @dataclass
    class Clicked(Message):
        tiles: list[Point]
        """One for each pixel of the character."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        timeline, self._session = session.playback.timeline, session
        self.canvas = Canvas(timeline, session.zoom, Size())
        self._centre = timeline.puzzle.source  # What to keep in view through a zoom or a resize.
        self._centring = False
        self._grip: Offset | None = None
        self._dragged = False
        self._framed_for = timeline, session.zoom, Size()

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

    def reframe(self) -> bool:
        """Catch up with a new part, zoom or size, around the same tile. False if there is none."""
        now = self._session.playback.timeline, self._session.zoom, self.size
        if now == self._framed_for:
            return False
        self._framed_for, self.canvas = now, Canvas(*now)
        self.virtual_size = self.canvas.size
        self.centre_on(self._centre)
        return True

    def show(self, scene: Scene) -> None:
        self.draw(self.canvas.lines(scene, self.scroll_offset, self.room))

    def centre_on(self, tile: Point) -> None:
        self._centre, self._centring = tile, True
        self.scroll_to(*self.canvas.scroll_for(tile, self.room), animate=False, force=True)
        self._centring = False

    def pan(self, by: Offset) -> None:
        if self.max_scroll_x or self.max_scroll_y:
            self._session.following = False
            self.scroll_to(*(self.scroll_offset + by), animate=False, force=True)

    def on_resize(self) -> None:
        # A scroll bar that has just appeared knows nothing of the scrolling done before.
        self.horizontal_scrollbar.position, self.vertical_scrollbar.position = self.scroll_offset
        self.post_message(self.Changed())

    def watch_scroll_x(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_x(old_value, new_value)
        self._note_scroll()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._note_scroll()

    def _note_scroll(self) -> None:
        """A scroll that neither the camera nor a resize caused is the user's, by whatever means."""
        if not self._centring and self.size == self._framed_for[-1]:
            self._session.following = self._session.cursor_leads = False
            self._centre = centre_of(self.view)
            self.post_message(self.Changed())

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.room.contains_point(event.offset):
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
