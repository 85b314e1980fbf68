"""Keeping the terminal's pictures up to date.

1. Pixels come on once the terminal has replied, so the first frame never waits for that.
2. A frame is sent only when the last has been acknowledged. A slow terminal gets fewer.
3. Before the app lets go of the terminal, it erases its pictures and collects the last reply.
"""

import asyncio
import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from textual.geometry import Region
from textual.widget import Widget

from sandtui.ui.internals import HookedApp
from sandtui.ui.pixels import replies

if TYPE_CHECKING:
    from sandtui.ui.pixels.image import TerminalImage

_FIRST_NUMBER = 214  # Any that is not one of the terminal's own sixteen colours.


class Graphics:
    def __init__(self, app: HookedApp, choice: str) -> None:
        """`choice` is that of `--pixels`."""
        self.protocol: str | None = None
        self.replies = replies.Replies(self._on_receipt)
        self._app, self._choice = app, choice
        self._images: dict[Widget, TerminalImage] = {}
        self._is_connected = False
        self._loop: asyncio.AbstractEventLoop | None = None

    def start(self, on_start: Callable[[], object]) -> None:
        if replies.is_worth_asking(self._choice):
            self._loop, self._on_start = asyncio.get_running_loop(), on_start
            self._app.before_letting_go(self._disconnect)
            self._app.app_resume_signal.subscribe(self._app, self._connect, immediate=True)
            self._connect()

    def image_of(self, widget: Widget) -> "TerminalImage | None":
        """None while there are no pixels to draw with."""
        if self.protocol and widget not in self._images:
            from sandtui.ui.pixels.image import TerminalImage

            number = _FIRST_NUMBER + len(self._images)
            self._images[widget] = TerminalImage(widget, number, self.protocol)
        return self._images.get(widget)

    def note_text(self, written: Iterable[Region]) -> None:
        if self.protocol == "sixel":
            for region in written:
                for image in self._images.values():
                    image.note_text(region)
        self.flush()

    def flush(self) -> None:
        is_ready = self._is_connected and not self.replies.are_due
        if is_ready and (
            text := "".join(image.update(replies.cell()) for image in self._images.values())
        ):
            self._send(text)

    def _connect(self, _: object = None) -> None:
        self._is_connected = True
        self._send(replies.QUESTIONS if self._choice == "auto" and not self.protocol else "")

    def _disconnect(self) -> None:
        if self._is_connected:
            self._is_connected = False
            self._app.write("".join(image.erase() for image in self._images.values()))
            self.replies.wait()

    def _send(self, text: str) -> None:
        if sys.platform == "win32":  # Where a reply could not be kept from the keys.
            self._app.write(text)
            self._on_receipt()
        else:
            self.replies.expect()
            self._app.write(text + replies.RECEIPT)

    def _on_receipt(self) -> None:
        if self._loop and self._is_connected:
            self._loop.call_soon_threadsafe(self.flush if self.protocol else self._choose)

    def _choose(self) -> None:
        is_auto = self._choice == "auto"
        self.protocol = replies.protocol_in(self.replies.heard) if is_auto else self._choice
        # Within a synchronised update, kitty shows nothing of an image that has been replaced.
        self._app.may_synchronise = self.protocol != "kitty"
        self._on_start()
