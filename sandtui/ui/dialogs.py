"""The screens that open over the cave: help, a prompt and a question."""

from collections.abc import Callable, Mapping
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.events import Key
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from sandtui.core.limits import InputError
from sandtui.ui.keys import GROUPS

_Answer = TypeVar("_Answer")

_HELP_COLUMNS = ("Pour", "App"), ("Look", "Inspect"), ("Step", "Edit")
_LEGEND = (
    "# rock   o sand   + source   @ one grain   ~ its path   * its next tile\n"
    "% rock and sand   ! breakpoint   X only in yours   ? missing from yours"
)


class Dialog(ModalScreen[_Answer | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]

    def answer(self, answer: _Answer | None) -> None:
        """Two keys or clicks can arrive together, and the second must find the dialog gone."""
        if self.is_active:
            self.dismiss(answer)

    def action_close(self) -> None:
        self.answer(None)


class Help(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,question_mark,space,enter", "close", priority=True),
        Binding("q,Q", "app.quit", priority=True),
    ]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (78, "-wide")]  # noqa: RUF012

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog") as dialog:
            dialog.border_title, dialog.border_subtitle = "Keys", "esc closes"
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


class Prompt(Dialog[_Answer]):
    """Asks for a line. If `read` raises `InputError`, the line stays, to be corrected."""

    def __init__(
        self, title: str, read: Callable[[str], _Answer], value: str = "", placeholder: str = ""
    ) -> None:
        super().__init__()
        self._title, self._read = title, read
        self._field = Input(value, placeholder, compact=True)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title, dialog.border_subtitle = self._title, "enter accepts, esc cancels"
            yield self._field
            yield Static(id="complaint", markup=False)

    def on_mount(self) -> None:
        self.set_focus(self._field)  # At once, or quick typing would be lost.

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.answer(self._read(event.value))
        except InputError as error:
            if self.is_active:
                self.query_one("#complaint", Static).update(str(error))


class Question(Dialog[str]):
    """Asks for one of some letters."""

    def __init__(self, question: str, choices: Mapping[str, str]) -> None:
        super().__init__()
        self._question, self._choices = question, choices

    def compose(self) -> ComposeResult:
        choices = [*self._choices.items(), ("esc", "Go back")]
        hints = (Content.assemble((key, "bold $text-accent"), f" {text}") for key, text in choices)
        yield Static(
            Content(f"{self._question}\n\n") + Content("   ").join(hints), classes="dialog"
        )

    def on_key(self, event: Key) -> None:
        if event.key.lower() in self._choices:
            event.stop()
            self.answer(event.key.lower())
