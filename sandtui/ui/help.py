"""The screen that lists the keys."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from sandtui.ui.dialogs import Dialog
from sandtui.ui.keys import GROUPS

_HELP_COLUMNS = ("Pour", "App"), ("Look", "Inspect"), ("Step", "Edit")
_LEGEND = (
    "# rock   o sand   + source   @ one grain   ~ its path   * its next tile\n"
    "% rock and sand   ! breakpoint   X only in yours   ? missing from yours"
)


class Help(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,question_mark,space,enter", "close", priority=True),
        Binding("q,Q", "app.quit", priority=True),
    ]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (78, "-wide")]  # noqa: RUF012

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog") as dialog:
            dialog.border_title = "Keys"
            dialog.border_subtitle = "esc closes"
            with Vertical(id="columns"):
                for titles in _HELP_COLUMNS:
                    yield Static(Content("\n").join(map(_group, titles)))
            yield Static(Content(_LEGEND), id="legend")

    def on_click(self) -> None:
        self.answer(None)


def _group(title: str) -> Content:
    shown = {text: " ".join(map(str, keys)) for text, keys in GROUPS[title].items()}
    width = max(map(len, shown.values())) + 1
    lines = (
        Content.assemble((keys.ljust(width), "bold $text-accent"), text)
        for text, keys in shown.items()
    )
    return Content("\n").join([Content.styled(title, "bold"), *lines, ""])
