"""The screens that open over the cave: a prompt and a question.

Keys that arrive in one burst keep their order only if each is done with before the app takes the
next. Textual would pass them from queue to queue. So here every binding has priority, the app hands
typed text straight to `take_text`, and an answer is acted on at once.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from sandtui.core.limits import InputError

_Answer = TypeVar("_Answer")

OnAnswer = Callable[[_Answer | None], Awaitable[None]]
"""What to do with a dialog's answer, which is None if the user gave none."""


class Dialog(ModalScreen[None], Generic[_Answer]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", priority=True)]

    def __init__(self, on_answer: OnAnswer[_Answer] | None = None) -> None:
        super().__init__()
        self._on_answer = on_answer

    async def take_text(self, text: str) -> bool:
        """Act on text that was typed or pasted. Returns False to leave it to the bindings."""
        return False

    async def answer(self, answer: _Answer | None) -> None:
        """Close with an answer. Of two clicks that arrive together, the second does nothing."""
        if not self.is_active:
            return
        self.dismiss()
        if self._on_answer:
            await self._on_answer(answer)

    async def action_close(self) -> None:
        await self.answer(None)


class _Field(Input):
    """A line of text, whose keys for editing have priority."""

    BINDINGS: ClassVar[list[BindingType]] = [
        replace(binding, priority=True) for binding in Binding.make_bindings(Input.BINDINGS)
    ]


class Prompt(Dialog[_Answer]):
    """Asks for a line. If `read` raises `InputError`, the line stays, to be corrected."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "accept", priority=True)]

    def __init__(
        self,
        title: str,
        read: Callable[[str], _Answer],
        on_answer: OnAnswer[_Answer],
        value: str = "",
        placeholder: str = "",
        explanation: str = "",
        complaint: str = "",
    ) -> None:
        super().__init__(on_answer)
        self._title = title
        self._read = read
        self._explanation = explanation
        self._is_a_correction = bool(complaint)
        self._field = _Field(value, placeholder, compact=True, select_on_focus=False)
        self._complaint = Static(complaint, id="complaint", markup=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = self._title
            dialog.border_subtitle = "enter accepts, esc cancels"
            yield self._field
            yield self._complaint
            if self._explanation:
                yield Static(self._explanation, id="explanation", markup=False)

    def on_mount(self) -> None:
        self.set_focus(self._field)  # At once, or quick typing would be lost.
        if not self._is_a_correction:  # That must not be wiped by the first key.
            self._field.select_all()

    async def take_text(self, text: str) -> bool:
        first_line = text.splitlines()[0]
        self._field.replace(first_line, *self._field.selection)
        return True

    async def action_accept(self) -> None:
        try:
            answer = self._read(self._field.value)
        except InputError as error:
            self._complaint.update(str(error))
        else:
            await self.answer(answer)


class Question(Dialog[str]):
    """Asks for one letter. `choices` gives the letters, and what each does."""

    def __init__(self, question: str, choices: Mapping[str, str], on_answer: OnAnswer[str]) -> None:
        super().__init__(on_answer)
        self._question = question
        self._choices = choices

    def compose(self) -> ComposeResult:
        choices = [*self._choices.items(), ("esc", "Go back")]
        hints = (Content.assemble((key, "bold $text-accent"), f" {text}") for key, text in choices)
        text = Content(f"{self._question}\n\n") + Content("   ").join(hints)
        yield Static(text, classes="dialog")

    async def take_text(self, text: str) -> bool:
        if text.lower() in self._choices:
            await self.answer(text.lower())
        return True
