"""Where the scan comes from, where remarks go, and how a signal ends the work."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

import sandtui
from sandtui.cli.terminal import STDERR
from sandtui.core.cave import Cave
from sandtui.core.files import STDIN, File, name_of
from sandtui.core.scan import Scan, read_scan
from sandtui.core.text import quote

BUILT_IN = os.path.join(os.path.dirname(sandtui.__file__), "cascade.txt")
_MOST_WARNINGS = 10
_SOCKET_SECONDS = 1


def tell(message: str) -> None:
    """Print a warning or an error. If even that fails, the exit status must speak for it."""
    if sys.stderr:
        try:
            print(f"sandtui: {message}", file=sys.stderr)
        except OSError:
            silence(STDERR)


def silence(descriptor: int) -> None:
    """Give up on a stream. Python would otherwise fail once more as it flushes it at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def stdin_has_data() -> bool:
    with suppress(OSError):
        mode = os.fstat(STDIN).st_mode
        return (
            _socket_has_data() if stat.S_ISSOCK(mode) else stat.S_ISFIFO(mode) or stat.S_ISREG(mode)
        )
    return False


def _socket_has_data() -> bool:
    """Some programs hand their children a socket whether or not they have anything to send."""
    import select
    import socket

    with socket.socket(fileno=os.dup(STDIN)) as stdin:
        is_ready = select.select([stdin], [], [], _SOCKET_SECONDS)[0]
        return bool(is_ready and stdin.recv(1, socket.MSG_PEEK))


def load_scan(file: File, may_be_new: bool = False) -> Scan:
    if may_be_new and file != STDIN and not os.path.exists(file):
        return Scan(Cave({}), "")
    if file == BUILT_IN:
        tell("no scan given, so this is the built-in cave")
    scan = read_scan(file)
    skipped = scan.cave.skipped
    for line, text in skipped[:_MOST_WARNINGS]:
        tell(f"{name_of(file)}:{line}: warning: skipped, as it is no rock path: {quote(text)}")
    if len(skipped) > _MOST_WARNINGS:
        tell(f"{name_of(file)}: warning: {len(skipped)} lines were skipped in all")
    return scan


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
