"""The screens that open over the cave: a prompt and a question."""

from collections.abc import Callable, Mapping
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.events import Key
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from sandtui.core.limits import InputError

_Answer = TypeVar("_Answer")


class Dialog(ModalScreen[_Answer | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]

    def answer(self, answer: _Answer | None) -> None:
        """Close with an answer. Of two keys that arrive together, the second does nothing."""
        if self.is_active:
            self.dismiss(answer)

    def action_close(self) -> None:
        self.answer(None)


class Prompt(Dialog[_Answer]):
    """Asks for a line. If `read` raises `InputError`, the line stays, to be corrected."""

    def __init__(
        self,
        title: str,
        read: Callable[[str], _Answer],
        value: str = "",
        placeholder: str = "",
        complaint: str = "",
    ) -> None:
        super().__init__()
        self._title = title
        self._read = read
        # A line that is to be corrected must not be wiped by the first key.
        self._field = Input(value, placeholder, compact=True, select_on_focus=not complaint)
        self._complaint = Static(complaint, id="complaint", markup=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = self._title
            dialog.border_subtitle = "enter accepts, esc cancels"
            yield self._field
            yield self._complaint

    def on_mount(self) -> None:
        self.set_focus(self._field)  # At once, or quick typing would be lost.

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.answer(self._read(event.value))
        except InputError as error:
            self._complaint.update(str(error))


class Question(Dialog[str]):
    """Asks for one letter. `choices` gives the letters, and what each does."""

    def __init__(self, question: str, choices: Mapping[str, str]) -> None:
        super().__init__()
        self._question = question
        self._choices = choices

    def compose(self) -> ComposeResult:
        choices = [*self._choices.items(), ("esc", "Go back")]
        hints = (Content.assemble((key, "bold $text-accent"), f" {text}") for key, text in choices)
        text = Content(f"{self._question}\n\n") + Content("   ").join(hints)
        yield Static(text, classes="dialog")

    def on_key(self, event: Key) -> None:
        if event.key.lower() in self._choices:
            event.stop()
            self.answer(event.key.lower())
