"""Whether there is a terminal for the app, and where its keyboard is."""

import os
import sys

from sandtui.core.files import STDIN

STDOUT, STDERR = 1, 2
_IS_WINDOWS = sys.platform == "win32"
_KEYBOARD = "CONIN$" if _IS_WINDOWS else "/dev/tty"


def is_screen(descriptor: int) -> bool:
    """`isatty` would not do: on Windows it says yes to NUL."""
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
        os.close(_keyboard())
    except OSError:
        return False
    return True


def attach_keyboard() -> None:
    """Textual reads keys from descriptor 0, so a piped scan has to make way for the terminal."""
    keyboard = _keyboard()
    os.dup2(keyboard, STDIN)
    os.close(keyboard)


def _keyboard() -> int:
    return os.dup(STDIN) if os.isatty(STDIN) and not _IS_WINDOWS else os.open(_KEYBOARD, os.O_RDWR)
