"""Editing a cave: turning strokes into drafts, and having each poured."""

from collections.abc import Iterator
from contextlib import contextmanager

from sandtui.core.geometry import Box, Point
from sandtui.core.limits import InputError
from sandtui.core.scan import Scan
from sandtui.playback.activity import Activity
from sandtui.playback.editor.draft import Draft
from sandtui.playback.playback import Playback
from sandtui.playback.stroke import Stroke

# Past these, pouring again at each move would be slow, so the pile waits for the stroke's end.
_DEEPEST_LIVE_CAVE = 220
_MOST_LIVE_CHARACTERS = 100_000


class Editor:
    """Owns the drafts: the present one, and those to undo and redo.

    An edit that is refused raises `InputError`, and leaves them as they were.
    """

    def __init__(self, scan: Scan, playback: Playback, activity: Activity) -> None:
        self.opened = Draft.of(scan)
        self.draft = self.opened
        self._playback = playback
        self._activity = activity
        self._previewed: Stroke | None = None
        """The unfinished stroke that the pile last followed."""
        self._past: list[Draft] = []
        self._undone: list[Draft] = []

    @property
    def is_edited(self) -> bool:
        return self.draft is not self.opened

    # A stroke.

    def begin(self, tile: Point, erases: bool = False) -> None:
        self._activity.set_stroke(Stroke((tile,), erases or self._activity.has_eraser))

    def extend(self, tile: Point) -> None:
        """Draw any stroke on to a tile from where it last was, as a pen does."""
        if stroke := self._activity.stroke:
            self._activity.set_stroke(stroke.continued(tile))

    def stretch(self, tile: Point) -> None:
        """Draw any stroke straight from its start to a tile, as a ruler does."""
        if stroke := self._activity.stroke:
            self._activity.set_stroke(stroke.straightened(tile))

    def toggle_eraser(self) -> None:
        """Swap pen and eraser, for a stroke that is under way too."""
        self._activity.toggle_eraser()
        if stroke := self._activity.stroke:
            self._activity.set_stroke(stroke._replace(erases=self._activity.has_eraser))

    def drop_stroke(self) -> None:
        self._activity.set_stroke(None)

    def finish(self) -> None:
        """Make any stroke part of the cave. A stroke of one tile toggles that tile."""
        stroke = self._activity.stroke
        if stroke is None:
            return
        self.drop_stroke()
        if stroke.is_a_dot and self.draft.cave.has_rock(stroke.corners[0]):
            stroke = stroke._replace(erases=True)
        before = self.draft
        after = before.after(stroke)
        with _refusing_the_edit():
            changes_nothing = after.cave == before.cave
        if changes_nothing:  # It is nothing to undo, and must not cost the redo.
            self._change_to(before)
            return
        self._change_to(after)
        self._past.append(before)
        self._undone.clear()

    # The preview of an unfinished stroke.

    @property
    def is_behind(self) -> bool:
        """Whether the pile has yet to follow the stroke."""
        return self._previewed != self._stroke_to_preview

    def catch_up(self) -> None:
        stroke = self._stroke_to_preview
        self._previewed = stroke
        self._pour(self.draft.after(stroke) if stroke else self.draft)

    @property
    def _stroke_to_preview(self) -> Stroke | None:
        """The stroke, if the cave with it is quick to pour.

        This must not go by the pour that is shown, or a preview could call itself off.
        """
        stroke = self._activity.stroke
        if stroke is None or len(self.draft.text) > _MOST_LIVE_CHARACTERS:
            return None
        lowest = Box.around(stroke.corners).bottom
        if self.draft.cave.segments:
            lowest = max(lowest, self.draft.cave.box.bottom)
        depth = lowest - self._playback.timeline.puzzle.source.y
        return stroke if depth <= _DEEPEST_LIVE_CAVE else None

    # The history.

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        self._travel(self._past, self._undone, "undo")

    def redo(self) -> None:
        self._travel(self._undone, self._past, "redo")

    def _travel(self, ahead: list[Draft], behind: list[Draft], verb: str) -> None:
        """Take the last draft of `ahead`, and leave the present one at the end of `behind`."""
        self.drop_stroke()
        if not ahead:
            raise InputError(f"Nothing to {verb}.")
        before = self.draft
        self._change_to(ahead[-1])
        ahead.pop()
        behind.append(before)

    def _change_to(self, draft: Draft) -> None:
        self._pour(draft)
        self.draft = draft
        self._previewed = None

    def _pour(self, draft: Draft) -> None:
        with _refusing_the_edit():
            self._playback.set_cave(draft.cave)


@contextmanager
def _refusing_the_edit() -> Iterator[None]:
    """Say that it is the edit which a limit refuses."""
    try:
        yield
    except InputError as error:
        raise InputError(f"That edit is refused: {error}") from None
