"""A line on stderr that says what long work is doing."""

import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from time import monotonic
from typing import Self

from sandtui.cli.terminal import STDERR, is_screen

_QUIET_SECONDS = 1  # Work that is over by then needs no word.
_SECONDS_A_LINE = 0.2


class Progress:
    """Shown only on a terminal, and wiped at the end. Nothing else may print meanwhile."""

    def __init__(self, doing: str | Callable[[], str]) -> None:
        self._doing = doing
        self._is_done = Event()
        self._thread = Thread(target=self._show, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_done.set()
        self._thread.join()

    def _show(self) -> None:
        start = monotonic()
        if not is_screen(STDERR) or self._is_done.wait(_QUIET_SECONDS):
            return
        width = shutil.get_terminal_size().columns - 1
        with suppress(OSError):
            while not self._is_done.is_set():
                doing = self._doing() if callable(self._doing) else self._doing
                line = f"{doing} ({monotonic() - start:.0f} s)"
                print(f"\r{line:<{width}.{width}}", end="", file=sys.stderr, flush=True)
                self._is_done.wait(_SECONDS_A_LINE)
            print(f"\r{'':<{width}}\r", end="", file=sys.stderr, flush=True)
