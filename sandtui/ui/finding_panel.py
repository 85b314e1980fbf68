"""The panel under the cave that says what a check found."""

from textual.containers import VerticalScroll
from textual.content import Content

from sandtui.playback.finding import Finding
from sandtui.ui.panels import BORDERS, PADDING, Panel, bold, lines

_SCROLL_BAR_COLUMNS = 1


class FindingPanel(VerticalScroll, can_focus=False):
    """It is as tall as its text, up to about a third of the terminal, and hidden without one."""

    def __init__(self) -> None:
        self._text = Panel("finding")
        super().__init__(self._text)
        self.border_title = "What is wrong"

    def rows_for(self, finding: Finding | None) -> int:
        """How many rows the panel takes up when it shows this."""
        if finding is None:
            return 0
        text = _text_of(finding, has_colour=not self.app.no_color)
        width = max(self.app.size.width - BORDERS.columns - PADDING - _SCROLL_BAR_COLUMNS, 1)
        most_rows = max(self.app.size.height // 3 - 1, 1)
        return min(text.get_height({}, width), most_rows) + BORDERS.rows

    def show(self, finding: Finding | None) -> None:
        self.display = finding is not None
        if finding is None:
            return
        to_save = "s saves this cave, " if finding.is_cave_unsaved else ""
        self.border_subtitle = f"{to_save}esc closes"
        self.styles.height = self.rows_for(finding)
        self._text.show(_text_of(finding, has_colour=not self.app.no_color))


def _text_of(finding: Finding, has_colour: bool) -> Content:
    """What matters most comes first, since a small window has to scroll for the rest."""
    return lines(
        bold(finding.heading, "$text-error"),
        *(bold(mistake, "$text-warning") for mistake in finding.mistakes),
        *finding.details,
        *_key_to_the_marks(finding, has_colour),
    )


def _key_to_the_marks(finding: Finding, has_colour: bool) -> list[str]:
    key = []
    if finding.differences.extra.rows:
        key.append(f"Tiles marked {'in magenta' if has_colour else 'X'} are only in yours.")
    if finding.differences.missing.rows:
        key.append(f"Tiles marked {'in cyan' if has_colour else '?'} are missing from yours.")
    return key
