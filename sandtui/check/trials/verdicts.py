"""What testing a solver comes to, as data. `report` puts it into words."""

from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from sandtui.check.answers.finding import Answers
from sandtui.check.answers.judging import UnsureCount
from sandtui.check.compare.assigning import Diff
from sandtui.check.diagnose import Suspect
from sandtui.check.trials.changes import Change
from sandtui.check.trials.failures import Failure
from sandtui.check.trials.trial import Origin, Trial
from sandtui.core.scan import Scan


class OnOwnCave(NamedTuple):
    """How the solver did on FILE."""

    failure: Failure | None = None
    right_parts: Sequence[int] = ()
    is_all_right: bool = False
    """Whether those are all the parts in question."""
    was_stopped: bool = False


class Passed(NamedTuple):
    """The solver was right on FILE, and wrong on no cave."""

    answers: Answers
    other_caves: int
    """How many it was right on, besides FILE."""
    deepest: int
    unchecked: int
    """How many more were not begun, not finished, or lost in too much output."""


class Contrast(NamedTuple):
    """A cave that the solver gets right, though it differs in just one way from one that fails."""

    passed: Scan
    change: Change
    number: int = 0
    """The scan line that was changed, counted from 1. For `Change.MOVED`, the rows down."""


class Extent(NamedTuple):
    """How far a fault reaches, in caves."""

    failed: int
    tried: int


class Caught(NamedTuple):
    """The solver failed on the cave in `scan`, and did so again in a fresh copy."""

    own: OnOwnCave
    answers: Answers
    scan: Scan
    origin: Origin
    failure: Failure
    wrong_sand: Diff | None
    """What is wrong in a picture or a trace that it printed for the cave."""
    contrast: Contrast | None
    extent: Extent
    suspects: Sequence[Suspect]
    """The known mistakes that give its answer to the failing part on every cave."""


class Obstacle(Enum):
    """Why a solver cannot be judged. `report` has a sentence for each."""

    NOT_FOUND = auto()
    ALWAYS_CRASHES = auto()
    GIVES_UP = auto()
    IGNORES_THE_CAVE = auto()
    NO_ANSWER = auto()
    TOO_SLOW = auto()
    OWN_UNFINISHED = auto()
    OWN_UNREAD = auto()
    OWN_ANSWERS = auto()
    ERRATIC = auto()
    PROJECT_GROWS = auto()


class Untestable(NamedTuple):
    """The solver could not be judged."""

    obstacle: Obstacle | UnsureCount
    trial: Trial | None = None
    """The one that shows the trouble."""
    own: OnOwnCave = OnOwnCave()
    file: Path | None = None
    """The one in the real project that grows."""


Verdict = Passed | Caught | Untestable
