"""The history of an edited cave, and its saving."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import gettempdir

from sandtui.core.geometry import Box, Point
from sandtui.core.limits import InputError
from sandtui.core.saving import replacing
from sandtui.core.scan import Scan
from sandtui.core.text import printable
from sandtui.playback.draft import Draft, Stroke


class Editor:
    def __init__(self, scan: Scan, path: Path) -> None:
        """`path` is the scan's file, or the name to offer if it has none."""
        self.opened = self.draft = self._saved = Draft.of(scan)
        self.is_on = False
        self.anchor: Point | None = None
        """Where the line that is being drawn begins."""
        self._path = path
        self._past: list[Draft] = []
        self._undone: list[Draft] = []
        self._written: dict[Path, bytes] = {}

    @property
    def is_edited(self) -> bool:
        return self.draft is not self.opened

    @property
    def has_unsaved_work(self) -> bool:
        return bool(self.draft.cave.segments) and self.draft.cave != self._saved.cave

    @property
    def name_to_offer(self) -> Path:
        return self._path if self._is_free(self._path) else _new_name(self._path)

    def stroke_to(self, end: Point, is_level: bool) -> Stroke:
        """From the anchor, level or upright, as far as a tile. One that begins on rock erases."""
        start = self.anchor or end
        end = end._replace(y=start.y) if is_level else end._replace(x=start.x)
        return Stroke(Box.around([start, end]), erases=self.draft.cave.has_rock(start))

    def commit(self, draft: Draft) -> None:
        self._past.append(self.draft)
        self._undone.clear()
        self.draft = draft

    def undo(self) -> bool:
        return self._travel(self._past, self._undone)

    def redo(self) -> bool:
        return self._travel(self._undone, self._past)

    def would_replace(self, path: Path) -> bool:
        """Whether saving there would destroy something that this editor did not write."""
        return not self._is_free(path) and os.path.isfile(path)

    def save(self, path: Path) -> None:
        """Raises `InputError`, with the cause."""
        data = self.draft.text.encode()
        try:
            with replacing(path) as file:
                file.write(data)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError(f"Cannot save {printable(str(path))}: {cause}.") from None
        self._path, self._saved, self._written[path] = path, self.draft, data

    def discard(self) -> None:
        self._saved = self.draft

    def rescue(self) -> Path | None:
        """Put unsaved work in a new file: beside the scan, or wherever one can be written."""
        for folder in self._path.parent, Path(), Path(gettempdir()):
            if self.has_unsaved_work:
                with suppress(InputError):
                    self.save(_new_name(folder / self._path.name))
                    return self._path
        return None

    def _travel(self, source: list[Draft], keep: list[Draft]) -> bool:
        if not source:
            return False
        keep.append(self.draft)
        self.draft = source.pop()
        return True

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
