"""One run of a solver, bounded in time and in the output that is kept."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from threading import Thread
from time import monotonic
from typing import IO, NamedTuple

import psutil

from sandtui.check.trials.scratch import Scratch
from sandtui.core.files import decoded, for_the_shell

_KEPT_BYTES = 1 << 20  # Of each stream's start, and as much again of its end.


class SolverRun(NamedTuple):
    out: str
    err: str
    status: int | None
    """None if it had to be stopped."""
    seconds: float
    busy_seconds: float
    """The processor time that it had used, if it had to be stopped."""
    is_cut: bool
    """Whether the middle of its output was thrown away."""


def run(command: str, scratch: Scratch, cave: bytes, seconds: float) -> SolverRun:
    """However this ends, no process of the solver's outlives it."""
    scratch.put(cave)
    path = for_the_shell(os.path.relpath(scratch.file, scratch.folder))
    # Unbuffered, Python shows what it printed before a hang.
    env = os.environ | {"PWD": str(scratch.folder), "PYTHONUNBUFFERED": "1"}
    env.setdefault("PYTHONIOENCODING", "utf-8")
    if scratch.has_linked_target:  # Or the user's next build could have a trial cave compiled in.
        env["CARGO_TARGET_DIR"] = str(scratch.top / "cargo-target")
    start, status = monotonic(), None
    with scratch.file.open("rb") as stdin:
        process = subprocess.Popen(
            command.replace("{}", path),
            shell=True,
            cwd=scratch.folder,
            env=env,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )
    try:
        assert process.stdout
        assert process.stderr
        out, err = _Reader(process.stdout), _Reader(process.stderr)
        with suppress(subprocess.TimeoutExpired):
            status = process.wait(seconds)
        seconds = monotonic() - start
    finally:
        busy_seconds = _end(process)
    texts = (reader.text().replace(str(scratch.top), "") for reader in (out, err))
    return SolverRun(
        next(texts), next(texts), status, seconds, busy_seconds, out.is_cut or err.is_cut
    )


def _end(process: "subprocess.Popen[bytes]") -> float:
    """Kill it and all that it started. Returns the processor time that they had used."""
    tree, seconds = [], 0.0
    if process.poll() is None:
        with suppress(psutil.Error):
            shell = psutil.Process(process.pid)
            tree = [shell, *shell.children(recursive=True)]
    for member in tree:
        with suppress(psutil.Error):
            seconds += sum(member.cpu_times()[:2])
            member.kill()
    if sys.platform != "win32":  # Those whose parent has gone are in no tree, but in the group.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
    return seconds


class _Reader(Thread):
    """Drains a stream, and keeps its start and its end."""

    def __init__(self, stream: IO[bytes]) -> None:
        super().__init__(daemon=True)
        self._stream, self._kept, self.is_cut = stream, bytearray(), False
        self.start()

    def run(self) -> None:
        with self._stream:
            while chunk := self._stream.read(1 << 16):
                self._kept += chunk
                if len(self._kept) > 3 * _KEPT_BYTES:
                    self._kept[_KEPT_BYTES:-_KEPT_BYTES], self.is_cut = b"\n", True

    def text(self) -> str:
        self.join(timeout=2)  # A process that has slipped away may hold the stream open.
        return decoded(bytes(self._kept))
