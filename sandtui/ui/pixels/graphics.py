"""Keeping the terminal's pictures up to date.

1. Pixels come on once the terminal has replied, so the first frame never waits for that.
2. A frame is sent only when the last has been acknowledged. A slow terminal gets fewer.
3. A terminal that tells the size of its characters is asked again with each frame, since its font
   may change. If the window shows that it has, the question goes ahead of the frame.
4. Before the app lets go of the terminal, it erases its pictures and collects the last reply.
"""

import asyncio
from collections.abc import Callable, Iterable
from contextvars import copy_context
from enum import Enum, auto
from typing import TYPE_CHECKING

from textual.geometry import Region
from textual.widget import Widget

from sandtui.ui.internals import HookedApp
from sandtui.ui.pixels import terminals
from sandtui.ui.pixels.replies import CELL_QUESTION, QUESTIONS, RECEIPT, Replies

if TYPE_CHECKING:
    from sandtui.ui.pixels.image import TerminalImage

_FIRST_NUMBER = 214  # Any that is not one of the terminal's own sixteen colours.


class _Stage(Enum):
    """What the next receipt tells."""

    ATTRIBUTES = auto()
    DETAILS = auto()
    PICTURES = auto()


class Graphics:
    """Owns the conversation with the terminal: the protocol that it gets, and each picture."""

    def __init__(self, app: HookedApp, choice: str) -> None:
        """`choice` is that of `--pixels`."""
        self.protocol: str | None = None
        self.replies = Replies(self._on_receipt)
        self._app = app
        self._choice = choice
        self._stage = _Stage.ATTRIBUTES
        self._images: dict[Widget, TerminalImage] = {}
        self._is_connected = False
        self._measured_cell = terminals.measured_cell()

    def start(self, on_choice: Callable[[str], object]) -> None:
        """Begin to ask. `on_choice` is called at the end, with any remark on a lack of pixels."""
        if terminals.may_be_asked(self._choice):
            self._loop = asyncio.get_running_loop()
            self._context = copy_context()  # Textual finds the running app in it.
            self._on_choice = on_choice
            self._app.before_letting_go(self._disconnect)
            self._app.app_resume_signal.subscribe(self._app, self._connect, immediate=True)
            self._connect()

    def image_of(self, widget: Widget) -> "TerminalImage | None":
        """The widget's picture, or None while there are no pixels to draw with."""
        if self.protocol and widget not in self._images:
            from sandtui.ui.pixels.image import TerminalImage

            number = _FIRST_NUMBER + len(self._images)
            self._images[widget] = TerminalImage(widget, number, self.protocol)
        return self._images.get(widget)

    def note_text(self, written: Iterable[Region]) -> None:
        """Mend the pictures after text has been written, which wipes sixel."""
        if self.protocol != "kitty":
            for region in written:
                for image in self._images.values():
                    image.note_text(region)
        self.flush()

    def flush(self) -> None:
        """Send whatever has changed, if the terminal is ready for it."""
        if not (self._images and self._is_connected) or self.replies.are_due:
            return
        heard = self.replies.heard
        measured_cell = terminals.measured_cell()
        may_have_a_new_font = measured_cell != self._measured_cell
        self._measured_cell = measured_cell
        must_ask = terminals.is_cell_from_a_reply(heard)
        if must_ask and may_have_a_new_font:
            self._send(CELL_QUESTION)
            return
        cell = terminals.cell_size(heard)
        if text := "".join(image.update(cell) for image in self._images.values()):
            self._send(text + CELL_QUESTION if must_ask else text)

    def _connect(self, _: object = None) -> None:
        self._is_connected = True
        self._send("")

    def _disconnect(self) -> None:
        if self._is_connected:
            self._is_connected = False
            self._app.write("".join(image.erase() for image in self._images.values()))
            self.replies.wait()

    def _send(self, text: str) -> None:
        self.replies.expect()
        self._app.write(text + RECEIPT)

    def _on_receipt(self) -> None:
        """Called on the thread that reads the keyboard."""
        if self._is_connected:
            self._loop.call_soon_threadsafe(self._go_on, context=self._context)

    def _go_on(self) -> None:
        if not self._is_connected:
            return
        is_first_reply = self._stage is _Stage.ATTRIBUTES
        if self._stage is _Stage.PICTURES:
            self.flush()
        elif is_first_reply and terminals.may_be_asked_more(self._choice, self.replies.heard):
            self._stage = _Stage.DETAILS
            self._send(QUESTIONS)
        else:
            self._stage = _Stage.PICTURES
            self._choose()

    def _choose(self) -> None:
        heard = self.replies.heard
        self.protocol = terminals.protocol_for(self._choice, heard)
        # Within a synchronised update, kitty shows nothing of an image that has been replaced.
        self._app.may_synchronise = self.protocol != "kitty"
        self._on_choice("" if self.protocol else terminals.why_no_pixels(self._choice, heard))
