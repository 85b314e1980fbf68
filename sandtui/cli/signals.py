"""Answering signals so that no litter is left: no half a file, no copy, no running solver."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NoReturn

_ENDING_SIGNALS = "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"
_ENDED_BY_A_SIGNAL = 128  # A shell reports this plus the signal's number.


@contextmanager
def unwinding_on_signals(clean_up: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Turn a signal that would end the process into `SystemExit`, so that `finally` clauses run.

    `clean_up` is called last, with or without a signal. Nothing can cut the tidying short: after
    the first signal, and while cleaning up, signals are ignored.
    """
    numbers = [getattr(signal, name) for name in _ENDING_SIGNALS if hasattr(signal, name)]
    usual = {number: signal.getsignal(number) for number in numbers}
    # Under nohup, a hang-up stays ignored.
    heeded = [number for number in numbers if usual[number] is not signal.SIG_IGN]

    def ignore_signals() -> None:
        for number in heeded:
            signal.signal(number, signal.SIG_IGN)

    def unwind(number: int, _frame: object) -> NoReturn:
        ignore_signals()
        raise SystemExit(_ENDED_BY_A_SIGNAL + number)

    try:
        for number in heeded:
            signal.signal(number, unwind)
        yield
    finally:
        ignore_signals()
        clean_up()
        for number in heeded:
            signal.signal(number, usual[number])


@contextmanager
def on_suspension(paused: Callable[[], AbstractContextManager[None]]) -> Iterator[None]:
    """At ctrl+z, enter `paused` before this process stops, and leave it when that goes on."""
    if sys.platform == "win32" or signal.getsignal(signal.SIGTSTP) is not signal.SIG_DFL:
        yield
        return

    def suspend(_number: int, _frame: object) -> None:
        with paused():
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)  # This returns when the process goes on.
            signal.signal(signal.SIGTSTP, suspend)

    signal.signal(signal.SIGTSTP, suspend)
    try:
        yield
    finally:
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
