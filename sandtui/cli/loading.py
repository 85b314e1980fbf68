"""Where the scan comes from."""

import os
import stat
from contextlib import suppress

import sandtui
from sandtui.cli.remarks import tell
from sandtui.core.cave import Cave
from sandtui.core.files import STDIN, File, name_of
from sandtui.core.scan import Scan, read_scan
from sandtui.core.text import quote

BUILT_IN = os.path.join(os.path.dirname(sandtui.__file__), "cascade.txt")
_MOST_WARNINGS = 10
_SOCKET_SECONDS = 1  # How long a socket on standard input is given to send something.


def stdin_has_data() -> bool:
    """Whether standard input is a pipe, a file, or a socket that sends something."""
    with suppress(OSError):
        mode = os.fstat(STDIN).st_mode
        if stat.S_ISSOCK(mode):
            return _socket_has_data()
        return stat.S_ISFIFO(mode) or stat.S_ISREG(mode)
    return False


def _socket_has_data() -> bool:
    """Wait briefly for data. Some programs hand their children a socket and never write to it."""
    import select
    import socket

    with socket.socket(fileno=os.dup(STDIN)) as stdin:
        readable, _, _ = select.select([stdin], [], [], _SOCKET_SECONDS)
        return bool(readable and stdin.recv(1, socket.MSG_PEEK))


def load_scan(file: File, may_be_new: bool = False) -> Scan:
    """Read a scan, and warn of skipped lines. If it may be new, a missing file is an empty cave."""
    if may_be_new and file != STDIN and not os.path.exists(file):
        return Scan(Cave({}), "")
    if file == BUILT_IN:
        tell("no scan given, so this is the built-in cave")
    scan = read_scan(file)
    _warn_of_skipped_lines(scan.cave, name_of(file))
    return scan


def _warn_of_skipped_lines(cave: Cave, name: str) -> None:
    for line, text in cave.skipped[:_MOST_WARNINGS]:
        tell(f"{name}:{line}: warning: skipped, as it is no rock path: {quote(text)}")
    if len(cave.skipped) > _MOST_WARNINGS:
        tell(f"{name}: warning: {len(cave.skipped)} lines were skipped in all")
