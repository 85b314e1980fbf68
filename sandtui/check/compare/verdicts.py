"""What comparing comes to, as data. `report` puts it into words."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from sandtui.check.compare.doubts import Doubt, Unsure
from sandtui.check.compare.evidence import rules_out
from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.reading.statements import Statement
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


Judgement = Right | BareRock | Wrong
"""The verdict on a picture or a trace."""


class RightCount(NamedTuple):
    statement: Statement


class Miscount(NamedTuple):
    """A count that is surely wrong."""

    puzzle: Puzzle
    expected: int
    statement: Statement | None
    """None if the solver gives this count for other caves, but not for this one."""

    @property
    def claimed(self) -> int | None:
        return self.statement.value if self.statement else None


class UnsureCount(NamedTuple):
    """A count that is not right as it stands, but may have been misread."""

    part: int
    doubt: Doubt
    statements: Sequence[Statement]


Count = RightCount | Miscount | UnsureCount
"""The verdict on a part's count."""


Counts = Mapping[int, Count]
"""The verdict for each part that the solver answers."""


def is_counted_rightly(part: int, counts: Counts) -> bool:
    return isinstance(counts.get(part), RightCount)


def statements_of(count: Count) -> Sequence[Statement]:
    """The numbers on which the verdict on a count rests."""
    if isinstance(count, UnsureCount):
        return count.statements
    return [count.statement] if count.statement else []


class Comparison(NamedTuple):
    """All that was found in one output."""

    counts: Counts
    judgements: Sequence[Judgement]
    doubts: Sequence[Unsure]
    """Those about pictures and traces."""
    other_pictures: int
    """How many pictures were passed over, as earlier frames or as those of another part or cave."""
    other_lines: int
    """How many lines of text were passed over."""

    @property
    def wrong_sand(self) -> list[Wrong]:
        return [judgement for judgement in self.judgements if isinstance(judgement, Wrong)]

    @property
    def miscounts(self) -> list[Miscount]:
        return [count for count in self.counts.values() if isinstance(count, Miscount)]

    @property
    def unsure_counts(self) -> list[UnsureCount]:
        return [count for count in self.counts.values() if isinstance(count, UnsureCount)]

    @property
    def faults(self) -> list[Wrong | Miscount]:
        """The wrong sand, and each wrong count for which no wrong sand shows the cause."""
        explained = {wrong.diff.truth.part for wrong in self.wrong_sand}
        unexplained = [one for one in self.miscounts if one.puzzle.part not in explained]
        return [*self.wrong_sand, *unexplained]

    @property
    def diffs(self) -> list[Diff]:
        """The pictures and traces that were judged."""
        return [judgement.diff for judgement in self.judgements]

    @property
    def is_right(self) -> bool:
        """Whether some sand was found right, and nothing is wrong or in doubt."""
        if self.faults or self.doubts or self.unsure_counts:
            return False
        return any(_confirms_the_sand(judgement) for judgement in self.judgements)

    def claims_of(self, judgement: Right | Wrong | Miscount) -> Sequence[Claim]:
        """What a known mistake would have to give, to explain a judgement."""
        if not isinstance(judgement, Miscount):
            return judgement.claims
        if judgement.claimed is None:
            return []
        return [self.claim(judgement.puzzle, judgement.claimed)]

    def claim(self, puzzle: Puzzle, grains: int) -> Claim:
        """A count that was given beside these pictures and traces, which may rule a cause out."""
        if not self.diffs:
            return Claim(puzzle, grains)
        return Claim(puzzle, grains, rules_out=partial(rules_out, self.diffs, puzzle.part))


def _confirms_the_sand(judgement: Judgement) -> bool:
    if isinstance(judgement, BareRock):
        return judgement.diff.truth.total == 0  # Then bare rock is the whole pile.
    return isinstance(judgement, Right)
