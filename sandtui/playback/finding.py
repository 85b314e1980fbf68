"""What a check found, for the debugger to keep on screen.

The checks are slow to load, so they are imported only once there is a finding to put into words.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Box
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle
from sandtui.playback.playhead import Position

if TYPE_CHECKING:
    from sandtui.check.compare.verdicts import Wrong
    from sandtui.check.diagnose import Suspect


class Differences(NamedTuple):
    extra: Bitmap
    """The tiles that only the solver has."""
    missing: Bitmap
    """The tiles that the solver lacks."""


class Opening(NamedTuple):
    """Where the debugger opens."""

    grain: Position | None
    """The grain to watch, if one is concerned."""
    tiles: Box | None
    """What has to be in view: the fault, and that grain."""


@dataclass
class Finding:
    """What a check found in one part, in the words of the check's report."""

    puzzle: Puzzle
    failure: Sequence[str] = ()
    """From `--test`: a heading, and the lines of any error."""
    wrong: "Wrong | None" = None
    suspects: Sequence["Suspect"] = ()
    hints: Sequence[str] = ()

    @property
    def sentences(self) -> list[str]:
        """What is wrong with the sand that the solver printed, if it printed any."""
        from sandtui.check.compare import report

        return report.judgement(self.wrong) if self.wrong else []

    @cached_property
    def differences(self) -> Differences:
        """Those in what the solver printed, or else in the rock of its likeliest mistake."""
        if self.wrong:
            place = self.wrong.diff.place
            return Differences(place.extra, place.missing)
        solvers_cave = self.suspects[0].run.cave if self.suspects else self.puzzle.cave
        right = Bitmap.of_spans(self.puzzle.cave.rows)
        drawn = Bitmap.of_spans(solvers_cave.rows)
        return Differences(extra=drawn - right, missing=right - drawn)

    @property
    def opening(self) -> Opening:
        if not self.wrong:
            first_difference = next(chain(*self.differences), None)
            return Opening(None, Box.around([first_difference]) if first_difference else None)
        place = self.wrong.diff.place
        # A trace's fault is two tiles, which may lie far apart: the right one and the solver's.
        lone_differences = (tiles for tiles in self.differences if len(tiles) == 1)
        tiles = [place.tile, *chain(*lone_differences)]
        fall = place.fall
        if fall and (fall.passes(place.tile) or fall.grain <= self.wrong.diff.truth.total):
            grain = Position(fall.grain - 1, place.moves)
            return Opening(grain, Box.around([*tiles, fall.tile(place.moves)]))
        return Opening(None, Box.around(tiles))


class Findings:
    """Owns a check's findings: which have been visited, and whether their panel is closed.

    Each belongs to its puzzle, so it shows only while the cave, the part and the rules are those
    that were checked.
    """

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        self._by_puzzle = {finding.puzzle: finding for finding in findings}
        self._unvisited = set(self._by_puzzle)
        self._is_closed = False

    @property
    def are_from_a_test(self) -> bool:
        """Whether they are about a cave that `--test` tried, which may exist nowhere else."""
        return any(finding.failure for finding in self._by_puzzle.values())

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
