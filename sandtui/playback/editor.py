"""Editing a cave: strokes, their history, and saving. A refusal raises `InputError`."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import gettempdir

from sandtui.core.files import encoded
from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.saving import replacing
from sandtui.core.scan import Scan
from sandtui.core.text import printable
from sandtui.playback.draft import Draft, Stroke
from sandtui.playback.playback import Playback

_MOST_LIVE_GRAINS, _MOST_LIVE_TEXT = 50_000, 100_000  # Past these, the pile waits for a line's end.


class Editor:
    def __init__(self, scan: Scan, path: Path, playback: Playback) -> None:
        """`path` is the scan's file, or the name to offer if it has none."""
        self.opened = self.draft = self._saved = Draft.of(scan)
        self.is_on = self.has_eraser = False
        self.stroke: Stroke | None = None
        """The line that is being drawn."""
        self._playback, self._path = playback, path
        self._previewed: Stroke | None = None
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

    @property
    def is_behind(self) -> bool:
        """Whether the pile has yet to follow the stroke."""
        return self._previewed != self._stroke_to_preview

    def begin(self, tile: Point, erases: bool = False) -> None:
        self.stroke = Stroke((tile,), erases or self.has_eraser)

    def extend(self, tile: Point) -> None:
        """As a pen does, from where it last was."""
        self.stroke = self.stroke and self.stroke.continued(tile)

    def stretch(self, tile: Point) -> None:
        """As a ruler does, from where the stroke began."""
        self.stroke = self.stroke and self.stroke._replace(corners=self.stroke.corners[:1])
        self.extend(tile)

    def catch_up(self) -> None:
        stroke = self._previewed = self._stroke_to_preview
        self._pour(self.draft.after(stroke) if stroke else self.draft)

    def finish(self) -> None:
        """A stroke of one tile toggles it."""
        stroke, self.stroke = self.stroke, None
        if stroke:
            is_a_dot_on_rock = not stroke.corners[1:] and self.draft.cave.has_rock(*stroke.corners)
            stroke = stroke._replace(erases=stroke.erases or is_a_dot_on_rock)
            self._move_on(self.draft.after(stroke), self._past)
            self._undone.clear()

    def undo(self) -> None:
        self._travel(self._past, self._undone, "undo")

    def redo(self) -> None:
        self._travel(self._undone, self._past, "redo")

    def would_replace(self, path: Path) -> bool:
        """Whether saving there would destroy something that this editor did not write."""
        return not self._is_free(path) and os.path.isfile(path)

    def save(self, path: Path) -> None:
        """Raises `InputError`, with the cause."""
        data = encoded(self.draft.text)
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

    @property
    def _stroke_to_preview(self) -> Stroke | None:
        is_quick = self._playback.timeline.box.height**2 <= _MOST_LIVE_GRAINS
        return self.stroke if is_quick and len(self.draft.text) <= _MOST_LIVE_TEXT else None

    def _travel(self, source: list[Draft], keep: list[Draft], verb: str) -> None:
        self.stroke = None
        if not source:
            raise InputError(f"Nothing to {verb}.")
        self._move_on(source[-1], keep)
        source.pop()

    def _move_on(self, draft: Draft, keep: list[Draft]) -> None:
        self._pour(draft)
        keep.append(self.draft)
        self.draft, self._previewed = draft, None

    def _pour(self, draft: Draft) -> None:
        try:
            self._playback.set_cave(draft.cave)
        except InputError as error:
            raise InputError(f"That edit is refused: {error}") from None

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
