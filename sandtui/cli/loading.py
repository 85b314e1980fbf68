"""Where the scan comes from."""

import os
import stat
from contextlib import suppress

import sandtui
from sandtui.cli.process import tell
from sandtui.core.cave import Cave
from sandtui.core.files import STDIN, File, name_of
from sandtui.core.scan import Scan, read_scan
from sandtui.core.text import quote

BUILT_IN = os.path.join(os.path.dirname(sandtui.__file__), "cascade.txt")
_MOST_WARNINGS = 10
_SOCKET_SECONDS = 1


def stdin_has_data() -> bool:
    with suppress(OSError):
        mode = os.fstat(STDIN).st_mode
        if stat.S_ISSOCK(mode):
            return _socket_has_data()
        return stat.S_ISFIFO(mode) or stat.S_ISREG(mode)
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
