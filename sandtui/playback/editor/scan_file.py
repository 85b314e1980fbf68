"""Saving a cave, without ever replacing a file unasked."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir

from sandtui.core.files import encoded
from sandtui.core.limits import InputError
from sandtui.core.saving import replacing
from sandtui.core.text import printable
from sandtui.playback.editor.draft import Draft


class ScanFile:
    """Owns the scan's name, and the record of what has been saved where."""

    def __init__(self, path: Path, title: str, opened: Draft) -> None:
        """`path` is the scan's file, or the name to offer if it has none."""
        self.title = title
        """The name to show. It is safe to print."""
        self._path = path
        self._saved = opened
        self._written: dict[Path, bytes] = {}

    @property
    def name_to_offer(self) -> Path:
        return self._path if self._is_free(self._path) else _new_name(self._path)

    @property
    def picture_name(self) -> Path:
        """A name beside the scan that nothing has: `a.gif`, or else `a-2.gif` and so on."""
        return _first_free(self._path.parent, self._path.stem, ".gif")

    def lacks(self, draft: Draft) -> bool:
        """Whether there is work in the draft that has not been saved."""
        return bool(draft.cave.segments) and draft.cave != self._saved.cave

    def would_replace(self, path: Path) -> bool:
        """Whether saving there would destroy something that was not saved from here."""
        return not self._is_free(path) and os.path.isfile(path)

    def save(self, draft: Draft, path: Path) -> None:
        """Write the draft, and take this path as its own. Raises `InputError`, with the cause."""
        data = encoded(draft.text)
        with replacing(path) as file:
            file.write(data)
        self._path = path
        self._saved = draft
        self._written[path] = data
        self.title = printable(path.name)

    def discard(self, draft: Draft) -> None:
        """Give up the draft's unsaved work, so that it is not rescued."""
        self._saved = draft

    def rescue(self, draft: Draft) -> Path | None:
        """Put unsaved work in a new file: beside the scan, or wherever one can be written."""
        if not self.lacks(draft):
            return None
        for folder in self._refuges():
            with suppress(InputError):
                self.save(draft, _new_name(folder / self._path.name))
                return self._path
        return None

    def _refuges(self) -> Iterator[Path]:
        yield self._path.parent
        yield Path()
        with suppress(OSError):  # On a full disk there is none.
            yield Path(gettempdir())

    def _is_free(self, path: Path) -> bool:
        """Whether nothing is there, or just what was saved there from here."""
        if not os.path.lexists(path):
            return True
        try:
            return path in self._written and path.read_bytes() == self._written[path]
        except OSError:
            return False


def _new_name(path: Path) -> Path:
    """The path if nothing has it, or else `a-edited.txt`, `a-edited-2.txt` and so on."""
    if not os.path.lexists(path):
        return path
    stem = path.stem.partition("-edited")[0]
    return _first_free(path.parent, f"{stem}-edited", path.suffix or ".txt")


def _first_free(folder: Path, stem: str, suffix: str) -> Path:
    path = folder / f"{stem}{suffix}"
    number = 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path
