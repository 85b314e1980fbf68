"""The progress bar, which is also the timeline."""

from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from sandtui.core.text import counted
from sandtui.ui.playback import Playback


class TimelineBar(Widget):
    """Progress through the pour. A click or a drag seeks."""

    @dataclass
    class Sought(Message):
        moment: int

    _grains = _total = 0
    _poured_ahead: int | None = None

    def show(self, playback: Playback) -> None:
        timeline = playback.timeline
        now = playback.head.position.grains, timeline.total, playback.goal and timeline.recorded
        if now != (self._grains, self._total, self._poured_ahead):
            self._grains, self._total, self._poured_ahead = now
            self.refresh()

    def render(self) -> Content:
        grains, length = self._poured_ahead or self._grains, self._length
        done = length * grains // self._total if self._total else length
        return Content.assemble(
            ("━" * done, "$text-accent"),
            ("─" * (length - done), "$foreground-disabled"),
            self._label(grains),
        )

    def _label(self, grains: int) -> str:
        return f"  {grains:>{len(str(self._total))}} / {counted(self._total, 'grain')}"

    @property
    def _length(self) -> int:
        return max(self.size.width - len(self._label(0)), 0)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.x <= self._length + self.content_offset.x:
            self.capture_mouse()
            self._seek(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._seek(event)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def _seek(self, event: events.MouseEvent) -> None:
        share = (event.x - self.content_offset.x) / max(self._length - 1, 1)
        self.post_message(self.Sought(round(self._total * min(max(share, 0), 1))))
