"""Saving a cave, without ever replacing a file unasked."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import gettempdir

from sandtui.core.files import encoded
from sandtui.core.limits import InputError
from sandtui.core.saving import replacing
from sandtui.core.text import printable
from sandtui.playback.editor.draft import Draft


class ScanFile:
    def __init__(self, path: Path, title: str, opened: Draft) -> None:
        """`path` is the scan's file, or the name to offer if it has none."""
        self.title = title
        """Safe to print."""
        self._path, self._saved = path, opened
        self._written: dict[Path, bytes] = {}

    @property
    def name_to_offer(self) -> Path:
        return self._path if self._is_free(self._path) else _new_name(self._path)

    def lacks(self, draft: Draft) -> bool:
        """Whether there is work in the draft that has not been saved."""
        return bool(draft.cave.segments) and draft.cave != self._saved.cave

    def would_replace(self, path: Path) -> bool:
        """Whether saving there would destroy something that was not saved from here."""
        return not self._is_free(path) and os.path.isfile(path)

    def save(self, draft: Draft, path: Path) -> None:
        """Raises `InputError`, with the cause."""
        data = encoded(draft.text)
        with replacing(path) as file:
            file.write(data)
        self._path, self._saved, self._written[path] = path, draft, data
        self.title = printable(path.name)

    def discard(self, draft: Draft) -> None:
        self._saved = draft

    def rescue(self, draft: Draft) -> Path | None:
        """Put unsaved work in a new file: beside the scan, or wherever one can be written."""
        for folder in self._refuges() if self.lacks(draft) else ():
            with suppress(InputError):
                self.save(draft, _new_name(folder / self._path.name))
                return self._path
        return None

    def _refuges(self) -> Iterator[Path]:
        yield from (self._path.parent, Path())
        with suppress(OSError):  # On a full disk there is none.
            yield Path(gettempdir())

    def _is_free(self, path: Path) -> bool:
        with suppress(OSError):
            return not os.path.lexists(path) or (
                path in self._written and path.read_bytes() == self._written[path]
            )
        return False


def _new_name(path: Path) -> Path:
    """The path itself if nothing has it, and otherwise a name beside it."""
    if not os.path.lexists(path):
        return path
    stem, suffix = path.stem.partition("-edited")[0], path.suffix or ".txt"
    names = (f"{stem}-edited{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(new for name in names if not os.path.lexists(new := path.with_name(name)))
