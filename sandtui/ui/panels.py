"""The panels, and what each says. All text is built as `Content`, so none is read as markup."""

from textual.content import Content
from textual.widgets import Static

from sandtui.check import report
from sandtui.check.verdicts import Wrong
from sandtui.core.count import End
from sandtui.core.decision import Candidate, Decision, Outcome
from sandtui.core.geometry import Point
from sandtui.core.rules import Move
from sandtui.core.text import counted
from sandtui.core.timeline import EMPTY, SOLID, Timeline
from sandtui.ui.hints import hint
from sandtui.ui.playback import Playback, State
from sandtui.ui.session import Session

_ARROWS = {Move.DOWN: "↓", Move.LEFT: "↙", Move.RIGHT: "↘"}


class Panel(Static):
    """Text that is hidden when there is none, and costs nothing while it stays the same."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.auto_links = False  # Key hints can be clicked, but should not look like links.
        self._shown = Content()

    def show(self, content: Content | None) -> None:
        self.display = content is not None
        if content is not None and not content.is_same(self._shown):
            self._shown = content
            height = self.styles.height
            self.update(content, layout=height is None or height.is_auto)


def _lines(*lines: Content | str) -> Content:
    return Content("\n").join(lines)


def _bold(text: str, colour: str = "") -> Content:
    return Content.styled(text, f"bold {colour}")


def rule_panel(session: Session) -> Content:
    playback, decision = session.playback, session.decision
    if session.is_streaming:
        return _lines("Too fast to explain each move.", "", hint("pause"), hint("slower"))
    if decision is None:
        why = "sand" if playback.timeline.total else "rock"
        return _lines(_bold("No more grains"), "", f"The source is blocked by {why}.")
    width = max(len(str(candidate.tile)) for candidate in decision.candidates)
    at_breakpoint = playback.state is State.BREAKPOINT
    return _lines(
        _bold(f"Grain {decision.grain}"),
        f"at {decision.tile} after {counted(decision.moves, 'move')}",
        _bold(f"Stopped: breakpoint at {decision.tile}", "$text-error") if at_breakpoint else "",
        *(_candidate(candidate, width) for candidate in decision.candidates),
        "",
        _outcome(decision, playback.timeline),
    )


def _candidate(candidate: Candidate, width: int) -> Content:
    move, tile, material = candidate
    line = f"{_ARROWS[move]} {move:<10} {tile!s:>{width}} {material or 'not tried'}"
    if candidate.taken:
        return _bold(f"{line} ← taken", "$text-success")
    return Content(line) if material else Content.styled(line, "$foreground-muted")


def _outcome(decision: Decision, timeline: Timeline) -> str:
    match decision.outcome:
        case Outcome.MOVES:
            return f"It moves {decision.taken.move}, to the first tile that is free."
        case Outcome.RESTS:
            return "It rests here: none of the three tiles is free."
        case Outcome.BLOCKS_SOURCE:
            return "No tile is free, so it rests here and blocks the source."
        case Outcome.LOST:
            return f"It is lost: it has passed the lowest rock, at y={timeline.puzzle.bottom - 1}."


def tile_panel(playback: Playback, tile: Point) -> Content:
    timeline = playback.timeline
    puzzle, number = timeline.puzzle, timeline.number(tile)
    is_filled = number <= playback.head.position.grains
    if puzzle.cave.has_rock(tile):
        what, story = "rock", "Drawn by scan line {}:\n{} -> {}".format(*puzzle.cave.drawn_by(tile))
    elif number == SOLID:
        what, story = "floor", f"{counted(playback.rules.floor, 'row')} below the lowest rock."
    elif is_filled:
        what, story = "sand", f"Grain {number} rests here."
    elif number != EMPTY:
        what, story = "air", f"Grain {number} will fill it."
    elif playback.is_finding_out:
        what, story = "air", f"Pouring ahead to find its grain: {timeline.recorded}"
    else:
        what, story = "air", "No grain ever fills it."
    title = _bold(f"{tile}: {what}" + ", the source" * (tile == puzzle.source))
    if tile in playback.breakpoints:
        title += _bold("  breakpoint", "$text-error")
    return _lines(title, story)


def result_panel(session: Session, overflows: bool) -> Content:
    playback = session.playback
    ending, counts = playback.timeline.ending, playback.counts(playback.rules)
    why = "sand falls into the abyss" if ending.end is End.ABYSS else "the source is blocked"
    grains = counted(ending.grains, "grain")
    lines = [_bold(f"Part {playback.part}: {grains}", "$text-success") + f" at rest, and {why}."]
    other = playback.other_part
    if other in counts:
        lines.append(_bold(f"Part {other}: {counted(counts[other], 'grain')}"))
    hints = [
        hint(f"part({other})", f"{'See' if other in counts else 'Pour'} part {other}"),
        hint("restart"),
    ]
    if ending.end is End.ABYSS:
        hints.append(hint("step_move(1)", "Lost grain"))
    if overflows:
        hints.append(hint("zoom", "Zoom out"))
    return _lines(*lines, Content("   ").join([*hints, hint("dismiss")]))


def finding_panel(finding: Wrong) -> Content:
    heading, *details = report.finding(finding)
    return _bold(heading) + " " + " ".join(details)
