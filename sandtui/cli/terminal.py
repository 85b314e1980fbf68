"""Whether there is a terminal for the app, and where its keyboard is."""

import os
import sys

from sandtui.core.files import STDIN

STDOUT = 1
STDERR = 2
_IS_WINDOWS = sys.platform == "win32"
_KEYBOARD = "CONIN$" if _IS_WINDOWS else "/dev/tty"


def is_screen(descriptor: int) -> bool:
    """Whether a stream goes to a terminal. `isatty` would not do: on Windows it accepts NUL."""
    try:
        os.get_terminal_size(descriptor)
    except (OSError, ValueError):
        return False
    return True


def has_terminal() -> bool:
    """Whether the app can run. Without a screen and a keyboard, Textual would wait for ever."""
    if not (sys.stdin and is_screen(STDOUT) and is_screen(STDERR)):
        return False
    try:
        os.close(_open_keyboard())
    except OSError:
        return False
    return True


def attach_keyboard() -> None:
    """Make the terminal standard input, in place of any piped scan. Textual reads keys there."""
    keyboard = _open_keyboard()
    os.dup2(keyboard, STDIN)
    os.close(keyboard)


def _open_keyboard() -> int:
    """A new descriptor for the terminal's keys. Raises `OSError` if there is no terminal."""
    if os.isatty(STDIN) and not _IS_WINDOWS:
        return os.dup(STDIN)
    return os.open(_KEYBOARD, os.O_RDWR)
