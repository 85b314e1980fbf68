"""What of the user's project goes into a scratch copy.

1. A folder that builds write to is copied like any other, or starts empty if it is large.
2. Only what is merely read is linked: installed packages, and git's objects.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from sandtui.core.limits import InputError
from sandtui.core.text import printable

MOST_MEGABYTES, MOST_FILES = 200, 10_000

_BUILDS = re.compile(
    r"target|[._]?build|cmake-build.*|dist(-newstyle)?|out|bin|obj|zig-out|.*cache_*"
    r"|\.(gradle|stack-work|tox|hg)"
)


class Project:
    """Raises `InputError` if there is too much to copy."""

    def __init__(self, root: Path, file: Path, command: str) -> None:
        self.root, self.file = root, Path(os.path.abspath(file))
        self.paths: list[Path] = []
        self._bytes = 0
        self._needed = {Path.cwd(), *Path.cwd().parents, *self.file.parents}
        if not self._add(self._walk(root)):
            raise InputError(
                f"{printable(str(root))} is past the limit of {MOST_FILES:,} files and "
                f"{MOST_MEGABYTES} MB for a scratch copy. Run this in the solver's folder."
            )
        self.sources = set(self.paths)
        """All but what lies in a build folder."""
        builds = [path for path in self.paths if self._is_a_build(path)]
        words = re.split(r"[\s\"'=;]+", command)
        named = [Path(os.path.abspath(word + end)) for word in words for end in ("", ".exe")]
        for build in sorted(builds, key=lambda path: not path.is_relative_to(Path.cwd())):
            if not self._add(self._walk(build, with_builds=True)):
                # It starts empty, but for a program in it that the command runs.
                for path in (p for p in named if build in p.parents and os.path.exists(p)):
                    self._add([path, *self._walk(path, with_builds=True)])

    @property
    def virtual_environments(self) -> list[Path]:
        return [path for path in self.paths if _is_a_virtual_environment(path)]

    def is_linked(self, path: Path) -> bool:
        """`node_modules` is linked a package at a time, since tools keep their caches in it."""
        is_installed = path.name[0] != "." or path.name in (".bin", ".pnpm")
        is_a_package = path.parent.name == "node_modules" and is_installed
        is_history = path.name in ("objects", "lfs") and ".git" in path.parts
        is_only_read = is_a_package or is_history or _is_a_virtual_environment(path)
        return is_only_read and self._can_be_left_out(path)

    def _is_a_build(self, path: Path) -> bool:
        is_so_named = bool(_BUILDS.fullmatch(path.name))
        return is_so_named and self._can_be_left_out(path) and not self.is_linked(path)

    def _can_be_left_out(self, path: Path) -> bool:
        return os.path.isdir(path) and path not in self._needed

    def _add(self, paths: Iterable[Path]) -> bool:
        """All of them, or none if that would pass a limit."""
        added, size = list[Path](), self._bytes
        for path in paths:
            added.append(path)
            size += os.path.getsize(path) if os.path.isfile(path) else 0
            if len(self.paths) + len(added) > MOST_FILES or size > MOST_MEGABYTES << 20:
                return False
        self.paths += added
        self._bytes = size
        return True

    def _walk(
        self, folder: Path, with_builds: bool = False, above: tuple[str, ...] = ()
    ) -> Iterator[Path]:
        """Links are followed, so that nothing is written back through a copy of one."""
        real = os.path.realpath(folder)
        with suppress(OSError):
            for path in () if real in above else folder.iterdir():
                if os.path.isfile(path):
                    yield path
                elif os.path.isdir(path):
                    yield path
                    if not self.is_linked(path) and (with_builds or not self._is_a_build(path)):
                        yield from self._walk(path, with_builds, (*above, real))


def _is_a_virtual_environment(path: Path) -> bool:
    return any(os.path.exists(path / mark) for mark in ("pyvenv.cfg", "conda-meta"))
