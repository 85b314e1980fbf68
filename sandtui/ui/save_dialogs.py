"""The questions that come before a save, and before leaving unsaved work."""

import asyncio
import os
from collections.abc import Callable
from mimetypes import guess_type
from pathlib import Path

from textual.app import App
from textual.message import Message

from sandtui.core.limits import InputError
from sandtui.core.text import printable
from sandtui.core.timeline import Timeline
from sandtui.playback import film
from sandtui.playback.view_state import ViewState
from sandtui.ui.dialogs import Prompt, Question

_PICTURES = ".png", ".gif"


class Saved(Message):
    """For the main screen, once a picture is done or has failed."""


async def ask_where(
    app: App[None], state: ViewState, then: Callable[[], None] = lambda: None
) -> None:
    """Ask for a name, and save. `then` is called only if that worked."""
    file, draft = state.file, state.editor.draft

    def save(path: Path) -> None:
        with state.noting_refusal():
            if path.suffix.lower() in _PICTURES:
                app.run_worker(_export(app, state, path))
                return
            file.save(draft, path)
            state.say(f"Saved {printable(str(path))}")
            then()

    def named(path: Path | None) -> None:
        if path and file.would_replace(path):
            question = Question(f"{printable(str(path))} exists.", {"r": "Replace it"})
            app.push_screen(question, lambda choice: save(path) if choice else None)
        elif path:
            save(path)

    if draft.cave.segments:
        offer = printable(str(file.name_to_offer))
        await app.push_screen(Prompt("Save as a scan, or a .png or .gif", _path, offer), named)
    else:
        state.say("A cave without rock cannot be saved.")


async def _export(app: App[None], state: ViewState, path: Path) -> None:
    """On a thread, with a pour of its own, since a GIF of a deep cave takes many seconds."""
    from sandtui.draw import image_files  # Which loads Pillow.

    name, head = printable(str(path)), state.playback.head
    timeline, moment = Timeline(head.timeline.puzzle), head.position.grains
    state.say(f"Drawing {name}")
    with state.noting_refusal():
        await asyncio.to_thread(
            image_files.save, path, timeline, moment, film.scenes(timeline, moment)
        )
        state.say(f"Saved a picture in {name}")
    app.screen_stack[0].post_message(Saved())


async def ask_before_leaving(app: App[None], state: ViewState) -> None:
    async def chosen(choice: str | None) -> None:
        if choice == "s":
            await ask_where(app, state, then=app.exit)
        elif choice == "d":
            state.file.discard(state.editor.draft)
            app.exit()

    question = Question("The cave has unsaved changes.", {"s": "Save", "d": "Discard"})
    await app.push_screen(question, chosen)


def _path(text: str) -> Path:
    if os.path.basename(text.strip()) in ("", ".", ".."):
        raise InputError("Type the name of a file.")
    path = Path(os.path.expanduser(text.strip()))
    if not os.path.isdir(path.parent):
        raise InputError(f"There is no folder {printable(str(path.parent))}.")
    kind, _ = guess_type(path.name)
    if path.suffix.lower() not in _PICTURES and (kind or "").startswith(("image/", "video/")):
        raise InputError("A picture's name must end in .png or .gif.")
    return path
