"""Which terminals get pixels. `choice` is always that of `--pixels`.

1. A multiplexer gets none, and is asked nothing: tmux claims sixel that it cannot pass on.
2. Any other terminal is asked for its attributes, which is safe anywhere.
3. Only one that has sixel, or whose `TERM` promises kitty's protocol, is asked more.
4. With `auto`, pixels go only to a terminal that is known to show them rightly and cheaply.
"""

import os
import re
import struct
import sys

from sandtui.core.geometry import Point
from sandtui.ui.pixels.replies import Heard

_LEAST_KITTY = 0, 28  # The first with placeholders.
_LEAST_FOOT = 1, 17  # The first that gives its cell in real pixels on a scaled screen.
_LEAST_COLOURS = 64  # For a picture's palette.
_GOOD_AT_SIXEL = "XTerm", "Konsole", "foot"
_WINDOWS_TERMINAL = "61;4;6;7;14;"  # How its attributes start. It does not tell its name.
_USUAL_CELL = Point(10, 20)  # The VT340's.
_MADE_UP_WINDOW = 640, 480  # What Windows' ssh tells the system of every window.


def may_be_asked(choice: str) -> bool:
    has_a_multiplexer = bool(os.environ.keys() & {"TMUX", "STY", "ZELLIJ"})
    is_ruled_out = has_a_multiplexer or _term().startswith(("tmux", "screen", "dumb"))
    return choice != "off" and not is_ruled_out


def may_be_asked_more(choice: str, heard: Heard) -> bool:
    promises_kitty = "kitty" in _term() or "ghostty" in _term()
    return choice != "kitty" and (heard.has_sixel or promises_kitty)


def protocol_for(choice: str, heard: Heard) -> str | None:
    """`kitty`, `sixel`, `konsole` for that terminal's kind of sixel, or None for half blocks."""
    if choice == "kitty" or (choice == "auto" and _is_good_at_kitty(heard)):
        return "kitty"
    if heard.has_sixel and (choice == "sixel" or _is_good_at_sixel(heard)):
        return "konsole" if heard.name.startswith("Konsole") else "sixel"
    return None


def why_no_pixels(choice: str, heard: Heard) -> str:
    """A remark for a terminal that gets half blocks, if there is anything to say."""
    if choice == "sixel":
        return "This terminal says that it has no sixel, so these are half blocks."
    return "This terminal has sixel: --pixels sixel may show every tile." if heard.has_sixel else ""


def _is_good_at_kitty(heard: Heard) -> bool:
    if version := _version_of("kitty", heard):
        return version >= _LEAST_KITTY
    return heard.name.startswith("ghostty ")


def _is_good_at_sixel(heard: Heard) -> bool:
    if not heard.name:
        return heard.attributes.startswith(_WINDOWS_TERMINAL)
    is_set_up = heard.colours >= _LEAST_COLOURS and _known_cell(heard) is not None
    return is_set_up and heard.name.startswith(_GOOD_AT_SIXEL)


def cell_size(heard: Heard) -> Point:
    """A character's width and height, in pixels."""
    return _known_cell(heard) or _USUAL_CELL


def is_cell_from_a_reply(heard: Heard) -> bool:
    """Whether the size that is used for a character is one that the terminal gave."""
    return _known_cell(heard) in {heard.cell, heard.cell_by_room} - {None}


def _known_cell(heard: Heard) -> Point | None:
    """A character's size from the most trusted source that has one."""
    foot = _version_of("foot", heard)
    is_an_old_foot = foot is not None and foot < _LEAST_FOOT
    told = None if is_an_old_foot else heard.cell
    return told or measured_cell() or heard.cell_by_room


def measured_cell() -> Point | None:
    """A character's size by the system's record of the window, if the terminal fills that in."""
    if sys.platform == "win32" or not os.isatty(2):
        return None
    import fcntl
    import termios

    window = fcntl.ioctl(2, termios.TIOCGWINSZ, bytes(8))
    rows, columns, width, height = struct.unpack("4H", window)
    is_known = 0 < columns <= width and 0 < rows <= height and (width, height) != _MADE_UP_WINDOW
    return Point(width // columns, height // rows) if is_known else None


def _version_of(terminal: str, heard: Heard) -> tuple[int, int] | None:
    """The major and minor version in a name such as `foot(1.13.1)`. None for another terminal."""
    match = re.match(rf"{terminal}\((\d+)\.(\d+)", heard.name)
    return (int(match[1]), int(match[2])) if match else None


def _term() -> str:
    return os.environ.get("TERM", "")
