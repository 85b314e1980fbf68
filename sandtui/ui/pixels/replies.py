"""Asking the terminal what it can show, and keeping its replies apart from the keys."""

import os
import re
import struct
import sys
from collections.abc import Callable
from threading import Event
from time import monotonic

from sandtui.core.geometry import Point

RECEIPT = "\x1b[c"
"""Every terminal replies to this, once it has dealt with all that came before."""
QUESTIONS = "\x1b[>0q\x1b[?1;1;0S"
"""Its name, and how many colours its sixel has."""
PATIENCE = 2.0
"""Seconds, after which a reply is no longer waited for. It is still no key when it comes."""

_REPLY = re.compile(r"\x1bP>\|[^\x1b]*\x1b\\|\x1b\[\?[\d;]*[Sc]")
_START_OF_ONE = re.compile(r"\x1b(P(>(\|[^\x1b]*\x1b?)?)?|\[(\?[\d;]*)?)?\Z")
_LEAST_KITTY, _LEAST_COLOURS = (0, 28), 64  # The first with placeholders, and a picture's palette.
_WINDOWS_TERMINALS_CELL = Point(10, 20)


def is_worth_asking(choice: str) -> bool:
    """Unless pixels are asked for, only a terminal that is known to show them hears a word."""
    env = os.environ
    is_multiplexed = env.keys() & {"TMUX", "STY", "ZELLIJ"} or re.match("tmux|screen", _term())
    has_a_hint = env.keys() & {"KONSOLE_VERSION", "XTERM_VERSION"} or re.search(
        "kitty|ghostty", _term()
    )
    return not is_multiplexed and (bool(has_a_hint) if choice == "auto" else choice != "off")


def protocol_in(replies: str) -> str | None:
    """Hints in the environment are inherited by other terminals, so the name decides."""
    if kitty := re.search(r"\|kitty\((\d+)\.(\d+)", replies):
        return "kitty" if (int(kitty[1]), int(kitty[2])) >= _LEAST_KITTY else None
    if "|ghostty " in replies:
        return "kitty"
    sixel = re.search(r"\|(?:XTerm|Konsole).*\[\?1;0;(\d+)S", replies)
    return "sixel" if sixel and int(sixel[1]) >= _LEAST_COLOURS and _measured_cell() else None


def cell() -> Point:
    """A character's width and height, in pixels."""
    return _measured_cell() or _WINDOWS_TERMINALS_CELL


def _measured_cell() -> Point | None:
    if sys.platform == "win32" or not os.isatty(2):
        return None
    import fcntl
    import termios

    rows, columns, width, height = struct.unpack("4H", fcntl.ioctl(2, termios.TIOCGWINSZ, bytes(8)))
    is_known = 0 < columns <= width and 0 < rows <= height
    return Point(width // columns, height // rows) if is_known else None


def _term() -> str:
    return os.environ.get("TERM", "")


class Replies:
    """Sits between the keyboard and Textual, on the thread that reads it."""

    def __init__(self, on_receipt: Callable[[], object]) -> None:
        self.heard = ""
        """All but the receipts."""
        self._on_receipt, self._held = on_receipt, ""
        self._receipt, self._deadline = Event(), 0.0

    @property
    def are_due(self) -> bool:
        return not self._receipt.is_set() and monotonic() < self._deadline

    def expect(self) -> None:
        self._receipt.clear()
        self._deadline = monotonic() + PATIENCE

    def wait(self) -> None:
        self._receipt.wait(max(self._deadline - monotonic(), 0))

    def keys_in(self, text: str) -> str:
        """A reply may come in pieces, so what could be the start of one is held back."""
        text, self._held = _REPLY.sub(self._hear, self._held + text), ""
        if self.are_due and (start := _START_OF_ONE.search(text)):
            text, self._held = text[: start.start()], start[0]
        return text

    def _hear(self, reply: re.Match[str]) -> str:
        if reply[0].endswith("c"):
            self._receipt.set()
            self._on_receipt()
        else:
            self.heard += reply[0]
        return ""
