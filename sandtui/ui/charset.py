"""Drawing on a terminal whose encoding has no box lines, blocks or arrows."""

import codecs
import locale
import sys
from io import TextIOWrapper
from typing import TextIO

_SCREEN = sys.__stdout__ if sys.platform == "win32" else sys.__stderr__  # Where Textual draws.
_STAND_INS = {
    "─╭╮╰╯": "-",
    "━": "=",
    "│╷┃": "|",
    "↓": "v",
    "↙": "/",
    "↘": "\\",
    "←": "<",
    "→": ">",
    "↑": "^",
    "…": "~",
    "▁▂▃▄▅▆▇█▀": " ",
}
_ASCII = {symbol: plain for symbols, plain in _STAND_INS.items() for symbol in symbols}


def has_unicode() -> bool:
    return _SCREEN is None or _encoding(_SCREEN) == "utf-8"


def _encoding(screen: TextIO) -> str:
    """The encoding that the terminal expects."""
    stream = codecs.lookup(screen.encoding).name
    local = codecs.lookup(locale.getencoding()).name
    # Python's UTF-8 mode hides a Latin-1 locale. An ASCII one just means that none was set.
    is_hidden = stream == "utf-8" and local != "ascii" and sys.platform != "win32"
    return local if is_hidden else stream


def use_stand_ins() -> None:
    """Write one plain character for each that the screen lacks, so that columns stay in line."""

    def stand_in(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return _ASCII.get(error.object[error.start], "?"), error.start + 1

    codecs.register_error("stand-in", stand_in)
    if isinstance(_SCREEN, TextIOWrapper):
        _SCREEN.reconfigure(encoding=_encoding(_SCREEN), errors="stand-in")
