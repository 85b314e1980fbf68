"""The last defence: seeing whether a run changed the project in spite of the copy."""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path

from sandtui.check.trials.running.stamps import Stamp, stamps_under

_MOST_FILES = 100_000  # Bounds the time. Those nearest to the project's root come first.


class Watch:
    """Owns a record of the project's files, as they were when it was made."""

    def __init__(self, root: Path, file: Path, copy: Path) -> None:
        """`file` is the scan, which may lie outside the root."""
        self._root = root
        self._file = file
        self._copy = str(copy)
        self._before = self._stamps()

    def changes(self) -> list[Path]:
        """The files that have been written, made or deleted since."""
        differing = self._before.items() ^ self._stamps().items()
        return sorted({Path(path) for path, _ in differing})

    def _stamps(self) -> dict[str, Stamp]:
        stamps = dict(islice(stamps_under(self._root, self._is_skipped), _MOST_FILES))
        with suppress(OSError):
            stamps[str(self._file)] = Stamp.of_file(self._file.stat())
        return stamps

    def _is_skipped(self, path: str) -> bool:
        """Whether a path is expected to change.

        Editors and prompts write to git's folder at any time, and the copy may lie in the root.
        """
        return os.path.basename(path) == ".git" or path == self._copy
