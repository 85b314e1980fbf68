"""What testing a solver comes to, as data. `report` puts it into words."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from sandtui.check.answers.finding import Answers
from sandtui.check.answers.judging import UnsureCount
from sandtui.check.compare.assigning import Diff
from sandtui.check.diagnose import Suspect
from sandtui.check.trials.changes import Change
from sandtui.check.trials.failures import Failure
from sandtui.core.scan import Scan


class Passed(NamedTuple):
    """The solver was right on FILE, and wrong on no cave."""

    answers: Answers
    """Where in its output the answer to each part was found."""
    caves: int
    """How many it was right on."""
    deepest: int
    """The depth of the deepest of those."""
    unchecked: int
    """How many more were not begun, not finished, or lost in too much output."""


class Origin(Enum):
    """Where a cave comes from. The user's own is FILE."""

    EXAMPLE = auto()
    MADE_UP = auto()
    OWN = auto()


class Contrast(NamedTuple):
    """A cave that the solver gets right, though it differs in just one way from one that fails."""

    passed: Scan
    change: Change
    number: int = 0
    """The scan line that was changed, counted from 1. For `Change.MOVED`, the rows down."""


class Extent(NamedTuple):
    """How far a fault reaches, among the caves that were tried."""

    failed: int
    passed: Sequence[Scan]
    """The smallest first."""
    steady_error: int | None
    """By how much the count is too high, if that is the same wherever it fails."""


class Caught(NamedTuple):
    """The solver failed on the cave in `scan`, and did so again in a fresh copy."""

    answers: Answers
    """Where in its output the answer to each part was found."""
    scan: Scan
    origin: Origin
    failure: Failure
    wrong_sand: Diff | None
    """What is wrong in a picture or a trace that it printed for the cave."""
    contrast: Contrast | None
    extent: Extent
    suspects: Sequence[Suspect]
    """The known mistakes that give what it printed for the cave."""
    suspects_fit_every_cave: bool
    """Whether they also give each count that it printed for the other caves."""
    own_failure: Failure | None
    """How it failed on FILE, if it did."""
    is_right_on_own: bool
    """If this is false and there is no `own_failure` either, FILE could not be judged."""


class Obstacle(Enum):
    """Why a solver cannot be judged."""

    NOT_FOUND = auto()
    """The shell cannot run the command."""
    ALWAYS_CRASHES = auto()
    GIVES_UP = auto()
    """It answers only one part, and ends with a status that may tell of an error."""
    IGNORES_THE_CAVE = auto()
    NO_ANSWER = auto()
    TOO_SLOW = auto()
    """Too few runs ended, even on small caves."""
    OWN_UNFINISHED = auto()
    """Time ran out on FILE."""
    OWN_FLOODED = auto()
    """An answer for FILE was lost in the part of the output that was not kept."""
    OWN_ANSWERS = auto()
    """It checks or remembers the answers for FILE."""
    ERRATIC = auto()
    """A failure did not repeat."""


class Untestable(NamedTuple):
    """The solver could not be judged."""

    obstacle: Obstacle
    printed: Sequence[str] = ()
    """The lines of its output that show the trouble."""


class InDoubt(NamedTuple):
    """No fault was found, but something that the solver printed stands against a pass."""

    origin: Origin
    dissent: UnsureCount


Verdict = Passed | Caught | InDoubt | Untestable
