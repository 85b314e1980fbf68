"""The panels beside the cave. All text is built as `Content`, so none is read as markup."""

from textual.content import Content
from textual.widgets import Static

from sandtui.core.count import End
from sandtui.core.decision import Candidate, Decision, Outcome
from sandtui.core.text import counted
from sandtui.core.timeline import Timeline
from sandtui.draw.ink import ARROW_GLYPHS
from sandtui.playback.finding import Finding
from sandtui.playback.playback import Playback, State
from sandtui.playback.view_state import ViewState
from sandtui.ui import keys

_ERROR_LINES = 4  # The last of them. The report has more.
_MARKS_IN_COLOUR = (
    "Tiles marked in magenta are only in yours.",
    "Tiles marked in cyan are missing from yours.",
)
_MARKS_WITHOUT_COLOUR = (
    "Tiles marked X are only in yours.",
    "Tiles marked ? are missing from yours.",
)


class Panel(Static):
    """Text that is hidden when there is none, and costs nothing while it stays the same."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._shown = Content()
        self.auto_links = False  # Key hints can be clicked, but should not look like links.

    def show(self, content: Content | None) -> None:
        self.display = content is not None
        # A reactive would not do: two `Content`s are equal whatever their styles.
        if content is not None and not content.is_same(self._shown):
            self._shown = content
            height = self.styles.height
            self.update(content, layout=height is None or height.is_auto)


def lines(*lines: Content | str) -> Content:
    return Content("\n").join(lines)


def _bold(text: str, colour: str = "") -> Content:
    return Content.styled(text, f"bold {colour}")


def rule_panel(playback: Playback) -> Content:
    if playback.shown_flow:
        return lines("Too fast to explain each move.", "", keys.PAUSE.hint(), keys.SLOWER.hint())
    if (decision := playback.decision_to_explain) is None:
        why = "sand" if playback.timeline.total else "rock"
        return lines(_bold("No more grains"), "", f"The source is blocked by {why}.")
    width = max(len(str(candidate.tile)) for candidate in decision.candidates)
    stopped = " at a breakpoint" if playback.state is State.BREAKPOINT else ""
    return lines(
        _bold(f"Grain {decision.grain}") + _bold(stopped, "$text-error"),
        f"at {decision.tile} after {counted(decision.moves, 'move')}",
        *(_candidate(candidate, width) for candidate in decision.candidates),
        _outcome(decision, playback.timeline),
    )


def _candidate(candidate: Candidate, width: int) -> Content:
    move, tile, material = candidate
    line = f"{ARROW_GLYPHS[move]} {move:<10} {tile!s:>{width}} {material or 'untried'}"
    if candidate.taken:
        return _bold(f"{line} ←", "$text-success")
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
    playback = state.playback
    counts = playback.counts(playback.cave, playback.rules)
    colours = {playback.part: "$text-success"}
    results = (
        _bold(f"Part {part}: {counted(grains, 'grain')}", colours.get(part, ""))
        for part, grains in counts.items()
    )
    is_lost = playback.timeline.ending.end is End.ABYSS
    ending = "The rest of the sand\nis lost in the abyss." if is_lost else "The source is blocked."
    if state.show.part_two_follows:
        after = keys.PAUSE.hint("Go on to part 2") if playback.paused else "Next, part 2: a floor."
        return lines(*results, ending, after)
    others = [part for part in keys.PARTS if part not in counts]
    return lines(*results, ending, *(keys.PARTS[part].hint(f"Pour part {part}") for part in others))


def finding_panel(finding: Finding, has_colour: bool) -> Content:
    """What matters most comes first, since a small window has to scroll for the rest."""
    heading, *error = finding.failure or finding.sentences[:1]
    sentences = finding.sentences if finding.failure else finding.sentences[1:]
    causes = (
        Content.assemble(
            (f"Consistent with: {suspect.name}. ", "bold $text-warning"), suspect.advice
        )
        for suspect in finding.suspects
    )
    marks = _MARKS_IN_COLOUR if has_colour else _MARKS_WITHOUT_COLOUR
    key = [mark for mark, tiles in zip(marks, finding.differences, strict=True) if tiles.rows]
    details = [
        " ".join(sentences),
        *error[-_ERROR_LINES:],
        " ".join([*key, *map(str.strip, finding.hints)]),
    ]
    return lines(_bold(heading, "$text-error"), *causes, *filter(None, details))
