"""What comparing comes to, as data. `report` puts it into words."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from sandtui.check.compare.doubts import Unsure
from sandtui.check.compare.evidence import rules_out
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


Judgement = Right | BareRock | Wrong | Miscount


class Comparison(NamedTuple):
    judgements: Sequence[Judgement]
    doubts: Sequence[Unsure]
    answer_lines: Mapping[int, int]
    """Where each part's labelled answer stands."""
    other_pictures: int
    """How many were passed over, as earlier frames or as those of another part or cave."""
    other_lines: int

    @property
    def faults(self) -> list[Wrong | Miscount]:
        return [
            judgement for judgement in self.judgements if isinstance(judgement, Wrong | Miscount)
        ]

    def claims_of(self, judgement: Right | Wrong | Miscount) -> Sequence[Claim]:
        """What a known mistake would have to give, to explain a judgement."""
        if isinstance(judgement, Miscount):
            return [self.claim(judgement.puzzle, judgement.claimed)]
        return judgement.claims

    def claim(self, puzzle: Puzzle, grains: int) -> Claim:
        """A count that was given beside these pictures and traces, which may rule a cause out."""
        printed = [one.diff for one in self.judgements if not isinstance(one, Miscount)]
        if not printed:
            return Claim(puzzle, grains)
        return Claim(puzzle, grains, rules_out=partial(rules_out, printed, puzzle.part))

    @property
    def is_right(self) -> bool:
        """Bare rock is a right answer only if no sand should rest."""
        has_checked_sand = any(
            isinstance(judgement, Right) or not judgement.diff.truth.total
            for judgement in self.judgements
            if isinstance(judgement, Right | BareRock)
        )
        return has_checked_sand and not (self.faults or self.doubts)
