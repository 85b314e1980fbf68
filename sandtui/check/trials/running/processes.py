"""A solver's command as it runs: its processes, and what they print."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import IO

import psutil

from sandtui.core.files import decoded

_KEPT_BYTES = 1 << 20  # Of each stream's start, and as much again of its end.
_MOST_BYTES = 3 * _KEPT_BYTES  # With room to spare, so that not every chunk calls for a cut.
_CHUNK_BYTES = 1 << 16
_LONGEST_WAIT = 0.2  # Seconds. A signal does not always wake the thread that waits.
_MARK = "SANDTUI_SCRATCH"
"""A variable that every process of the solver's inherits, by which to find those that detach."""

# On macOS, psutil 7.2.2 raises SystemError for a process whose environment it may not read.
_UNREADABLE = psutil.Error, OSError, SystemError


class Job:
    """Owns a shell command and every process that it starts.

    It exists before the command starts, so that a signal during the start finds it to kill.
    """

    out: "Output"
    err: "Output"

    def __init__(self, folder: Path) -> None:
        """No other job may have the same working folder."""
        self._mark = str(folder)
        self._older_pids = set(psutil.pids())
        self._shell: subprocess.Popen[bytes] | None = None
        # With a time limit of its own, `Popen.wait` would poll, and be late on every run.
        self._has_ended = Event()

    def start(self, command: str, environment: Mapping[str, str], stdin: IO[bytes]) -> None:
        self._shell = subprocess.Popen(
            command,
            shell=True,
            cwd=self._mark,
            env={**environment, _MARK: self._mark},
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )
        Thread(target=self._await_the_end, args=[self._shell], daemon=True).start()
        assert self._shell.stdout
        assert self._shell.stderr
        self.out = Output(self._shell.stdout)
        self.err = Output(self._shell.stderr)

    def wait(self, seconds: float) -> int | None:
        """The exit status, or None if the command is still running. It may return sooner."""
        assert self._shell
        self._has_ended.wait(min(seconds, _LONGEST_WAIT))
        return self._shell.returncode

    def suspend(self) -> None:
        for process in self._processes():
            with suppress(psutil.Error):
                process.suspend()

    def resume(self) -> None:
        for process in self._processes():
            with suppress(psutil.Error):
                process.resume()

    def kill(self) -> None:
        for process in self._processes():
            with suppress(psutil.Error):
                process.kill()
        if self._shell is None:
            return
        if sys.platform != "win32":  # An orphan without the mark is still in the group.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._shell.pid, signal.SIGKILL)
        self._shell.kill()
        self._shell.wait()

    def _await_the_end(self, shell: subprocess.Popen[bytes]) -> None:
        shell.wait()
        self._has_ended.set()

    def _processes(self) -> set[psutil.Process]:
        """The shell, its descendants, and any other process that bears the mark."""
        found = set()
        if self._shell and not self._has_ended.is_set():
            with suppress(psutil.Error):
                shell = psutil.Process(self._shell.pid)
                found = {shell, *shell.children(recursive=True)}
        for pid in set(psutil.pids()) - self._older_pids:
            with suppress(*_UNREADABLE):
                process = psutil.Process(pid)
                if process.environ().get(_MARK) == self._mark:
                    found.add(process)
        return found


class Output:
    """Drains a stream on a thread, and keeps its start and its end."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.is_cut = False
        self._kept = bytearray()
        self._thread = Thread(target=self._drain, args=[stream], daemon=True)
        self._thread.start()

    def text(self) -> str:
        self._thread.join(timeout=2)  # A process that has slipped away may hold the stream open.
        return decoded(bytes(self._kept))

    def _drain(self, stream: IO[bytes]) -> None:
        with stream:
            while chunk := stream.read(_CHUNK_BYTES):
                self._kept += chunk
                if len(self._kept) > _MOST_BYTES:
                    self._kept[_KEPT_BYTES:-_KEPT_BYTES] = b"\n"
                    self.is_cut = True
