"""What a check found in one part, for the debugger to keep on screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from sandtui.check.compare import report
from sandtui.check.compare.verdicts import Wrong
from sandtui.check.diagnose import Suspect
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point
from sandtui.core.rules import Puzzle
from sandtui.playback.playhead import Position


@dataclass
class Finding:
    """Its words are those of the check's report."""

    puzzle: Puzzle
    failure: Sequence[str] = ()
    """From `--test`: a heading, and the lines of any error."""
    wrong: Wrong | None = None
    suspects: Sequence[Suspect] = ()
    hints: Sequence[str] = ()

    @property
    def sentences(self) -> list[str]:
        """About the sand that it printed."""
        return report.judgement(self.wrong) if self.wrong else []

    @cached_property
    def marks(self) -> tuple[Bitmap, Bitmap]:
        """The tiles that only the solver has, and those that it lacks."""
        if self.wrong:
            return self.wrong.diff.place.extra, self.wrong.diff.place.missing
        theirs = self.suspects[0].run.cave if self.suspects else self.puzzle.cave
        right, drawn = Bitmap.of_runs(self.puzzle.cave.rows), Bitmap.of_runs(theirs.rows)
        return drawn - right, right - drawn

    @property
    def place(self) -> tuple[Position | None, Point | None]:
        """The grain to watch, if one is concerned, and a tile that this would not show."""
        if not self.wrong:
            return None, next((tile for tiles in self.marks for tile in tiles), None)
        tile, fall, moves, *_ = self.wrong.diff.place
        is_on_its_way = fall is not None and fall.passes(tile)
        if fall and (is_on_its_way or fall.grain <= self.wrong.diff.truth.total):
            return Position(fall.grain - 1, moves), None if is_on_its_way else tile
        return None, tile
