"""Drawing on a terminal whose encoding has no box lines, blocks or arrows."""

import codecs
import sys
from io import TextIOWrapper

_SCREEN = sys.__stdout__ if sys.platform == "win32" else sys.__stderr__  # Where Textual draws.
_STAND_INS = {"─╭╮╰╯": "-", "━": "=", "│╷┃": "|", "↓": "v", "↙": "/", "↘": "\\", "←": "<"}
_STAND_INS |= {"→": ">", "↑": "^", "…": "~", "▁▂▃▄▅▆▇█▀": " "}
_ASCII = {symbol: plain for symbols, plain in _STAND_INS.items() for symbol in symbols}


def has_unicode() -> bool:
    return _SCREEN is None or codecs.lookup(_SCREEN.encoding).name == "utf-8"


def use_stand_ins() -> None:
    """One plain character for each that cannot be written, so that columns stay in line."""

    def stand_in(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return _ASCII.get(error.object[error.start], "?"), error.start + 1

    codecs.register_error("stand-in", stand_in)
    if isinstance(_SCREEN, TextIOWrapper):
        _SCREEN.reconfigure(errors="stand-in")
