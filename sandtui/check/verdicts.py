"""What checking a solver comes to, as data. `report` puts each of these into words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from sandtui.check.diagnose import Claim
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point
from sandtui.core.rules import Move, Puzzle
from sandtui.core.scan import Scan
from sandtui.core.timeline import Fall

# A trace or a picture.


class Difference(NamedTuple):
    """Where to look: in the report's excerpt, and in the debugger."""

    tile: Point
    fall: Fall | None
    """That of the earliest grain concerned, or else of the lost one, if there is one."""
    moves: int
    """The move of that grain at which things go wrong."""
    sand: Bitmap
    """The true sand that the solver's was held against."""
    extra: Bitmap
    missing: Bitmap


class Legend(NamedTuple):
    """The symbols for each thing in a picture."""

    rock: str
    sand: str
    air: str
    source: str


@dataclass(frozen=True)
class Finding:
    """A verdict on one trace or picture."""

    puzzle: Puzzle
    total: int
    lines: range
    """Where it stands in the output, counted from 1."""
    legend: Legend | None = field(default=None, kw_only=True)
    is_y_first: bool = field(default=False, kw_only=True)
    claims: Sequence[Claim] = field(default=(), kw_only=True)
    """What to look for among the known mistakes."""


@dataclass(frozen=True)
class RightTrace(Finding):
    pass


@dataclass(frozen=True)
class RightPicture(Finding):
    covered: int
    """How many grains of the pile lie within the picture."""


@dataclass(frozen=True)
class BareRock(Finding):
    """The rock is right, and there is no sand to check."""


@dataclass(frozen=True)
class Miscount(Finding):
    """A wrong answer, beside a picture or a trace that shows no cause for it."""

    claimed: int


@dataclass(frozen=True)
class Wrong(Finding):
    difference: Difference


@dataclass(frozen=True)
class ShortTrace(Wrong):
    grains: int


@dataclass(frozen=True)
class LongTrace(Wrong):
    grains: int
    line: int


class AlreadyFilled(NamedTuple):
    """A grain already rests there."""

    grain: int


class WrongTurn(NamedTuple):
    """The last tile from which the solver's grain could have gone on to where it lies."""

    tile: Point
    right: Move
    theirs: Move | None
    """None if it stopped there."""


@dataclass(frozen=True)
class WrongGrain(Wrong):
    number: int
    line: int
    expected: Point
    got: Point
    why: AlreadyFilled | WrongTurn | None
    free_below: Point | None


@dataclass(frozen=True)
class WrongPicture(Wrong):
    missing_rock: Bitmap
    extra_rock: Bitmap
    missing_sand: Bitmap
    extra_sand: Bitmap
    sand_in_the_way: Point | None
    """The lowest extra sand on the lost grain's way, which was the first of it to rest."""
    misplaced_floor_y: int | None
    covered: int


class Doubt(Enum):
    """Why no verdict can be given."""

    NOTHING_TO_READ = auto()
    ANOTHER_CAVE = auto()
    THE_EXAMPLE = auto()
    SEVERAL_PLACES = auto()
    TOO_LITTLE_ROCK = auto()
    UNKNOWN_SYMBOL = auto()
    SAND_AS_ROCK = auto()
    FLOOR_IN_PART_ONE = auto()
    LOST_GRAIN_DRAWN = auto()
    HELD_BY_WALLS = auto()
    TRIMMED = auto()
    FRAME_OR_END = auto()
    PART_ONE_TWICE = auto()
    NO_POUR = auto()
    ODD_LINE = auto()
    UNFINISHED = auto()
    FAR_COUNT = auto()


class Unsure(NamedTuple):
    doubt: Doubt
    lines: range
    text: str = ""
    """The symbol or the line in question."""


Verdict = Finding | Unsure


class Comparison(NamedTuple):
    findings: Sequence[Finding]
    doubts: Sequence[Unsure]
    other_pictures: int
    """How many were passed over, as earlier frames or as those of another part or cave."""
    other_lines: int

    @property
    def wrongs(self) -> list[Wrong]:
        return [finding for finding in self.findings if isinstance(finding, Wrong)]

    @property
    def wrong(self) -> Wrong | None:
        return next(iter(self.wrongs), None)

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if isinstance(finding, Wrong | Miscount)]

    @property
    def is_right(self) -> bool:
        """Bare rock is a right answer only if no sand should rest."""
        has_answer = any(not (isinstance(f, BareRock) and f.total) for f in self.findings)
        return has_answer and not (self.faults or self.doubts)


# A solver that was run.


class AnswerLocation(NamedTuple):
    """Where in the output a part's answer was found."""

    part: int
    before: str
    """The text before it on its line."""
    nth: int
    """Which line of that kind: from 0 at the start, or from -1 at the end."""
    is_last: bool
    is_a_result: bool
    """Whether such lines are few. If not, it is one of a running count."""


class WrongCount(NamedTuple):
    part: int
    expected: int
    got: int


class NoAnswer(NamedTuple):
    part: int


class Crash(NamedTuple):
    part: int
    """The first that it had not answered."""
    status: int
    error: Sequence[str]


class Hang(NamedTuple):
    part: int
    printed: Sequence[str]


Failure = WrongCount | NoAnswer | Crash | Hang


class Origin(Enum):
    EXAMPLE = auto()
    MADE_UP = auto()
    OWN = auto()


class MostDepth(NamedTuple):
    depth: int


class MostGrains(NamedTuple):
    grains: int
    """In part 1."""


Threshold = MostDepth | MostGrains
"""For a fault that needs size: the largest cave that still passed."""


class Caught(NamedTuple):
    locations: Sequence[AnswerLocation]
    scan: Scan
    origin: Origin
    failure: Failure
    threshold: Threshold | None
    output: str
    claims: Sequence[Claim]
    """What it gave in each run, with this one first."""


class Passed(NamedTuple):
    locations: Sequence[AnswerLocation]
    caves: int
    deepest: int
    untried: int
    has_own: bool
    """Whether the user's own cave is among those checked."""


class Obstacle(Enum):
    NOT_FOUND = auto()
    CANNOT_START = auto()
    IGNORES_THE_CAVE = auto()
    NO_ANSWER = auto()
    TOO_SLOW = auto()
    ASSERTS = auto()


class Untestable(NamedTuple):
    obstacle: Obstacle
    printed: Sequence[str] = ()
