"""What comparing comes to, as data. `report` puts it into words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sandtui.check.compare.doubts import Unsure
from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.trace_diff import TraceDiff
from sandtui.check.diagnose import Claim
from sandtui.core.rules import Puzzle

Diff = PictureDiff | TraceDiff


class Right(NamedTuple):
    diff: Diff
    claims: Sequence[Claim] = ()
    """What to look for among the known mistakes. A grid that is too small prints like a crop."""


class BareRock(NamedTuple):
    """The rock is right, and there is no sand to check."""

    diff: PictureDiff


class Wrong(NamedTuple):
    diff: Diff
    claims: Sequence[Claim]


class Miscount(NamedTuple):
    """A wrong answer, for which no picture or trace shows a cause."""

    puzzle: Puzzle
    expected: int
    claimed: int
    line: int

    @property
    def claims(self) -> Sequence[Claim]:
        return [Claim(self.puzzle, self.claimed)]


Finding = Right | BareRock | Wrong | Miscount


class Comparison(NamedTuple):
    findings: Sequence[Finding]
    doubts: Sequence[Unsure]
    answer_lines: Mapping[int, int]
    """Where each part's labelled answer stands."""
    other_pictures: int
    """How many were passed over, as earlier frames or as those of another part or cave."""
    other_lines: int

    @property
    def faults(self) -> list[Wrong | Miscount]:
        return [finding for finding in self.findings if isinstance(finding, Wrong | Miscount)]

    @property
    def is_right(self) -> bool:
        """Bare rock is a right answer only if no sand should rest."""
        has_checked_sand = any(
            isinstance(finding, Right) or not finding.diff.truth.total
            for finding in self.findings
            if isinstance(finding, Right | BareRock)
        )
        return has_checked_sand and not (self.faults or self.doubts)
