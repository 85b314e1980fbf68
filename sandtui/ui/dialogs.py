"""The help screen, and the prompt for a grain's number."""

from itertools import groupby
from operator import attrgetter
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from sandtui.core.text import whole_number
from sandtui.ui.keys import GROUPS

_HELP_COLUMNS = ("Pour", "Look"), ("Step", "Inspect", "App")
_LEGEND = (
    "# rock   o sand   + source   @ falling grain   ~ its path   * its next tile\n"
    "% rock and sand   ! breakpoint   X only in your solver's   ? missing from it"
)


class Help(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,question_mark,space,enter", "dismiss"),
        Binding("q", "app.quit"),
    ]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (78, "-wide")]  # noqa: RUF012

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog") as dialog:
            dialog.border_title, dialog.border_subtitle = "Keys", "esc closes"
            with Vertical(id="columns"):
                for titles in _HELP_COLUMNS:
                    yield Static(Content("\n\n").join(map(_group, titles)))
            yield Static(Content(_LEGEND), id="legend")

    def on_click(self) -> None:
        self.dismiss()


def _group(title: str) -> Content:
    """Keys that share a help text share a line."""
    lines = [Content.styled(title, "bold")]
    for text, bindings in groupby(GROUPS[title], attrgetter("tooltip")):
        keys = " ".join(binding.key_display or "" for binding in bindings)
        lines.append(Content.assemble((f"{keys:<10}", "bold $text-accent"), text))
    return Content("\n").join(lines)


class GoTo(ModalScreen[int]):
    """Asks for a grain from 1 to `last`. A bad entry stays in the field, to be corrected."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def __init__(self, last: int) -> None:
        super().__init__()
        self._last = last

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title, dialog.border_subtitle = "Go to grain", "esc cancels"
            yield Input(placeholder=f"1 to {self._last}", max_length=24, compact=True)
            yield Static(id="complaint", markup=False)

    def on_mount(self) -> None:
        self.set_focus(self.query_one(Input))  # At once, or quick typing would be lost.

    def on_input_submitted(self, event: Input.Submitted) -> None:
        grain = whole_number(event.value)
        if grain and grain <= self._last:
            self.dismiss(grain)
        else:
            self.query_one("#complaint", Static).update(f"Type a number from 1 to {self._last}.")
