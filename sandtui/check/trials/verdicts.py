"""What testing a solver comes to, as data. `report` puts it into words."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from sandtui.check.answers import Answer
from sandtui.check.compare.verdicts import Wrong
from sandtui.check.diagnose import Suspect
from sandtui.check.trials.trial import Failure
from sandtui.core.cave import Cave
from sandtui.core.scan import Scan

_MEGABYTE = 1024 * 1024


class Passed(NamedTuple):
    answers: Mapping[int, Answer]
    caves: int
    deepest: int
    unchecked: int
    drawn: Collection[int]
    """The parts of which it prints a picture or a trace."""


class Origin(Enum):
    EXAMPLE = auto()
    MADE_UP = auto()
    OWN = auto()


class Threshold(NamedTuple):
    """For a fault that needs size: two like caves, one a step larger than the other."""

    passed: Cave
    failed: Cave


class Caught(NamedTuple):
    answers: Mapping[int, Answer]
    scan: Scan
    origin: Origin
    failure: Failure
    threshold: Threshold | None
    own_failure: Failure | None
    is_right_on_own: bool
    """With no failure there either, the user's own cave could not be judged."""
    crashes_everywhere: bool
    wrong_sand: Wrong | None
    suspects: Sequence[Suspect]


class Obstacle(Enum):
    """Why there is no verdict. `{name}` stands for FILE, and `{count}` for what was looked for."""

    NOT_FOUND = (
        "the command cannot be run. Give it as you would type it in this folder, such as "
        '"python day14.py".'
    )
    CANNOT_START = (
        "the solver fails before it gets to the cave. Does the command work in this folder, with "
        "no terminal or keyboard, and is {name} the file that it reads?"
    )
    NO_KEYBOARD = (
        "the solver fails on every cave, and it ran with no terminal or keyboard. If it asks a "
        'question, pipe in the reply, as in "echo 1 | python day14.py".'
    )
    IGNORES_THE_CAVE = (
        "the solver prints the same for every cave. Have it read {name}, standard input, or the "
        "path that {{}} in the command stands for. If the input is built in, build in the command."
    )
    NO_ANSWER = (
        "no number in its output follows {count}. Have it print the count on a line of its own, "
        "and little else."
    )
    ONLY_SAND = (
        "no number in its output follows {count}, but it prints its sand. Save what it prints for "
        "{name}, and give that file to --compare."
    )
    TOO_SLOW = (
        "it did not finish enough of even the smallest caves. If it builds first or animates, "
        "raise --timeout. If not, look for an endless loop, or for a file other than {name} that "
        "it reads."
    )
    OWN_UNFINISHED = (
        "it did not finish {name} in time, and no fault was found. Give it longer, as with "
        "--timeout {longer:g}."
    )
    OWN_FLOODED = (
        "it prints so much for {name} that an answer was lost in it, and no fault was found. Have "
        "it print less, or give --part."
    )
    OWN_ANSWERS = (
        "it gets through {name}, but fails on every made-up cave. If it checks or remembers your "
        "own answers, or has your cave's size built in, take that out."
    )
    ERRATIC = "it failed on a cave, but did something else when it was run there again."


class Untestable(NamedTuple):
    obstacle: Obstacle
    printed: Sequence[str] = ()


Verdict = Passed | Caught | Untestable


class Limit(NamedTuple):
    """How much may be copied."""

    files: int
    megabytes: float

    @property
    def size(self) -> float:
        """In bytes."""
        return self.megabytes * _MEGABYTE

    def less(self, files: int, size: int) -> "Limit":
        """What is left after so many files, of so many bytes in all."""
        return Limit(self.files - files, self.megabytes - size / _MEGABYTE)


class TooMuchToCopyError(Exception):
    def __init__(self, limit: Limit, offender: Path) -> None:
        self.limit = limit
        self.offender = offender


class ProjectChangedError(Exception):
    """The user's own files changed while the solver ran."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = paths
