"""The dialogs for saving the cave or a picture of it, and for leaving unsaved work."""

import os
from collections.abc import Awaitable, Callable
from functools import partial
from mimetypes import guess_type
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import Static

from sandtui.core.limits import InputError
from sandtui.core.text import as_a_sentence, printable
from sandtui.playback.view_state import ViewState
from sandtui.ui.dialogs import Dialog, OnAnswer, Prompt, Question

if TYPE_CHECKING:
    from sandtui.playback.export import Export

_PICTURES = ".png", ".gif"
_SECONDS_A_LOOK = 0.1


class Saved(Message):
    """Tells the main screen that there is a new notice to show."""


class Save:
    """Owns one attempt to save: it asks for a name until that works, or the user gives up."""

    def __init__(
        self, app: App[None], state: ViewState, on_scan_saved: Callable[[], None] = lambda: None
    ) -> None:
        self._app = app
        self._state = state
        self._on_scan_saved = on_scan_saved
        self._close_up = state.camera.close_up
        self._typed = ""
        self._may_replace = False
        """Whether the user has agreed to replace the file whose name was last typed."""

    async def start(self) -> None:
        """Raises `InputError` if there is nothing to save."""
        state = self._state
        if not state.editor.draft.cave.segments:
            raise InputError("A cave without rock cannot be saved.")
        offer = state.file.name_to_offer if state.has_a_scan_to_save else state.file.picture_name
        self._typed = printable(str(offer))
        await self._ask()

    async def _ask(self, complaint: str = "") -> None:
        subject = "this view" if self._close_up else "the whole cave"
        explanation = (
            f"End the name in .gif or .png for a picture of {subject}.\n"
            "Any other name saves the rock, as a puzzle input."
        )
        prompt = Prompt(
            "Save as",
            self._read,
            self._on_name,
            self._typed,
            explanation=explanation,
            complaint=as_a_sentence(complaint),
        )
        await self._app.push_screen(prompt)

    def _read(self, text: str) -> Path:
        self._typed = text
        return _path_in(text)

    async def _on_name(self, path: Path | None) -> None:
        if path is None:
            return
        self._may_replace = False
        await self._with_leave_to_write(path, partial(self._save, path))

    async def _with_leave_to_write(self, path: Path, write: Callable[[], Awaitable[None]]) -> None:
        """Call `write`, but ask first if it would replace a file that the user has not given up."""
        exists = f"{printable(str(path))} exists."

        async def on_choice(choice: str | None) -> None:
            if choice:
                self._may_replace = True
                await write()
            else:
                await self._ask(exists)

        if self._may_replace or not self._state.file.would_replace(path):
            await write()
        else:
            await self._app.push_screen(Question(exists, {"r": "Replace it"}, on_choice))

    async def _save(self, path: Path) -> None:
        if path.suffix.lower() in _PICTURES:
            await self._draw_picture(path)
            return
        try:
            self._state.file.save(self._state.editor.draft, path)
        except InputError as error:
            await self._ask(str(error))
        else:
            self._announce(f"Saved {printable(str(path))}")
            self._on_scan_saved()

    async def _draw_picture(self, path: Path) -> None:
        from sandtui.playback.export import Export  # Which loads Pillow.

        head = self._state.playback.head
        export = Export(path, head.timeline.puzzle, head.position.grains, self._close_up)
        await self._app.push_screen(Drawing(export, self._on_drawn))

    async def _on_drawn(self, export: "Export | None") -> None:
        if export:  # A file may have taken its name in the meantime.
            await self._with_leave_to_write(export.path, partial(self._save_picture, export))

    async def _save_picture(self, export: "Export") -> None:
        try:
            export.save()
        except InputError as error:
            await self._ask(str(error))
        else:
            self._announce(f"Saved a picture in {printable(str(export.path))}")

    def _announce(self, notice: str) -> None:
        self._state.say(notice)
        main_screen = self._app.screen_stack[0]
        main_screen.post_message(Saved())


class Drawing(Dialog["Export"]):
    """Shows how far a picture has got. It answers with the export once that is done."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,Q", "app.quit", priority=True)]

    def __init__(self, export: "Export", on_answer: OnAnswer["Export"]) -> None:
        super().__init__(on_answer)
        self._export = export
        self._progress = Static(classes="dialog", markup=False)
        self._progress.border_subtitle = "esc cancels"

    def compose(self) -> ComposeResult:
        yield self._progress

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_A_LOOK, self._look)
        self._show_progress()

    def on_unmount(self) -> None:
        self._export.cancel()

    def _look(self) -> None:
        if self._export.is_done:
            self.app.call_later(self.answer, self._export)  # This timer ends with the dialog.
        else:
            self._show_progress()

    def _show_progress(self) -> None:
        export = self._export
        name = printable(str(export.path))
        self._progress.update(f"Drawing {name}: grain {export.grains_drawn} of {export.moment}")


async def ask_before_leaving(app: App[None], state: ViewState) -> None:
    async def chosen(choice: str | None) -> None:
        if choice == "s":
            await Save(app, state, on_scan_saved=app.exit).start()
        elif choice == "d":
            state.file.discard(state.editor.draft)
            app.exit()

    question = Question("The cave has unsaved changes.", {"s": "Save", "d": "Discard"}, chosen)
    await app.push_screen(question)


def _path_in(text: str) -> Path:
    """The path that was typed. Raises `InputError` if nothing could be saved there."""
    name = text.strip()
    if os.path.basename(name) in ("", ".", ".."):
        raise InputError("Type the name of a file.")
    path = Path(os.path.expanduser(name))
    if not os.path.isdir(path.parent):
        raise InputError(f"There is no folder {printable(str(path.parent))}.")
    kind, _ = guess_type(path.name)
    is_meant_for_a_picture = (kind or "").startswith(("image/", "video/"))
    if is_meant_for_a_picture and path.suffix.lower() not in _PICTURES:
        raise InputError("A picture's name must end in .png or .gif.")
    return path
