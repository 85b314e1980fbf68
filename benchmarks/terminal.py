"""A command in a real pseudo-terminal. The tests use this too. POSIX only."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
from collections.abc import Mapping, Sequence
from time import monotonic
from types import TracebackType
from typing import IO, Self

SANDTUI = sys.executable, "-m", "sandtui"

# Once it is told that the terminal synchronises output, Textual ends each frame with a marker.
_SYNC_QUERY = b"\x1b[?2026$p"
_SYNC_REPLY = b"\x1b[?2026;2$y"
FRAME_END = b"\x1b[?2026l"

# What a terminal that shows pixels says of itself, and the receipt that follows each picture.
NAMES = {"kitty": b"\x1bP>|kitty(0.41.1)\x1b\\", "sixel": b"\x1bP>|XTerm(379)\x1b\\\x1b[?1;0;256S"}
NAME_QUERY = b"\x1b[>0q"
RECEIPT_QUERY = b"\x1b[c"
RECEIPT = b"\x1b[?62;22c"
SIXEL_RECEIPT = b"\x1b[?62;4c"
_CELL = 9, 18
_INHERITED_HINTS = "NO_COLOR COLUMNS LINES TMUX STY ZELLIJ SANDTUI_PIXELS"


class Terminal:
    def __init__(
        self,
        command: Sequence[str | os.PathLike[str]],
        size: tuple[int, int] = (120, 40),
        stdin: IO[bytes] | None = None,
        controlling: bool = True,
        env: Mapping[str, str] | None = None,
        pixels: str | None = None,
    ) -> None:
        """With `pixels`, it pretends to have that protocol."""
        self.replies = {_SYNC_QUERY: _SYNC_REPLY}
        if pixels:
            self.replies[NAME_QUERY] = NAMES[pixels]
        self.replies[RECEIPT_QUERY] = SIXEL_RECEIPT if pixels == "sixel" else RECEIPT
        if pixels == "kitty":
            env = {"TERM": "xterm-kitty", **(env or {})}
        self._master, slave = os.openpty()
        self.resize(*size)
        self.output = bytearray()
        self._settings = termios.tcgetattr(self._master)
        self._is_open = True
        inherited = {k: v for k, v in os.environ.items() if k not in _INHERITED_HINTS.split()}
        self.process = subprocess.Popen(
            command,
            stdin=stdin or slave,
            stdout=slave,
            stderr=slave,
            env=inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor", **(env or {})},
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(1, termios.TIOCSCTTY, 0)) if controlling else None,
        )
        os.close(slave)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self.process.kill()
        self.process.wait()
        self.close()

    @property
    def is_restored(self) -> bool:
        """Echo is back on, the alternate screen is gone, and the mouse has stopped reporting."""
        off = all(
            self.output.rfind(b"\x1b[?%dl" % mode) > self.output.rfind(b"\x1b[?%dh" % mode)
            for mode in (1049, 1000, 1003)
        )
        return off and termios.tcgetattr(self._master) == self._settings

    def resize(self, columns: int, rows: int) -> None:
        size = struct.pack("4H", rows, columns, columns * _CELL[0], rows * _CELL[1])
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, size)

    def press(self, keys: str | bytes) -> None:
        os.write(self._master, keys if isinstance(keys, bytes) else keys.encode())

    def wait_for(self, text: str, keys: str | bytes = "", timeout: float = 30) -> float:
        """Press any keys, and return the seconds until the text is next written."""
        start = monotonic()
        seen = len(self.output)
        self.press(keys)
        while self.output.find(text.encode(), seen) < 0:
            if monotonic() > start + timeout or not self._read(0.05):
                raise TimeoutError(f"{text!r} never came. The output ends: {self.output[-2000:]!r}")
        return monotonic() - start

    def watch(self, seconds: float) -> bytes:
        """What is written in so many seconds, or until the command ends."""
        end = monotonic() + seconds
        seen = len(self.output)
        while (left := end - monotonic()) > 0 and self._read(left):
            pass
        return bytes(self.output[seen:])

    def exit_status(self, timeout: float = 30) -> int:
        if self._is_open:
            self.watch(timeout)
        return self.process.wait(timeout)

    def close(self) -> None:
        if self._is_open:
            self._is_open = False
            os.close(self._master)

    def _read(self, timeout: float) -> bool:
        """Returns False once the command has gone."""
        if not select.select([self._master], [], [], timeout)[0]:
            return True
        try:
            data = os.read(self._master, 1 << 16)
        except OSError:
            return False
        self.output += data
        for query, reply in self.replies.items():
            if query in self.output[-len(data) - len(query) + 1 :]:  # It may be split over reads.
                os.write(self._master, reply)
        return bool(data)
