"""Questions for the terminal, and keeping its replies apart from the keys."""

import re
import shutil
from collections.abc import Callable
from threading import Event
from time import monotonic
from typing import NamedTuple

from sandtui.core.geometry import Point

RECEIPT = "\x1b[c"
"""Every terminal replies to this with its attributes, once it has dealt with all before it."""
CELL_QUESTION = "\x1b[16t\x1b[?2;1;0S"
"""Its cell's size, and the room that it has for sixel. By default xterm tells only the latter."""
QUESTIONS = f"\x1b[>0q\x1b[?1;1;0S{CELL_QUESTION}"
"""Its name, the colours of its sixel, and its cell's size. Some terminals print these as text."""
PATIENCE = 2.0
"""Seconds, after which a reply is no longer waited for. It is still no key when it comes."""

_REPLY = re.compile(
    r"""
    \x1bP>\| (?P<name>[^\x1b]*) \x1b\\
    | \x1b\[\? (?P<attributes>[\d;]*) c
    | \x1b\[\? (?: 1;0;(?P<colours>\d{1,9}) | 2;0;(?P<room>\d{1,9};\d{1,9}) | [\d;]* ) S
    | \x1b\[6; (?P<height>\d{1,4}) ; (?P<width>\d{1,4}) t
    """,
    re.VERBOSE,
)
_START_OF_ONE = re.compile(r"\x1b(P(>(\|[^\x1b]*\x1b?)?)?|\[([?6][\d;]*)?)?\Z")
_SIXEL = "4"


class Heard(NamedTuple):
    """What the terminal has said of itself."""

    attributes: str = ""
    """Its class and then its features, as in `62;4;22`."""
    name: str = ""
    colours: int = 0
    """How many a sixel picture may have."""
    cell: Point | None = None
    """A character's width and height, in pixels."""
    cell_by_room: Point | None = None
    """The same, as worked out from the room for sixel. That may be a limit, and not the window."""

    @property
    def has_sixel(self) -> bool:
        _class, *features = self.attributes.split(";")
        return _SIXEL in features


class Replies:
    """Sits between the keyboard and Textual, on the thread that reads it. Owns what was heard."""

    def __init__(self, on_receipt: Callable[[], object]) -> None:
        self.heard = Heard()
        self._on_receipt = on_receipt
        self._held = ""
        self._has_receipt = Event()
        self._deadline = 0.0

    @property
    def are_due(self) -> bool:
        return not self._has_receipt.is_set() and monotonic() < self._deadline

    def expect(self) -> None:
        """Take note that a receipt is being asked for."""
        self._has_receipt.clear()
        self._deadline = monotonic() + PATIENCE

    def wait(self) -> None:
        """Block until no reply is due."""
        self._has_receipt.wait(max(self._deadline - monotonic(), 0))

    def keys_in(self, text: str) -> str:
        """The text without any replies. What could be the first piece of one is held back."""
        keys = _REPLY.sub(self._hear, self._held + text)
        start = _START_OF_ONE.search(keys) if self.are_due else None
        self._held = start[0] if start else ""
        return keys.removesuffix(self._held)

    def _hear(self, reply: re.Match[str]) -> str:
        if reply["attributes"] is not None:
            self.heard = self.heard._replace(attributes=reply["attributes"])
            self._has_receipt.set()
            self._on_receipt()
        elif reply["name"]:
            self.heard = self.heard._replace(name=reply["name"])
        elif reply["colours"]:
            self.heard = self.heard._replace(colours=int(reply["colours"]))
        elif reply["width"]:
            cell = Point(int(reply["width"]), int(reply["height"]))
            self.heard = self.heard._replace(cell=cell if cell.x and cell.y else None)
        elif reply["room"]:
            by_room = _cell_in(reply["room"]) or self.heard.cell_by_room
            self.heard = self.heard._replace(cell_by_room=by_room)
        return ""


def _cell_in(room: str) -> Point | None:
    """A character's size, if the window's characters fill a room such as `720;456` exactly."""
    width, height = map(int, room.split(";"))
    columns, rows = shutil.get_terminal_size()
    is_filled = width > 0 and height > 0 and width % columns == 0 and height % rows == 0
    return Point(width // columns, height // rows) if is_filled else None
