"""The one-line bars: status above the cave, and the timeline and the keys below it."""

from dataclasses import dataclass
from functools import lru_cache

from textual import events
from textual.content import Content
from textual.message import Message
from textual.style import Style
from textual.widget import Widget

from sandtui.core.cave import Cave
from sandtui.core.count import count
from sandtui.core.errors import InputError
from sandtui.core.geometry import Point
from sandtui.core.numbers import counted
from sandtui.core.rules import Rules
from sandtui.ui.keys import key_for
from sandtui.ui.playback import TOP_SPEED, Playback, State
from sandtui.ui.session import Session

_STATE_STYLES = {
    State.POURING: "$text-accent",
    State.PAUSED: "$text-warning",
    State.BREAKPOINT: "$text-error",
    State.SEEKING: "$text-warning",
    State.FINISHED: "$text-success",
}
_GAP = "  "


def hint(action: str, label: str | None = None) -> Content:
    """A key and what it does. A click on it does the same."""
    key = key_for(action)
    text = Content.assemble(
        (key.key_display or "", "bold $text-accent"), " ", label or key.description
    )
    return text.stylize(Style.from_meta({"@click": f"app.{action}"}))


def status(session: Session, width: int) -> Content:
    playback = session.playback
    state = playback.state
    facts = Content.assemble(
        (f"   Part {playback.part}   ", "bold"),
        (state, f"bold {_STATE_STYLES[state]}"),
        f"   {_speed(playback)}",
        ("   following" * session.following + f"   {session.zoom} zoom", "$foreground-muted"),
    )
    room = max(width - facts.cell_length, 8)
    return Content(session.name).truncate(room, ellipsis=True) + facts


def _speed(playback: Playback) -> str:
    speed = playback.chosen_speed
    if speed is None:
        return "auto speed"
    if speed == TOP_SPEED:
        return "top speed"
    return f"{speed:.3g} grains/s" if speed < 100 else f"{speed:,.0f} grains/s"


def changed_rules(playback: Playback) -> Content | None:
    """How the rules differ from the puzzle's, and what that does to the count."""
    source, order, floor = playback.rules
    changes = {"source": Point(*source), "order": ",".join(order), "floor": floor}
    differing = [
        f"{name} {value}"
        for name, value in changes.items()
        if getattr(playback.rules, name) != getattr(Rules(), name)
    ]
    if not differing:
        return None
    standard = _standard_count(playback.cave, playback.part)
    return Content.assemble(
        ("Changed rules: ", "bold $text-warning"),
        f"{', '.join(differing)}: ",
        (counted(playback.timeline.total, "grain"), "bold"),
        f" (standard: {standard})",
    )


@lru_cache(maxsize=2)
def _standard_count(cave: Cave, part: int) -> str:
    try:
        return str(count(cave, part))
    except InputError:  # The puzzle's own source may be below this cave's floor.
        return "none"


def key_hints(session: Session, width: int) -> Content:
    """The keys that matter most just now: as many as fit, and always help and quit."""
    playback = session.playback
    other_part = f"part({3 - playback.part})"
    if session.cursor:
        actions = "go_to_filler breakpoint dismiss pause step_move(1) zoom step_grain(1) go_to"
    elif playback.state is State.FINISHED:
        actions = f"restart {other_part} step_move(-1) inspect zoom go_to overview next_order"
    elif playback.paused and session.explaining:
        actions = f"pause step_move(1) step_move(-1) step_grain(1) go_to inspect zoom {other_part}"
    else:
        actions = f"pause faster slower {other_part} step_move(1) zoom end restart inspect follow"
    return _fitted_hints(actions, playback.paused, width)


@lru_cache
def _fitted_hints(actions: str, paused: bool, width: int) -> Content:
    hints = [hint(a, "Play" if paused and a == "pause" else None) for a in actions.split()]
    always = [hint("help"), hint("quit")]
    while hints and Content(_GAP).join([*hints, *always]).cell_length > width:
        hints.pop()
    return Content(_GAP).join([*hints, *always])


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
