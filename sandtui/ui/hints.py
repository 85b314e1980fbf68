"""Keys with their labels, for the key bar and the panels."""

from functools import lru_cache

from textual.content import Content
from textual.style import Style

from sandtui.ui.keys import key_for
from sandtui.ui.playback import State
from sandtui.ui.session import Session

_GAP = "  "


def hint(action: str, label: str | None = None) -> Content:
    """A key and what it does. A click on it does the same."""
    key = key_for(action)
    text = Content.assemble(
        (key.key_display or "", "bold $text-accent"), " ", label or key.description
    )
    return text.stylize(Style.from_meta({"@click": f"app.{action}"}))


def key_bar(session: Session, width: int) -> Content:
    """The keys that matter most just now: as many as fit, and always help and quit."""
    playback = session.playback
    is_finished = playback.state is State.FINISHED
    play, part = "restart" if is_finished else "pause", f"part({playback.other_part})"
    if session.cursor:
        actions = f"go_to_filler breakpoint dismiss {play} step_move(1) zoom step_grain(1) go_to"
    elif is_finished:
        actions = f"{play} {part} step_move(-1) inspect zoom go_to overview next_order"
    elif playback.paused and session.explaining:
        actions = f"{play} step_move(1) step_move(-1) step_grain(1) go_to inspect zoom {part}"
    else:
        follow = "" if session.following else "follow"
        actions = f"{play} {follow} faster slower {part} step_move(1) zoom end restart inspect"
    return _fitted_hints(actions, playback.paused, width)


@lru_cache
def _fitted_hints(actions: str, paused: bool, width: int) -> Content:
    hints = [hint(a, "Play" if paused and a == "pause" else None) for a in actions.split()]
    always = [hint("help"), hint("quit")]
    while hints and Content(_GAP).join([*hints, *always]).cell_length > width:
        hints.pop()
    return Content(_GAP).join([*hints, *always])
