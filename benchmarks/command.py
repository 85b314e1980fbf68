"""A process to measure."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from benchmarks.report import timed


class Command:
    """Python with some arguments, which must exit with `status`. `seconds()` runs and times it.

    It owns `megabytes`, the most memory that any of its runs has taken.
    """

    def __init__(self, *arguments: str | Path, status: int = 0) -> None:
        self._status = status
        self._command = [sys.executable, *arguments]
        self.megabytes = 0.0
        self.seconds: Callable[[], float] = timed(self._run)

    def _run(self) -> None:
        process = subprocess.Popen(
            self._command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != self._status:
            raise subprocess.CalledProcessError(process.returncode, self._command)
        self.megabytes = max(self.megabytes, usage.ru_maxrss / 1024)
