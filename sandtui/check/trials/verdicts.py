"""What checking a solver comes to, as data. `report` puts each of these into words."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from sandtui.check.diagnose import Claim
from sandtui.core.scan import Scan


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
