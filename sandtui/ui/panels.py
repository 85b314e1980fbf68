"""The panels beside the cave. All text is built as `Content`, so none is read as markup."""

from collections.abc import Iterator

from textual.content import Content
from textual.widgets import Static

from sandtui.core.count import End
from sandtui.core.decision import Candidate, Decision, Outcome
from sandtui.core.text import counted
from sandtui.core.timeline import Timeline
from sandtui.draw.ink import ARROW_GLYPHS
from sandtui.draw.scale import Size
from sandtui.playback.playback import Phase, Playback
from sandtui.playback.view_state import ViewState
from sandtui.ui import keys
from sandtui.ui.cached_widget import CachedWidget
from sandtui.ui.keys import Key

# What app.tcss takes from a panel's size.
BORDERS = Size(2, 2)
PADDING = 2


class Panel(CachedWidget, Static):
    """Text that is hidden when there is none, and costs nothing while it stays the same."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._shown = Content()
        self.auto_links = False  # Key hints can be clicked, but should not look like links.

    def show(self, content: Content | None) -> None:
        """Show this content, or with None hide the panel."""
        self.display = content is not None
        # A reactive would not do: two `Content`s are equal whatever their styles.
        if content is not None and not content.is_same(self._shown):
            self._shown = content
            height = self.styles.height
            may_change_size = height is None or height.is_auto
            self.update(content, layout=may_change_size)


def lines(*lines: Content | str) -> Content:
    return Content("\n").join(lines)


def bold(text: str, colour: str = "") -> Content:
    return Content.styled(text, f"bold {colour}")


def rule_panel(playback: Playback) -> Content | None:
    """The current grain's next move, and the reason for it. None if no move is explained."""
    decision = playback.decision_to_explain
    if decision is None:
        return None
    width = max(len(str(candidate.tile)) for candidate in decision.candidates)
    stopped = " at a breakpoint" if playback.phase is Phase.BREAKPOINT else ""
    return lines(
        bold(f"Grain {decision.grain}") + bold(stopped, "$text-error"),
        f"at {decision.tile} after {counted(decision.moves, 'move')}",
        *(_candidate(candidate, width) for candidate in decision.candidates),
        _outcome(decision, playback.timeline),
    )


def _candidate(candidate: Candidate, width: int) -> Content:
    """A line for one tile that a grain could move to. `width` is that of the widest tile."""
    move = candidate.move
    material = candidate.material
    line = f"{ARROW_GLYPHS[move]} {move:<10} {candidate.tile!s:>{width}} {material or 'untried'}"
    if candidate.taken:
        return bold(f"{line} ←", "$text-success")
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


def result_panel(state: ViewState) -> Content:
    """The counts so far, how this part ended, and what comes next.

    At the end of part 2 that is three lines, which is all that fits beside a pyramid at 80x24.
    """
    playback = state.playback
    counts = playback.counts(playback.cave, playback.rules)
    results = []
    for part, grains in counts.items():
        colour = "$text-success" if part == playback.part else ""
        results.append(bold(f"Part {part}: {counted(grains, 'grain')}", colour))
    is_lost = playback.timeline.ending.end is End.ABYSS
    ending = "The rest of the sand\nis lost in the abyss." if is_lost else "The source is blocked."
    unfinished = [part for part in keys.PARTS if part not in counts]
    return lines(*results, ending, *_what_next(state, unfinished))


def _what_next(state: ViewState, unfinished: list[int]) -> list[Content]:
    if not state.sequel.part_two_follows:
        return [key.hint() for key in _offers(state, unfinished)]
    if state.playback.paused:
        return [keys.PAUSE.labelled("Go on to part 2").hint()]
    return [Content("Next, part 2: a floor.")]


def _offers(state: ViewState, unfinished: list[int]) -> Iterator[Key]:
    for part in unfinished:
        yield keys.PARTS[part].labelled(f"Pour part {part}")
    if state.playback.timeline.lost:
        yield keys.STEP.labelled("Step the lost grain")
