"""Remarks and progress, which go to stderr."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from sandtui.cli.terminal import STDERR, is_screen

_QUIET_SECONDS = 1  # Work that is over by then needs no word.


def tell(message: str) -> None:
    """Print a warning or an error. If even that fails, the exit status must speak for it."""
    if sys.stderr:
        try:
            print(f"sandtui: {message}", file=sys.stderr)
        except OSError:
            silence(STDERR)


@contextmanager
def progress(doing: Callable[[], str]) -> Iterator[None]:
    """On a terminal, keep a line up to date with what `doing` says, and wipe it at the end."""
    if not is_screen(STDERR):
        yield
        return
    from rich.console import Console
    from rich.live import Live

    start = monotonic()

    def line() -> str:
        seconds = monotonic() - start
        return f"{doing()} ({seconds:.0f} s)" if seconds >= _QUIET_SECONDS else ""

    console = Console(stderr=True, highlight=False)
    with Live(console=console, transient=True, get_renderable=line):
        console.show_cursor()  # Or ctrl+z would leave the shell without one.
        yield


def silence(descriptor: int) -> None:
    """Give up on a stream. Python would otherwise fail once more as it flushes it at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
