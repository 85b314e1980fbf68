"""A scratch copy of the user's project, in which a solver can be handed any cave.

No link or path that the solver is given leads into the project:

1. Each path has its twin in the copy, so relative paths lead where they did.
2. Each link leads to the twin of what it led to.
3. Absolute paths are changed to match: in text files, in the command and in the environment.
4. A built file with such a path in it cannot be changed, so the sources are made newer than it.
"""

import os
import shutil
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

from sandtui.check.trials.running.project import (
    Entry,
    EntryKind,
    Project,
    holds_git_objects,
    is_an_interpreter,
)
from sandtui.check.trials.running.redirecting import Redirector, real, twin_of
from sandtui.check.trials.running.stamps import Stamp, stamps_under
from sandtui.check.trials.running.tools import Toolchain


class Scratch:
    """Owns one copy of a project, under the folder `top`.

    `folder` and `file` are the twins of the working folder and of FILE, and `environment` holds
    the variables to run the solver with.
    """

    def __init__(self, project: Project, toolchain: Toolchain, top: Path) -> None:
        self.top = top
        self.folder = self._twin(Path.cwd())
        self.file = self._twin(project.file)
        self._project = project
        self._redirector = Redirector({*project.places, *toolchain.folders.values()}, top)
        self.environment = self._environment(toolchain)
        self._is_built_for_the_original = False
        self._names_of_file = _names_of_file(project)
        self._stamps: dict[str, Stamp] = {}
        self._fill()

    def put(self, cave: bytes) -> None:
        """Write a cave in the place of the user's file, under each name that it has."""
        for name in self._names_of_file:
            path = self._twin(name)
            path.unlink(missing_ok=True)  # Never write through what the last run left there.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(cave)

    def renew(self) -> None:
        """Make the copy fresh again. Only what the solver changed is copied anew."""
        for path, stamp in list(stamps_under(self.top)):
            if stamp != self._stamps.get(path):
                _remove(path)
        self._fill()

    def redirected(self, text: str) -> str:
        """The text, with each path that leads into the project leading into the copy."""
        return self._redirector.redirected(text)

    def as_in_the_project(self, text: str) -> str:
        """The text, with each path into the copy spelled as the user knows it."""
        return text.replace(str(self.top), "").replace(self.top.as_posix(), "")

    def _environment(self, toolchain: Toolchain) -> dict[str, str]:
        variables = {name: self.redirected(value) for name, value in os.environ.items()}
        for name, folder in toolchain.folders.items():
            variables[name] = str(self._twin(folder))
        for name in *toolchain.stores, "TMPDIR", "TEMP", "TMP":
            variables[name] = str(self._temporary_folder)
        for name in toolchain.overruled:
            variables.pop(name, None)
        variables["PWD"] = str(self.folder)
        variables["PYTHONDONTWRITEBYTECODE"] = "1"  # Not even beside what is imported from outside.
        return variables

    @property
    def _temporary_folder(self) -> Path:
        return self.top / "tmp"

    def _fill(self) -> None:
        """Copy whatever the copy lacks."""
        project = self._project
        self.folder.mkdir(parents=True, exist_ok=True)
        self._temporary_folder.mkdir(exist_ok=True)
        for entry in *project.sources, *project.builds:
            self._copy(entry, may_be_built=True)
        for entry in project.packages:
            self._copy(entry, may_be_built=False)
        for folder in project.borrowed_packages:
            # Python adds each line of such a file to the folders that it imports from.
            (self._twin(folder) / "sandtui-borrowed.pth").write_bytes(os.fsencode(folder))
        if self._is_built_for_the_original:
            self._make_the_sources_new()
        self._stamps = dict(stamps_under(self.top))

    def _copy(self, entry: Entry, may_be_built: bool) -> None:
        twin = self._twin(entry.path)
        # FILE is left to `put`. On Windows, a copy that was read-only could not be replaced.
        if os.path.lexists(twin) or entry.path in self._names_of_file:
            return
        with suppress(PermissionError, FileNotFoundError):
            twin.parent.mkdir(parents=True, exist_ok=True)
            match entry.kind:
                case EntryKind.FOLDER:
                    self._copy_folder(entry.path, twin)
                case EntryKind.LINK:
                    self._copy_link(entry.path, twin)
                case EntryKind.FILE:
                    self._copy_file(entry.path, twin, may_be_built)

    def _copy_folder(self, folder: Path, twin: Path) -> None:
        twin.mkdir()
        if holds_git_objects(folder):
            (twin / "info").mkdir()
            (twin / "info" / "alternates").write_bytes(os.fsencode(folder))

    def _copy_link(self, link: Path, twin: Path) -> None:
        target = real(link)
        if is_an_interpreter(link):  # It finds its library from where it really is.
            twin.symlink_to(self.redirected(str(target)))
        elif sys.platform != "win32":
            twin.symlink_to(self._twin(target))
        elif target.is_dir():  # There a symbolic link takes special rights.
            import _winapi

            self._twin(target).mkdir(parents=True, exist_ok=True)
            _winapi.CreateJunction(str(self._twin(target)), str(twin))
        else:
            self._copy_file(target, twin, may_be_built=False)

    def _copy_file(self, file: Path, twin: Path, may_be_built: bool) -> None:
        content = file.read_bytes()
        if _is_text(content):
            text = self.redirected(content.decode(errors="surrogateescape"))
            content = text.encode(errors="surrogateescape")
        elif may_be_built and file.suffix != ".pyc":  # Python mends the paths in its own.
            holds_the_projects_path = os.fsencode(self._project.root) in content
            self._is_built_for_the_original |= holds_the_projects_path
        twin.write_bytes(content)
        shutil.copystat(file, twin)  # With its time, so that a build is not done again.

    def _make_the_sources_new(self) -> None:
        now = time.time()
        files = (self._twin(e.path) for e in self._project.sources if e.kind is EntryKind.FILE)
        for file in files:
            with suppress(OSError):
                if _is_text(file.read_bytes()):
                    os.utime(file, (now, now))

    def _twin(self, path: Path) -> Path:
        return twin_of(path, self.top)


def _names_of_file(project: Project) -> set[Path]:
    """FILE, what it is a link to, and each link to it, be that symbolic or hard."""
    names = {project.file, real(project.file)}
    for entry in *project.sources, *project.builds:
        with suppress(OSError):  # A link may lead nowhere.
            if entry.path.samefile(project.file):
                names.add(entry.path)
    return names


def _is_text(content: bytes) -> bool:
    return b"\0" not in content


def _remove(path: str) -> None:
    """Remove a file, a link or a whole folder, if it is still there."""
    with suppress(OSError):
        if stat.S_ISDIR(os.lstat(path).st_mode):
            shutil.rmtree(path)
        else:
            os.unlink(path)
