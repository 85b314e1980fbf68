"""Running a solver's command in a scratch copy, bounded in time and in the output that is kept."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from time import monotonic

from sandtui.check.trials.running.processes import Job
from sandtui.check.trials.running.project import Project, TooMuchToCopyError
from sandtui.check.trials.running.redirecting import real
from sandtui.check.trials.running.scratch import Scratch
from sandtui.check.trials.running.stamps import Growth
from sandtui.check.trials.running.tools import find_toolchain
from sandtui.check.trials.solver_run import SolverRun
from sandtui.core.files import for_the_shell

_FOLDERS_UP = 3  # How far above the working folder a copy may be widened.


class ShellRunner:
    """The real `solver.Runner`. It owns the scratch copy and the running solver until `close`.

    The copy is made at the first run. Raises `TooMuchToCopyError` if even the working folder is too
    large for one.
    """

    def __init__(self, command: str, file: Path) -> None:
        self._command = command
        self._file = file
        self._toolchain = find_toolchain()
        self._cleanup = ExitStack()
        self._scratch: Scratch | None = None
        self._growth: Growth | None = None
        self._job: Job | None = None
        self._seconds_paused = 0.0
        try:
            self._project = self._project_at(_repository())
        except TooMuchToCopyError:
            self._project = self._project_at(Path.cwd())

    @property
    def left_out(self) -> list[Path]:
        """What was too large to copy."""
        return self._project.left_out

    @property
    def grown_file(self) -> Path | None:
        return self._growth.file if self._growth else None

    def clock(self) -> float:
        """Seconds, not counting those for which the runner was paused."""
        return monotonic() - self._seconds_paused

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Keep the solver and the clock still."""
        start = monotonic()
        if self._job:
            self._job.suspend()
        yield
        if self._job:
            self._job.resume()
        self._seconds_paused += monotonic() - start

    def close(self) -> None:
        if self._job:  # A signal has cut a run short.
            self._job.kill()
            self._job = None
        self._scratch = None
        self._cleanup.close()

    def renew(self) -> None:
        if self._scratch:
            self._scratch.renew()

    def widen(self) -> bool:
        above = self._project.root.parent
        is_within_reach = above in Path.cwd().parents[:_FOLDERS_UP]
        if _is_no_project(above) or not is_within_reach:
            return False
        try:
            self._project = self._project_at(above)
        except TooMuchToCopyError:
            return False
        self.close()  # The next run makes the wider copy.
        return True

    def run(self, cave: bytes, seconds: float) -> SolverRun:
        """Run the command on a cave, and stop it after so many seconds."""
        if self._scratch is None:
            self._scratch = self._new_copy()
            self._growth = Growth(self._project.root, self._scratch.top)
        run = self._run_in(self._scratch, cave, seconds)
        if self._growth:
            self._growth.look_after_a_run()
        return run

    def _project_at(self, root: Path) -> Project:
        return Project(real(root), self._file, self._command, self._toolchain.environments)

    def _run_in(self, scratch: Scratch, cave: bytes, seconds: float) -> SolverRun:
        scratch.put(cave)
        start = self.clock()
        deadline = start + seconds
        job = Job(scratch.folder)
        self._job = job
        self._start(job, scratch, cave)
        status = None
        while status is None and self.clock() < deadline:
            status = job.wait(deadline - self.clock())
        seconds_taken = self.clock() - start
        job.kill()
        self._job = None
        err = scratch.as_in_the_project(job.err.text())
        return SolverRun(
            out=scratch.as_in_the_project(job.out.text()),
            err=err,
            status=status,
            seconds=seconds_taken,
            is_cut=job.out.is_cut or job.err.is_cut,
            is_unknown_command=bool(status) and _is_unknown(self._command, err),
        )

    def _new_copy(self) -> Scratch:
        top = TemporaryDirectory(prefix="sandtui-", ignore_cleanup_errors=True)
        folder = real(Path(self._cleanup.enter_context(top)))
        return Scratch(self._project, self._toolchain, folder)

    def _start(self, job: Job, scratch: Scratch, cave: bytes) -> None:
        path = for_the_shell(os.path.relpath(scratch.file, scratch.folder))
        command = scratch.redirected(self._command).replace("{}", path)
        variables = dict(scratch.environment)
        variables.setdefault("PYTHONIOENCODING", "utf-8")
        variables["PYTHONUNBUFFERED"] = "1"  # So that Python shows what it printed before a hang.
        with TemporaryFile(dir=scratch.top) as stdin:  # Its own, so that no child holds FILE open.
            stdin.write(cave)
            stdin.seek(0)
            job.start(command, variables, stdin)


def _is_unknown(command: str, error: str) -> bool:
    """Whether a command that failed starts with no known program, and the shell says so.

    The exit status cannot tell, since that of cmd.exe is just 1.
    """
    program, _, _ = command.strip().partition(" ")
    is_named = program in re.findall(r"[\w.-]+", error)
    return is_named and not shutil.which(program)


def _repository() -> Path:
    """The root of the git repository that the working folder is in, or else that folder."""
    here = Path.cwd()
    roots = (folder for folder in (here, *here.parents) if os.path.exists(folder / ".git"))
    root = next(roots, here)
    return here if _is_no_project(root) else root


def _is_no_project(folder: Path) -> bool:
    """Whether a folder is or holds the home folder, or is the whole file system."""
    home = real(Path(os.path.expanduser("~")))
    return home.is_relative_to(real(folder)) or folder == folder.parent
