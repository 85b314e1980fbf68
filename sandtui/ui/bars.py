"""Bars that show a share of something, and can be clicked or dragged: timeline and scroll bars."""

from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from sandtui.core.text import counted
from sandtui.ui.cached_widget import CachedWidget


class Bar(CachedWidget):
    @dataclass
    class Slid(Message):
        bar: "Bar"
        share: float
        """How far along it, from 0 to 1."""

    @property
    def is_upright(self) -> bool:
        return self.has_class("upright")

    @property
    def length(self) -> int:
        """How many characters stand for the whole."""
        return self.size.height if self.is_upright else self.size.width

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self._place(event) <= self.length:
            self.capture_mouse()
            self._slide(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._slide(event)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def _place(self, event: events.MouseEvent) -> int:
        return event.y if self.is_upright else event.x - self.content_offset.x

    def _slide(self, event: events.MouseEvent) -> None:
        share = self._place(event) / max(self.length - 1, 1)
        self.post_message(self.Slid(self, min(max(share, 0), 1)))


class TimelineBar(Bar):
    """How far the pour has got."""

    _grains = reactive(0)
    _total = reactive(0)

    def show(self, grains: int, total: int) -> None:
        self._grains = grains
        self._total = total

    @property
    def length(self) -> int:
        return max(self.size.width - len(self._label), 0)

    @property
    def _label(self) -> str:
        digits = len(str(self._total))
        return f"  {self._grains:>{digits}} / {counted(self._total, 'grain')}"

    def render(self) -> Content:
        done = self.length * self._grains // self._total if self._total else self.length
        return Content.assemble(
            ("━" * done, "$text-accent"),
            ("─" * (self.length - done), "$foreground-disabled"),
            self._label,
        )


class ScrollBar(Bar):
    thumb = reactive(range(0))

    def show(self, seen: range, whole: range, length: int) -> None:
        """Put the thumb where `seen` lies in `whole`, on a bar so long. Hide it if all is seen."""
        start = (seen.start - whole.start) * length / len(whole)
        stop = (seen.stop - whole.start) * length / len(whole)
        first = min(max(round(start), 0), length - 1)
        is_all = seen.start <= whole.start and whole.stop <= seen.stop
        self.thumb = range(0) if is_all else range(first, max(round(stop), first + 1))

    def render(self) -> Content:
        line = "┃" if self.is_upright else "━"
        characters = (line if place in self.thumb else " " for place in range(self.length))
        return Content(("\n" if self.is_upright else "").join(characters))
