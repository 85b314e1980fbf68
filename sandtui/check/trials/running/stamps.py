"""Telling which files under a folder have changed, without reading them."""

import os
import stat
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

_JUNCTION = 0xA0000003  # IO_REPARSE_TAG_MOUNT_POINT, which `stat` has only on Windows.
_RUNS_TO_WATCH = 2  # In one, an editor may have saved the file.
_MOST_TO_WATCH = 20_000  # Files, the nearest to the root first.


class Stamp(NamedTuple):
    """What changes when a file is written. A folder's stamp ignores what the folder holds."""

    mode: int
    size: int = 0
    modified: int = 0
    """In nanoseconds."""

    @classmethod
    def of_file(cls, status: os.stat_result) -> "Stamp":
        return cls(status.st_mode, status.st_size, status.st_mtime_ns)


def is_a_link(status: os.stat_result) -> bool:
    """Whether the result of `lstat` is that of a symbolic link, or of a junction on Windows."""
    return stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION


def stamps_under(top: Path) -> Iterator[tuple[str, Stamp]]:
    """Each path under a folder, with its stamp: the nearest first, and never through a link."""
    folders = deque([str(top)])
    while folders:
        for path, status in _listed(folders.popleft()):
            if stat.S_ISDIR(status.st_mode) and not is_a_link(status):
                folders.append(path)
                yield path, Stamp(status.st_mode)
            else:
                yield path, Stamp.of_file(status)


def _listed(folder: str) -> Iterator[tuple[str, os.stat_result]]:
    """What a folder holds, as far as that can be read."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                yield entry.path, os.lstat(entry.path)


class Growth:
    """Watches a real project for a file that grows in each of a solver's first two runs.

    No copy can stop a solver that builds a path into the project as it runs. A file that it
    overwrites is mended by the last run, on FILE, but one that it adds to would keep it all.
    """

    def __init__(self, root: Path, copy: Path) -> None:
        """`copy` is not watched, should it lie in the project."""
        self.file: Path | None = None
        """The first that has grown in both runs."""
        self._root = root
        self._copy = str(copy)
        self._sizes = [self._measure()]

    def look_after_a_run(self) -> None:
        if len(self._sizes) > _RUNS_TO_WATCH:
            return
        self._sizes.append(self._measure())
        if len(self._sizes) > _RUNS_TO_WATCH:
            before, between, after = self._sizes
            grown = (path for path in after if before[path] < between[path] < after[path])
            self.file = next(map(Path, grown), None)

    def _measure(self) -> Counter[str]:
        stamps = islice(stamps_under(self._root), _MOST_TO_WATCH)
        sizes = {path: stamp.size for path, stamp in stamps if not path.startswith(self._copy)}
        return Counter(sizes)
