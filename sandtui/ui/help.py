"""The screen that lists the keys."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from sandtui.ui.dialogs import Dialog
from sandtui.ui.keys import ESSENTIALS, GROUPS, Group
from sandtui.ui.panels import bold, lines

_HELP_COLUMNS = ("Pour", "Draw"), ("Look", "App"), ("Step", "Inspect")
_LEGEND = (
    "# rock   o sand   + source   @ one grain   ~ its path   * its next tile\n"
    "! breakpoint   X only in yours   ? missing from yours"
)


class Help(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,question_mark,f1,space,enter", "close", priority=True),
        Binding("q,Q", "app.quit", priority=True),
    ]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (78, "-wide")]  # noqa: RUF012

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog") as dialog:
            dialog.border_title = "Keys"
            dialog.border_subtitle = "esc closes"
            essentials = _lines_of(ESSENTIALS, "bold")
            half = len(essentials) // 2
            with Vertical(id="essentials", classes="columns"):
                yield Static(lines(*essentials[:half]))
                yield Static(lines(*essentials[half:]))
            with Vertical(classes="columns"):
                for titles in _HELP_COLUMNS:
                    yield Static(lines(*map(_section, titles)))
            yield Static(Content(_LEGEND), id="legend")

    async def on_click(self) -> None:
        await self.answer(None)


def _section(title: str) -> Content:
    return lines(bold(title), *_lines_of(GROUPS[title], "$foreground-muted"), "")


def _lines_of(group: Group, style: str) -> list[Content]:
    """A line for each thing that can be done: its keys, and then the words in this style."""
    shown = {text: " ".join(map(str, keys)) for text, keys in group.items()}
    width = max(map(len, shown.values())) + 1
    return [
        Content.assemble((keys.ljust(width), "bold $text-accent"), (text, style))
        for text, keys in shown.items()
    ]
