"""Editing a cave: strokes, and their history. A refusal raises `InputError`."""

from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.scan import Scan
from sandtui.playback.editor.draft import Draft, Stroke
from sandtui.playback.playback import Playback

_MOST_LIVE_GRAINS, _MOST_LIVE_TEXT = 50_000, 100_000  # Past these, the pile waits for a line's end.


class Editor:
    def __init__(self, scan: Scan, playback: Playback) -> None:
        self.opened = self.draft = Draft.of(scan)
        self.is_on = self.has_eraser = False
        self.stroke: Stroke | None = None
        """The line that is being drawn."""
        self._playback = playback
        self._previewed: Stroke | None = None
        self._past: list[Draft] = []
        self._undone: list[Draft] = []

    @property
    def is_edited(self) -> bool:
        return self.draft is not self.opened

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
