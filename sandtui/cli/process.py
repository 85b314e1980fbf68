"""Manners as a process: remarks go to stderr, and a signal leaves no litter."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import NoReturn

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
    """On a terminal, a line that says what long work is doing. It is wiped at the end."""
    if not is_screen(STDERR):
        yield
        return
    from rich.console import Console
    from rich.live import Live

    def line() -> str:
        seconds = monotonic() - start
        return f"{doing()} ({seconds:.0f} s)" if seconds >= _QUIET_SECONDS else ""

    start, console = monotonic(), Console(stderr=True, highlight=False)
    with Live(console=console, transient=True, get_renderable=line):
        yield


def silence(descriptor: int) -> None:
    """Give up on a stream. Python would otherwise fail once more as it flushes it at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """End as a signal would, but by way of the `finally` clauses."""
    import signal

    def unwind(number: int, _frame: object) -> NoReturn:
        raise SystemExit(128 + number)

    names = "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    # Under nohup, a hang-up stays ignored.
    numbers = [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]
    try:
        for number in numbers:
            signal.signal(number, unwind)
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
