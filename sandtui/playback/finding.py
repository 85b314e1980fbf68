"""What a check found, as plain data for the debugger to keep on screen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Box
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle
from sandtui.playback.playhead import Position


class Differences(NamedTuple):
    extra: Bitmap = Bitmap()
    """The tiles that only the solver has."""
    missing: Bitmap = Bitmap()
    """The tiles that the solver lacks."""


class Opening(NamedTuple):
    """Where the debugger opens."""

    grain: Position | None = None
    """The grain to watch, if one is concerned."""
    tiles: Box | None = None
    """What has to be in view: the fault, and that grain."""


class Finding(NamedTuple):
    """What a check found in one part."""

    puzzle: Puzzle
    heading: str
    details: Sequence[str] = ()
    """Short lines, of which the first matter most."""
    mistakes: Sequence[str] = ()
    """A line for each known mistake that fits."""
    differences: Differences = Differences()
    opening: Opening = Opening()
    is_cave_unsaved: bool = False
    """Whether the cave is in no file of the user's."""


class Findings:
    """Owns a check's findings: which have been visited, and whether their panel is closed.

    Each belongs to its puzzle, so it shows only while the cave, the part and the rules are those
    that were checked.
    """

    def __init__(self) -> None:
        self._by_puzzle: dict[Puzzle, Finding] = {}
        self._unvisited: set[Puzzle] = set()
        self._is_closed = False

    def add(self, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self._by_puzzle[finding.puzzle] = finding
            self._unvisited.add(finding.puzzle)

    @property
    def have_an_unsaved_cave(self) -> bool:
        return any(finding.is_cave_unsaved for finding in self._by_puzzle.values())

    def shown(self, puzzle: Puzzle) -> Finding | None:
        return None if self._is_closed else self._by_puzzle.get(puzzle)

    def is_hidden(self, puzzle: Puzzle) -> bool:
        return self._is_closed and puzzle in self._by_puzzle

    def toggle(self, puzzle: Puzzle) -> None:
        if puzzle not in self._by_puzzle:
            raise InputError("No check has found anything in this pour.")
        self._is_closed = not self._is_closed

    def visit(self, puzzle: Puzzle) -> Finding | None:
        """Open the puzzle's finding and return it, but only the first time."""
        if puzzle not in self._unvisited:
            return None
        self._unvisited.remove(puzzle)
        self._is_closed = False
        return self._by_puzzle[puzzle]
