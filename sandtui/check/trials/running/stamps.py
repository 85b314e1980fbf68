"""Telling which files under a folder have changed, without reading them."""

import os
import stat
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_JUNCTION = 0xA0000003  # IO_REPARSE_TAG_MOUNT_POINT, which `stat` has only on Windows.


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
