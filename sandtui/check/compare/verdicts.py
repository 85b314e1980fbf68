"""What comparing comes to, as data. `report` puts it into words."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sandtui.check.compare.doubts import Doubt
from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.reading import Reading
from sandtui.check.compare.reading.statements import Statement
from sandtui.check.compare.trace_diff import TraceDiff
from sandtui.core.rules import Puzzle

Diff = PictureDiff | TraceDiff


class Sand(Enum):
    """The verdict on a picture or a trace. All but the first two are doubts."""

    RIGHT = auto()
    WRONG = auto()
    NONE_DRAWN = auto()
    ONLY_A_PIECE = auto()
    BESIDE_A_RIGHT_COUNT = auto()
    MID_POUR = auto()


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


def is_counted_as_shown(diff: Diff, counts: Counts) -> bool:
    """Whether the answer to a picture's part is the number of the grains in that picture."""
    count = counts.get(diff.truth.part)
    return count is not None and any(one.value == diff.grains for one in _statements_of(count))


def _statements_of(count: Count) -> Sequence[Statement]:
    """The numbers on which the verdict on a count rests."""
    if isinstance(count, UnsureCount):
        return count.statements
    return [count.statement] if count.statement else []


class Comparison(NamedTuple):
    """All that was found in one output."""

    reading: Reading
    counts: Counts
    sand: Mapping[Diff, Sand]

    @property
    def wrong_sand(self) -> list[Diff]:
        return [diff for diff, verdict in self.sand.items() if verdict is Sand.WRONG]

    @property
    def miscounts(self) -> list[Miscount]:
        return [count for count in self.counts.values() if isinstance(count, Miscount)]

    @property
    def unsure_counts(self) -> list[UnsureCount]:
        return [count for count in self.counts.values() if isinstance(count, UnsureCount)]

    @property
    def faults(self) -> list[Diff | Miscount]:
        return [*self.wrong_sand, *self.miscounts]

    @property
    def is_right(self) -> bool:
        """Whether some sand was found right, and nothing is wrong or in doubt."""
        if self.miscounts or self.unsure_counts or self.reading.misfit:
            return False
        return set(self.sand.values()) == {Sand.RIGHT}
