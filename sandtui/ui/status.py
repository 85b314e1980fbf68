"""The line above the cave, and the remarks under it."""

from collections.abc import Iterator
from functools import lru_cache

from textual.content import Content

from sandtui.core.cave import Cave
from sandtui.core.count import count
from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.rules import PARTS, Rules, changes
from sandtui.core.text import counted
from sandtui.core.timeline import EMPTY, SOLID
from sandtui.playback.playback import Playback, State
from sandtui.playback.view_state import ViewState

_STATE_STYLES = {
    State.POURING: "$text-accent",
    State.PAUSED: "$text-warning",
    State.BREAKPOINT: "$text-error",
    State.SEEKING: "$text-warning",
    State.FINISHED: "$text-success",
}
_SHORTEST_NAME = 9
_MUTED = "$foreground-muted"


def status_line(state: ViewState, width: int) -> Content:
    playback, editor = state.playback, state.editor
    doing = Content.styled(playback.state, f"bold {_STATE_STYLES[playback.state]}")
    if state.is_editing or editor.is_edited:
        tool = Content.styled(
            "Erasing" if state.activity.has_eraser else "Editing", "bold $text-primary"
        )
        mode = tool if state.is_editing else doing
        facts = [mode, *_counts(state), *([doing] if state.is_editing else [])]
    else:
        facts = [Content.styled(f"Part {playback.part}", "bold"), doing]
        facts += [] if playback.is_finished else [Content(_speed(playback))]
    facts.insert(0, Content("*" if state.has_unsaved_work else ""))
    # What does not fit is left out whole, from the end.
    room = width - min(len(state.file.title), _SHORTEST_NAME)
    lines = [Content("   ").join(facts[:end]) for end in range(len(facts), 2, -1)]
    line = next((line for line in lines if line.cell_length <= room), lines[-1])
    columns = max(width - line.cell_length, _SHORTEST_NAME)
    return Content(state.file.title).truncate(columns, ellipsis=True) + line


def _speed(playback: Playback) -> str:
    """Auto speed is rounded more, so that it can be read while it changes."""
    speed = float(f"{playback.speed:.{3 if playback.chosen_speed else 2}g}")
    return f"{speed:,.10g} grain{'' if speed == 1 else 's'}/s"


def _counts(state: ViewState) -> Iterator[Content]:
    """Those of the edited cave, beside those of the cave as it was opened."""
    playback, opened = state.playback, state.editor.opened.cave
    if not playback.cave.segments:
        yield Content("No rock")
        return
    for part in PARTS:
        now = f"Part {part}: {_count(playback.cave, part, playback.rules)}"
        has_changed = opened.segments and playback.cave is not opened
        was = f" (was {_count(opened, part, playback.rules)})" if has_changed else ""
        yield Content.assemble((now, "bold" if part == playback.part else ""), (was, _MUTED))


@lru_cache(maxsize=8)
def _count(cave: Cave, part: int, rules: Rules) -> str:
    try:
        return str(count(cave, part, rules))
    except InputError:  # The source may be below this cave's floor.
        return "none"


def remarks(state: ViewState) -> list[Content]:
    """The last is the most pressing, and stands on the one line that is kept free for them."""
    lines = [_changed_rules(state.playback)]
    if state.notice:
        lines.append(Content.styled(state.notice, "$text-warning"))
    elif state.cursor:
        lines.append(_tile(state, state.cursor))
    return [line for line in lines if line is not None]


def _changed_rules(playback: Playback) -> Content | None:
    """How the rules differ from the puzzle's, and what that does to the count."""
    if not (changed := changes(playback.rules)):
        return None
    return Content.assemble(
        ("Changed rules: ", "bold $text-warning"),
        ", ".join(f"{name} {value}" for name, value in changed.items()),
        (f": {counted(playback.timeline.total, 'grain')}", "bold"),
        f" (standard: {_count(playback.cave, playback.part, Rules())})",
    )


def _tile(state: ViewState, tile: Point) -> Content:
    playback, timeline = state.playback, state.playback.timeline
    number = timeline.number(tile)
    if playback.cave.has_rock(tile):
        line, start, end = playback.cave.drawn_by(tile)
        what, story = "rock", f"Drawn by scan line {line}: {start} -> {end}"
    elif number == SOLID:
        what, story = "floor", f"{counted(playback.rules.floor, 'row')} below the lowest rock."
    elif number <= playback.head.position.grains:
        what, story = "sand", f"Grain {number} rests here."
    elif number != EMPTY:
        what, story = "air", f"Grain {number} will fill it."
    elif state.is_pouring_ahead:
        what, story = "air", f"Pouring ahead to find its grain: {timeline.recorded}"
    else:
        what, story = "air", "No grain ever fills it."
    title = f"{tile}: {what}, the source" if tile == timeline.puzzle.source else f"{tile}: {what}"
    mark = "  breakpoint" if tile in playback.breakpoints else ""
    return Content.assemble((title, "bold"), (mark, "bold $text-error"), f"  {story}")
