"""The lines above the cave: what is going on, and under which rules."""

from functools import lru_cache

from textual.content import Content

from sandtui.core.cave import Cave
from sandtui.core.count import count
from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.rules import Rules
from sandtui.core.text import counted
from sandtui.ui.playback import TOP_SPEED, Playback, State
from sandtui.ui.session import Session

_STATE_STYLES = {
    State.POURING: "$text-accent",
    State.PAUSED: "$text-warning",
    State.BREAKPOINT: "$text-error",
    State.SEEKING: "$text-warning",
    State.FINISHED: "$text-success",
}


def status_line(session: Session, width: int) -> Content:
    playback = session.playback
    state = playback.state
    facts = Content.assemble(
        (f"   Part {playback.part}   ", "bold"),
        (state, f"bold {_STATE_STYLES[state]}"),
        f"   {_speed(playback)}",
        ("   following" * session.camera_follows + f"   {session.zoom} zoom", "$foreground-muted"),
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
