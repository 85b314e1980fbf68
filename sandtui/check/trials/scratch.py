"""A scratch copy of the working folder, in which a solver can be handed any cave."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sandtui.core.limits import InputError
from sandtui.core.text import printable

MOST_MEGABYTES, MOST_FILES = 200, 10_000

_BULKY = {".git", ".hg", ".tox", ".venv", "venv", "node_modules", "target"}
_BULKY |= {".gradle", ".stack-work", "dist-newstyle", ".zig-cache", ".mypy_cache"}


class Scratch:
    """Each path has its twin under `top`, so relative ones lead where they did."""

    def __init__(self, top: Path, file: Path) -> None:
        self.top, self._file = top, Path(os.path.abspath(file))
        self.folder, self.file = self._twin(Path.cwd()), self._twin(self._file)
        self.has_linked_target = False
        self._names_for_the_file = {self.file}
        self._taken: Path | None = None

    def take_in(self, folder: Path) -> None:
        """Raises `InputError` if the folder is too large, before anything is copied."""
        entries, size = list[Path](), 0
        for path in self._walk(folder, {folder}):
            entries.append(path)
            size += path.stat().st_size if path.is_file() else 0
            if len(entries) > MOST_FILES or size > MOST_MEGABYTES << 20:
                raise InputError(
                    f"{printable(str(folder))} is past the limit of {MOST_FILES:,} files and "
                    f"{MOST_MEGABYTES} MB for a scratch copy. Run this in the solver's folder."
                )
        for twin in self.folder, self.file.parent:
            twin.mkdir(parents=True, exist_ok=True)
        for path in entries:
            with suppress(PermissionError, FileExistsError):
                self._copy(path)
        self._taken = folder

    def put(self, cave: bytes) -> None:
        for path in self._names_for_the_file:
            path.unlink(missing_ok=True)  # Never write through what the last run left there.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(cave)

    def _walk(self, folder: Path, above: set[Path]) -> Iterator[Path]:
        """Links are followed, so that nothing is written back through a copy of one."""
        with suppress(PermissionError):
            for path in folder.iterdir():
                real = Path(os.path.realpath(path))
                if path == self._taken or real in above or real == self.top:
                    continue
                if os.path.isfile(path) or os.path.isdir(path):
                    yield path
                if os.path.isdir(path) and not self._is_linked(path):
                    yield from self._walk(path, above | {real})

    def _is_linked(self, folder: Path) -> bool:
        is_bulky = folder.name in _BULKY or os.path.exists(folder / "pyvenv.cfg")
        return is_bulky and not (
            self._file.is_relative_to(folder) or Path.cwd().is_relative_to(folder)
        )

    def _copy(self, path: Path) -> None:
        twin = self._twin(path)
        if path.is_file() and path.samefile(self._file):
            self._names_for_the_file.add(twin)
        elif path.is_file():
            shutil.copyfile(path, twin)
            shutil.copystat(path, twin)  # With its time, so that a build is not done again.
        elif self._is_linked(path):
            _link(twin, path)
            self.has_linked_target |= path.name == "target"
        else:
            twin.mkdir()

    def _twin(self, path: Path) -> Path:
        return self.top / path.relative_to(path.anchor)


def _link(link: Path, folder: Path) -> None:
    if sys.platform == "win32":  # There a symbolic link takes special rights.
        import _winapi

        with suppress(OSError):
            _winapi.CreateJunction(str(folder), str(link))
    else:
        link.symlink_to(folder)
