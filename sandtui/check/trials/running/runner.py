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
from sandtui.check.trials.running.redirecting import real
from sandtui.check.trials.running.scratch import Scratch
from sandtui.check.trials.running.tools import find_toolchain
from sandtui.check.trials.running.watch import Watch
from sandtui.check.trials.trial import Run
from sandtui.check.trials.verdicts import ProjectChangedError, TooMuchToCopyError
from sandtui.core.files import decoded, for_the_shell

_KEPT_BYTES = 1 << 20  # Of each stream's start, and as much again of its end.
_FOLDERS_UP = 3
_MARK = "SANDTUI_SCRATCH"
"""A variable that every process of the solver's inherits, by which to find those that detach."""


class ShellRunner:
    """Owns the scratch copy, which `close` removes.

    Raises `TooMuchToCopyError` if even the working folder is too large for one.
    """

    def __init__(self, command: str, file: Path) -> None:
        self._command = command
        self._file = file
        self._toolchain = find_toolchain()
        self._cleanup = ExitStack()
        self._scratch: Scratch | None = None
        try:
            self._project = self._project_at(_repository())
        except TooMuchToCopyError:
            self._project = self._project_at(Path.cwd())

    @property
    def left_out(self) -> list[Path]:
        """What was too large to copy."""
        return self._project.left_out

    def clock(self) -> float:
        return monotonic()

    def close(self) -> None:
        self._scratch = None
        self._cleanup.close()

    def renew(self) -> None:
        if self._scratch:
            self._scratch.renew()

    def widen(self) -> bool:
        above = self._project.root.parent
        within_reach = Path.cwd().parents[:-1][:_FOLDERS_UP]  # Never the whole file system.
        if above not in within_reach:
            return False
        try:
            self._project = self._project_at(above)
        except TooMuchToCopyError:
            return False
        self.close()
        return True

    def run(self, cave: bytes, seconds: float) -> Run:
        """Raises `ProjectChangedError` if the first run in a copy changed the project itself."""
        if self._scratch:
            return self._run_in(self._scratch, cave, seconds)
        self._scratch = self._new_copy()
        watch = Watch(self._project.root, self._scratch.top)
        run = self._run_in(self._scratch, cave, seconds)
        if changes := watch.changes():
            raise ProjectChangedError(changes)
        return run

    def _project_at(self, root: Path) -> Project:
        return Project(real(root), self._file, self._command, self._toolchain.environments)

    def _run_in(self, scratch: Scratch, cave: bytes, seconds: float) -> Run:
        """However this ends, no process of the solver's outlives it."""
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
        out, err = (scratch.as_in_the_project(stream.text()) for stream in streams)
        return Run(out, err, status, seconds, busy_seconds, any(s.is_cut for s in streams))

    def _new_copy(self) -> Scratch:
        top = TemporaryDirectory(prefix="sandtui-", ignore_cleanup_errors=True)
        folder = real(Path(self._cleanup.enter_context(top)))
        return Scratch(self._project, self._toolchain, folder)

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


def _repository() -> Path:
    """The root of the git repository that the working folder is in, or else that folder."""
    here = Path.cwd()
    roots = (folder for folder in (here, *here.parents) if os.path.exists(folder / ".git"))
    return next(roots, here)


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
