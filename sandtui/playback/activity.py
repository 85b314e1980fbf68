"""What the user is doing with the cave.

The user is watching, inspecting or editing. Stepping can be done in each of these, so it is no
mode: it is a pour that is paused and explained, which `Playback` owns.
"""

from dataclasses import dataclass, replace

from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.playback.stroke import Stroke


@dataclass(frozen=True)
class Watching:
    """There is no cursor, and the arrow keys scroll."""


@dataclass(frozen=True)
class Inspecting:
    cursor: Point


@dataclass(frozen=True)
class Editing:
    cursor: Point
    stroke: Stroke | None = None
    """The line that is being drawn."""
    has_eraser: bool = False


Mode = Watching | Inspecting | Editing


class Activity:
    """Owns the mode. The camera, the editor and the sequel read it here, and keep no copy."""

    def __init__(self) -> None:
        self._mode: Mode = Watching()

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def is_editing(self) -> bool:
        return isinstance(self._mode, Editing)

    @property
    def cursor(self) -> Point | None:
        return None if isinstance(self._mode, Watching) else self._mode.cursor

    @property
    def stroke(self) -> Stroke | None:
        return self._mode.stroke if isinstance(self._mode, Editing) else None

    @property
    def has_eraser(self) -> bool:
        return isinstance(self._mode, Editing) and self._mode.has_eraser

    def editing(self) -> Editing:
        """The mode, for what only makes sense in the editor. Raises `InputError` outside it."""
        if not isinstance(self._mode, Editing):
            raise InputError("Press c first, to edit the cave.")
        return self._mode

    def watch(self) -> None:
        self._mode = Watching()

    def point_at(self, tile: Point) -> None:
        """Put the cursor on a tile. A watcher thereby starts to inspect."""
        if isinstance(self._mode, Editing):
            self._mode = replace(self._mode, cursor=tile)
        else:
            self._mode = Inspecting(tile)

    def edit(self, cursor: Point) -> None:
        self._mode = Editing(cursor)

    def set_stroke(self, stroke: Stroke | None) -> None:
        if isinstance(self._mode, Editing):
            self._mode = replace(self._mode, stroke=stroke)

    def toggle_eraser(self) -> None:
        editing = self.editing()
        self._mode = replace(editing, has_eraser=not editing.has_eraser)
