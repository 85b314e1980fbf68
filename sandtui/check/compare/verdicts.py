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
    """The sand is right, as far as it is shown."""

    diff: Diff
    claims: Sequence[Claim] = ()
    """What to look for among the known mistakes. A grid that is too small prints like a crop."""


class BareRock(NamedTuple):
    """The rock is right, and there is no sand to check."""

    diff: PictureDiff


class Wrong(NamedTuple):
    """A picture or a trace differs from what the rules give."""

    diff: Diff
    claims: Sequence[Claim]
    """What to look for among the known mistakes."""


class Miscount(NamedTuple):
    """A wrong answer, for which no picture or trace shows a cause."""

    puzzle: Puzzle
    expected: int
    claimed: int
    line: int


Judgement = Right | BareRock | Wrong | Miscount


class Comparison(NamedTuple):
    """All that was found in one output."""

    judgements: Sequence[Judgement]
    doubts: Sequence[Unsure]
    answer_lines: Mapping[int, int]
    """Where each part's labelled answer stands."""
    other_pictures: int
    """How many pictures were passed over, as earlier frames or as those of another part or cave."""
    other_lines: int
    """How many lines of text were passed over."""

    @property
    def faults(self) -> list[Wrong | Miscount]:
        return [
            judgement for judgement in self.judgements if isinstance(judgement, Wrong | Miscount)
        ]

    @property
    def diffs(self) -> list[Diff]:
        """The pictures and traces that were judged."""
        return [
            judgement.diff for judgement in self.judgements if not isinstance(judgement, Miscount)
        ]

    @property
    def is_right(self) -> bool:
        """Whether some sand was found right, and nothing is wrong or in doubt."""
        if self.faults or self.doubts:
            return False
        return any(_confirms_the_sand(judgement) for judgement in self.judgements)

    def claims_of(self, judgement: Right | Wrong | Miscount) -> Sequence[Claim]:
        """What a known mistake would have to give, to explain a judgement."""
        if isinstance(judgement, Miscount):
            return [self.claim(judgement.puzzle, judgement.claimed)]
        return judgement.claims

    def claim(self, puzzle: Puzzle, grains: int) -> Claim:
        """A count that was given beside these pictures and traces, which may rule a cause out."""
        if not self.diffs:
            return Claim(puzzle, grains)
        return Claim(puzzle, grains, rules_out=partial(rules_out, self.diffs, puzzle.part))


def _confirms_the_sand(judgement: Judgement) -> bool:
    if isinstance(judgement, BareRock):
        return judgement.diff.truth.total == 0  # Then bare rock is the whole pile.
    return isinstance(judgement, Right)
