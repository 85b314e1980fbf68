"""The line above the cave, and the remarks under it."""

from collections.abc import Iterator
from functools import lru_cache

from textual.content import Content

from sandtui.core.cave import Cave
from sandtui.core.count import count
from sandtui.core.limits import InputError
from sandtui.core.rules import PARTS, Rules, changes
from sandtui.core.text import counted
from sandtui.playback.playback import Phase, Playback
from sandtui.playback.view_state import ViewState
from sandtui.ui.tile_remark import tile_remark

_PHASE_STYLES = {
    Phase.POURING: "$text-accent",
    Phase.PAUSED: "$text-warning",
    Phase.BREAKPOINT: "$text-error",
    Phase.SEEKING: "$text-warning",
    Phase.FINISHED: "$text-success",
}
_SHORTEST_NAME = 9
_FEWEST_FACTS = 2
_GAP = Content("   ")
_MUTED = "$foreground-muted"


def status_line(state: ViewState, width: int) -> Content:
    """The scan's name, and then facts. One that does not fit is left out whole, from the end."""
    title = state.file.title
    unsaved = Content("*" if state.has_unsaved_work else "")
    facts = _facts(state)
    room = width - min(len(title), _SHORTEST_NAME)
    while len(facts) > _FEWEST_FACTS and _GAP.join([unsaved, *facts]).cell_length > room:
        facts.pop()
    line = _GAP.join([unsaved, *facts])
    columns = max(width - line.cell_length, _SHORTEST_NAME)
    return Content(title).truncate(columns, ellipsis=True) + line


def _facts(state: ViewState) -> list[Content]:
    playback = state.playback
    shown = playback.phase
    if state.editor_stream.is_overflowing:  # The pile is finished, but the sand is not.
        shown = Phase.PAUSED if playback.paused else Phase.POURING
    doing = Content.styled(shown, f"bold {_PHASE_STYLES[shown]}")
    if state.is_editing:
        tool = "Erasing" if state.activity.has_eraser else "Editing"
        return [Content.styled(tool, "bold $text-primary"), *_counts(state), doing]
    if state.editor.is_edited:
        return [doing, *_counts(state)]
    part = Content.styled(f"Part {playback.part}", "bold")
    if playback.is_finished and not (playback.finale or playback.chosen_speed):
        return [part, doing]
    return [part, doing, Content(_speed(playback))]


def _speed(playback: Playback) -> str:
    """The speed in words. Auto speed is rounded more, so that it can be read while it changes."""
    digits = 3 if playback.chosen_speed else 2
    speed = float(f"{playback.speed:.{digits}g}")
    unit = "grain/s" if speed == 1 else "grains/s"
    return f"{speed:,.10g} {unit}"


def _counts(state: ViewState) -> Iterator[Content]:
    """The counts of the edited cave, each with that of the cave as opened if it differs."""
    playback = state.playback
    if not playback.cave.segments:
        yield Content("No rock")
        return
    opened = state.editor.opened.cave
    for part in PARTS:
        now = _count(playback.cave, part, playback.rules)
        before = _count(opened, part, playback.rules) if opened.segments else now
        text = Content.styled(f"Part {part}: {now}", "bold" if part == playback.part else "")
        yield text if before == now else text + Content.styled(f" (was {before})", _MUTED)


@lru_cache(maxsize=8)
def _count(cave: Cave, part: int, rules: Rules) -> str:
    try:
        return str(count(cave, part, rules))
    except InputError:  # The source may be below this cave's floor.
        return "none"


def remarks(state: ViewState) -> list[Content]:
    """The lines under the cave. The last is the most pressing, and covers none of the cave."""
    lines = [_changed_rules(state.playback)]
    if state.notice:
        lines.append(Content.styled(state.notice, "$text-warning"))
    elif state.is_editing:
        lines.append(_editing_hint(state))
    elif state.cursor:
        lines.append(tile_remark(state, state.cursor))
    elif state.pixel_hint.shown:
        lines.append(Content.styled(state.pixel_hint.shown, "$text-warning"))
    return [line for line in lines if line is not None]


def _changed_rules(playback: Playback) -> Content | None:
    """How the rules differ from the puzzle's, and what that does to the count."""
    changed = changes(playback.rules)
    if not changed:
        return None
    first, second, third = playback.rules.order
    sentences = {
        "source": f"Sand enters at {playback.timeline.puzzle.source}.",
        "order": f"Grains try {first}, {second}, then {third}.",
        "floor": f"The floor is {counted(playback.rules.floor, 'row')} below the rock.",
    }
    now = str(playback.timeline.total)
    usual = _count(playback.cave, playback.part, Rules())
    effect = f"still {now}" if now == usual else f"{now} (normally {usual})"
    return Content.assemble(
        (" ".join(sentences[name] for name in changed), "$text-warning"),
        (f" The count is {effect}.", "bold"),
    )


def _editing_hint(state: ViewState) -> Content:
    """The cursor's tile, and what the mouse does."""
    if state.activity.has_eraser:
        hint = "Drag to erase rock."
    else:
        hint = "Drag to draw rock, or with the right button to erase it."
    return Content.assemble((str(state.cursor), "bold"), (f"  {hint}", _MUTED))
