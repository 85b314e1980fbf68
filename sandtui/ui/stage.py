"""The main screen: its widgets, kept in step with the session."""

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.screen import Screen

from sandtui.draw.lens import Zoom
from sandtui.ui import hints, panels, status
from sandtui.ui.camera import Camera, keep_in_view
from sandtui.ui.overview import Overview
from sandtui.ui.panels import Panel
from sandtui.ui.playback import State
from sandtui.ui.session import Session
from sandtui.ui.timeline_bar import TimelineBar
from sandtui.ui.viewport import Viewport

_ROOM_FOR_SIDE = Size(52, 8)  # In a smaller window the cave keeps all of it.
_ROOM_FOR_OVERVIEW = Size(110, 20)
_ROOM_FOR_LAST_OVERVIEW = Size(70, 16)  # The finished pile is worth a tighter squeeze.
_BARS = Size(0, 3)


class Stage(Screen[None]):
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (150, "-wide")]  # noqa: RUF012

    class Uncovered(Message):
        """The stage is on top again, or has changed size."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.camera = Camera()
        self.viewport = Viewport(session)
        self.overview = Overview()
        self._timeline = TimelineBar()
        self._status, self._keys = Panel(id="status"), Panel(id="keys")
        self._changed_rules, self._notice = Panel(id="changed-rules"), Panel(id="notice")
        self._rule, self._tile = Panel(id="rule"), Panel(id="tile")
        self._finding, self._result = Panel(id="finding"), Panel(id="result")
        self._side = Vertical(self._rule, self._tile, self.overview, id="side")

    def compose(self) -> ComposeResult:
        yield from (self._status, self._changed_rules)
        yield Horizontal(self.viewport, self._side)
        yield from (self._finding, self._result, self._notice, self._timeline, self._keys)

    @on(events.ScreenResume)
    @on(events.Resize)
    def _report_uncovered(self) -> None:
        self.post_message(self.Uncovered())

    def show(self, seconds: float = 0) -> None:
        """Bring everything up to date, so many seconds of pouring after the last time."""
        session, playback, viewport = self.session, self.session.playback, self.viewport
        if viewport.reframe():
            self.camera.wake()
            self.keep_cursor_in_view()
        self._show_panels()
        if not viewport.size or (seconds and playback.state is State.SEEKING):
            return  # A seek leaves the cave as it is, and its time is better spent pouring.
        if session.camera_follows and (centre := self.camera.aim(playback, viewport.view, seconds)):
            viewport.centre_on(centre)
        scene = session.scene()
        viewport.show(scene)
        if self._side.display and self.overview.display:
            self.overview.show(scene, viewport.canvas.lens, viewport.view)

    def keep_cursor_in_view(self) -> None:
        cursor, view = self.session.cursor, self.viewport.view
        if cursor and self.session.cursor_leads and not view.holds(cursor):
            self.viewport.centre_on(keep_in_view(cursor, view) or cursor)

    def _show_panels(self) -> None:
        session, playback, width = self.session, self.session.playback, self.app.size.width - 2
        finding, cursor = session.shown_finding, session.cursor
        overflows = not self._fits(self.viewport.canvas.size + _BARS) and session.zoom != Zoom.FIT
        self._status.show(status.status_line(session, width))
        self._changed_rules.show(status.changed_rules(playback))
        self._rule.show(panels.rule_panel(session) if session.explaining else None)
        self._tile.show(cursor and panels.tile_panel(playback, cursor))
        self._finding.show(panels.finding_panel(finding) if finding else None)
        self._result.show(panels.result_panel(session, overflows) if session.shows_result else None)
        self._timeline.show(playback)
        self._keys.show(hints.key_bar(session, width))
        self.overview.display = self._wants_overview(overflows)
        has_content = any(child.display for child in self._side.children)
        self._side.display = has_content and self._fits(_ROOM_FOR_SIDE)
        notice = session.notice
        if has_content and not self._side.display:
            notice = notice or "No room for the side panel."
        self._notice.show(Content(notice) if notice else None)

    def _wants_overview(self, overflows: bool) -> bool:
        session = self.session
        if session.overview is not None:
            return session.overview
        is_last_look = session.playback.state is State.FINISHED and not session.explaining
        room = _ROOM_FOR_LAST_OVERVIEW if is_last_look else _ROOM_FOR_OVERVIEW
        return overflows and self._fits(room)

    def _fits(self, size: Size) -> bool:
        window = self.app.size
        return size.width <= window.width and size.height <= window.height
