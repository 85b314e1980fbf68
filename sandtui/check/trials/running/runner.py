"""Running a solver's command in a scratch copy, bounded in time and in the output that is kept."""

import os
import signal
import subprocess
import sys
from collections.abc import Collection
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import TIMEOUT_MAX, Thread
from time import monotonic
from typing import IO

import psutil

from sandtui.check.trials.running.project import Project
from sandtui.check.trials.running.scratch import Scratch
from sandtui.check.trials.trial import Run
from sandtui.core.files import decoded, for_the_shell
from sandtui.core.limits import InputError

_KEPT_BYTES = 1 << 20  # Of each stream's start, and as much again of its end.
_FOLDERS_UP = 3
_MARK = "SANDTUI_SCRATCH"
"""A variable that every process of the solver's inherits, by which to find those that detach."""


class ShellRunner:
    """Call `close` to remove the copy. Raises `InputError` if the folder is too large for one."""

    def __init__(self, command: str, file: Path) -> None:
        self._command, self._file = command, file
        self._cleanup = ExitStack()
        self._scratch: Scratch | None = None
        here = Path.cwd()
        repository = next((p for p in (here, *here.parents) if os.path.exists(p / ".git")), here)
        try:
            self._project = Project(repository, file, command)
        except InputError:
            self._project = Project(here, file, command)

    def clock(self) -> float:
        return monotonic()

    def close(self) -> None:
        self._scratch = None
        self._cleanup.close()

    renew = close

    def widen(self) -> bool:
        above = self._project.root.parent
        if above not in Path.cwd().parents[:-1][:_FOLDERS_UP]:
            return False
        self.renew()
        with suppress(InputError):
            self._project = Project(above, self._file, self._command)
        return self._project.root == above

    def run(self, cave: bytes, seconds: float) -> Run:
        """However this ends, no process of the solver's outlives it."""
        scratch = self._scratch = self._scratch or self._new_copy()
        scratch.put(cave)
        older, start = set(psutil.pids()), monotonic()
        process = self._start(scratch, cave)
        try:
            assert process.stdout
            assert process.stderr
            streams = _Reader(process.stdout), _Reader(process.stderr)
            # With a time limit of its own, `wait` would poll, and be late on every run.
            waiter = Thread(target=process.wait, daemon=True)
            waiter.start()
            waiter.join(min(seconds, TIMEOUT_MAX))
            status, seconds = process.returncode, monotonic() - start
        finally:
            busy_seconds = _end(process, older, str(scratch.top))
        out, err = (stream.text().replace(str(scratch.top), "") for stream in streams)
        return Run(out, err, status, seconds, busy_seconds, any(s.is_cut for s in streams))

    def _new_copy(self) -> Scratch:
        top = TemporaryDirectory(prefix="sandtui-", ignore_cleanup_errors=True)
        return Scratch(self._project, Path(self._cleanup.enter_context(top)).resolve())

    def _start(self, scratch: Scratch, cave: bytes) -> "subprocess.Popen[bytes]":
        path = for_the_shell(os.path.relpath(scratch.file, scratch.folder))
        # Unbuffered, Python shows what it printed before a hang.
        env = {"PYTHONIOENCODING": "utf-8"} | scratch.environment | {"PYTHONUNBUFFERED": "1"}
        with TemporaryFile(dir=scratch.top) as stdin:  # Its own, so that no child holds FILE open.
            stdin.write(cave)
            stdin.seek(0)
            return subprocess.Popen(
                scratch.redirected(self._command).replace("{}", path),
                shell=True,
                cwd=scratch.folder,
                env=env | {_MARK: str(scratch.top)},
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                bufsize=0,
                start_new_session=True,
            )


def _end(process: "subprocess.Popen[bytes]", older: Collection[int], mark: str) -> float:
    """Kill it and all that it started. Returns the processor time that they had used."""
    family, seconds = set[psutil.Process](), 0.0
    if process.poll() is None:
        with suppress(psutil.Error):
            family.update(psutil.Process(process.pid).children(recursive=True))
    for pid in psutil.pids():
        with suppress(psutil.Error, OSError):
            if pid not in older and (other := psutil.Process(pid)).environ().get(_MARK) == mark:
                family.add(other)
    for member in family:
        with suppress(psutil.Error):
            seconds += sum(member.cpu_times()[:2])
            member.kill()
    if sys.platform != "win32":  # An orphan without the mark is still in the group.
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
