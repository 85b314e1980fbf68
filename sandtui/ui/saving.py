"""The questions that come before a save, and before leaving unsaved work."""

import os
from collections.abc import Callable
from pathlib import Path

from textual.app import App

from sandtui.core.limits import InputError
from sandtui.core.text import printable
from sandtui.playback.view_state import ViewState
from sandtui.ui.dialogs import Prompt, Question


async def ask_where(
    app: App[None], state: ViewState, then: Callable[[], None] = lambda: None
) -> None:
    """Ask for a name, and save. `then` is called only if that worked."""
    editor = state.editor

    def save(path: Path) -> None:
        try:
            editor.save(path)
        except InputError as error:
            state.notice = str(error)
        else:
            state.notice = f"Saved {printable(str(path))}"
            then()

    def named(path: Path | None) -> None:
        if path and editor.would_replace(path):
            question = Question(f"{printable(str(path))} exists.", {"r": "Replace it"})
            app.push_screen(question, lambda choice: save(path) if choice else None)
        elif path:
            save(path)

    if editor.draft.cave.segments:
        await app.push_screen(Prompt("Save as", _path, printable(str(editor.name_to_offer))), named)
    else:
        state.notice = "A cave without rock cannot be saved."


async def ask_before_leaving(app: App[None], state: ViewState) -> None:
    async def chosen(choice: str | None) -> None:
        if choice == "s":
            await ask_where(app, state, then=app.exit)
        elif choice == "d":
            state.editor.discard()
            app.exit()

    question = Question("The cave has unsaved changes.", {"s": "Save", "d": "Discard"})
    await app.push_screen(question, chosen)


def _path(text: str) -> Path:
    if not text.strip():
        raise InputError("Type a name for the file.")
    return Path(os.path.expanduser(text.strip()))
